// The host shim, inlined in index.html. It does what must happen before Python arrives, and makes
// every call that can throw: MicroPython cannot catch a JavaScript exception.
(() => {
  const root = document.documentElement;
  // WebKit matches nothing to 'self' in a sandboxed frame, so the page's policy allows any host,
  // and this second one narrows it to our own.
  const content = `default-src 'self' ${location.origin} 'unsafe-inline' 'unsafe-eval' blob: data:`;
  document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }));
  const config = document.getElementById("config").textContent;
  const { words, assets } = JSON.parse(config);
  const isReady = () => root.hasAttribute("data-ready");
  const attempt = (action, fallback) => (...values) => {
    try {
      return action(...values) ?? fallback;
    } catch {
      return fallback;
    }
  };
  const succeeds = (action) => attempt((...values) => (action(...values), true), false);
  const resolves = (action) => (...values) =>
    (async () => action(...values))().then(() => true, () => false);

  // MicroPython reads an escaped surrogate pair as two broken characters.
  const unescaped = (text) =>
    (/\\ud[89ab]/i.test(text) && attempt(() => JSON.stringify(JSON.parse(text)))()) || text;

  // The language and theme of the first paint.
  const parameters = [...new URLSearchParams(location.search)];
  const asked = (name) =>
    parameters.findLast(([key]) => key.trim().toLowerCase() === name)?.[1].trim().toLowerCase();
  const stored = attempt(() => JSON.parse(localStorage.getItem("minesweeper-settings")), {})();
  const language = [asked("lang"), stored.lang, navigator.language, "en"]
    .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0].replace(/^(cmn|yue)$/, "zh"))
    .find((code) => Object.hasOwn(words, code));
  root.lang = language === "zh" ? "zh-CN" : "en";
  root.dataset.theme = asked("theme") ?? stored.theme ?? "aero";
  root.dataset.scripted = "";
  for (const element of document.querySelectorAll("[data-t]")) {
    element.textContent = words[language][element.dataset.t] ?? "";
  }
  document.querySelector("[data-action=help]").href = `help-${language}.html`;

  // Clicks and messages wait for Python.
  const earlyClicks = [];
  addEventListener("click", ({ target }) => {
    const action = target.closest?.("[data-action]")?.dataset.action;
    if (isReady() || !action || action === "help") return;
    if (earlyClicks.at(-1) !== action) earlyClicks.push(action);
    root.toggleAttribute("data-queued", action === "new-game");
  });
  const earlyMessages = [];
  let deliver = (text) => earlyMessages.push(text);
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || parent === window || data?.target !== "minesweeper") return;
    const text = attempt(JSON.stringify, "{}")(data);
    deliver(text.length > 65536 || /\\ud[89a-f]/i.test(text) ? "{}" : text);
  });

  // If Python never arrives, say so.
  const say = (key) => {
    if (isReady() || root.hasAttribute("data-failed")) return;
    root.toggleAttribute("data-failed", key !== "start.slow");
    document.getElementById("notice").textContent = words[language][key];
  };
  const fail = () => say("start.failed");
  // With storage blocked, PyScript raises errors of its own and then starts all the same.
  const isStorageError = (error) => /Security|Unknown|InvalidState/.test(error?.name);
  if (typeof WebAssembly !== "object") say("start.no_wasm");
  addEventListener("error", (event) => isStorageError(event.error) || fail(), true);
  addEventListener("unhandledrejection", ({ reason }) => isStorageError(reason) || fail());
  setTimeout(say, 30000, "start.slow");

  // The Python code is inflated while the runtime compiles. PyScript can unpack it too, but in
  // Python and afterwards, which makes a later visit a third slower.
  async function inflate(name) {
    const response = await fetch(`${assets}${name}.tar.gz`);
    return new Uint8Array(await new Response(response.body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
  }
  const load = (tag, properties) =>
    new Promise((onload, onerror) =>
      document.head.append(Object.assign(document.createElement(tag), properties, { onload, onerror })),
    );
  // Added from here, a style sheet holds up neither the first paint nor the runtime.
  const style = (name) => load("link", { rel: "stylesheet", href: `${assets}${name}.css` });
  const core = Promise.all([inflate("core"), style("game")]).then(([tar]) => tar);

  let installPrompt;
  addEventListener("beforeinstallprompt", (event) => {
    installPrompt = event;
    root.dataset.installable = "";
  });

  const host = (window.minesweeperHost = {
    config,
    embedded: parent !== window,
    fail,
    attempt,
    succeeds,
    resolves,
    unescaped,
    language: () => language,
    parameters: () => JSON.stringify(parameters),
    takeEarlyClicks: () => earlyClicks.splice(0).join(" "),
    // The time comes first, so that games sort by id in the order they were begun.
    entropy: () =>
      Date.now().toString(36).padStart(9, "0") +
      Array.from(crypto.getRandomValues(new Uint32Array(2)), (word) => word.toString(36)).join(""),
    // MicroPython cuts a whole number from JavaScript to 32 bits, so none that may be large crosses.
    date: () => String(Date.now()),
    now: () => performance.now() + 0.001,
    timer(fire) {
      let stop = () => {};
      const begin = (set, clear) => (...values) => {
        stop();
        const handle = window[set](() => fire(), ...values);
        stop = () => window[clear](handle);
      };
      return {
        after: begin("setTimeout", "clearTimeout"),
        nextFrame: begin("requestAnimationFrame", "cancelAnimationFrame"),
        stop: () => stop(),
      };
    },
    localTime(ms) {
      const offset = new Date(+ms).getTimezoneOffset() * 60000;
      return attempt(() => new Date(ms - offset).toISOString().slice(0, 19).replace("T", " "), "")();
    },
    today: () => host.localTime(Date.now()).slice(0, 10),
    graphemes(text) {
      const whole = text.replace(/\p{Cs}/gu, "");
      const parts = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(whole), (part) => part.segment) : [...whole];
      return JSON.stringify(parts.map((part) => [part, /^[\s\p{Cc}\p{DI}]+$/u.test(part)]));
    },

    canStore: succeeds(() => localStorage.length),
    getItem: attempt((key) => unescaped(localStorage.getItem(key)), false),
    setItem: succeeds((key, value) => localStorage.setItem(key, value)),
    removeItem: succeeds((key) => localStorage.removeItem(key)),
    itemNames: attempt(() => JSON.stringify(Object.keys(localStorage)), "[]"),
    askToPersist: () => void (host.embedded || resolves(() => navigator.storage.persist())()),

    // One crossing from Python for many nodes; each costs about as much as the write itself.
    writeEach(nodes, json) {
      const [indexes, attributes] = JSON.parse(json);
      for (const [name, values] of Object.entries(attributes)) {
        indexes.forEach((index, at) => {
          const node = nodes[index];
          const value = Array.isArray(values) ? values[at] : values;
          if (!node) return;
          if (name === "text") node.textContent = value;
          else if (value === null) node.removeAttribute(name);
          else node.setAttribute(name, value);
        });
      }
    },
    readEach: (nodes, name) => JSON.stringify(Array.from(nodes, (node) => node.getAttribute(name))),

    showDialog: succeeds((dialog) => dialog.showModal()),
    hasHistoryStep: attempt(() => history.state === "game", false),
    pushHistory: succeeds(() => host.hasHistoryStep() || history.pushState("game", "")),
    historyBack: succeeds(() => history.back()),
    vibrate: succeeds(() => navigator.userActivation.hasBeenActive && navigator.vibrate(20)),
    install() {
      delete root.dataset.installable;
      resolves(() => installPrompt.prompt())();
    },
    tellParent: succeeds((json) => parent.postMessage(JSON.parse(json), "*")),
    onParentMessage(listener) {
      deliver = listener;
      setTimeout(() => earlyMessages.splice(0).forEach((text) => listener(text)));
    },

    settle: (promise, key, resume) =>
      void promise.then((value) => resume(key, value), () => resume(key, false)),
    deferred() {
      const deferred = {};
      deferred.promise = new Promise((resolve) => (deferred.resolve = resolve));
      return deferred;
    },
    nextTask: () =>
      new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel(); // timers are slowed in a hidden tab
        port1.onmessage = () => (port1.close(), resolve(true));
        port2.postMessage(0);
      }),
    unpack: resolves(async (name, files) => {
      const tar = await (name === "core" ? core : inflate(name));
      const text = (at, length) => new TextDecoder().decode(tar.subarray(at, at + length)).split("\0")[0];
      for (let at = 0; tar[at]; ) {
        const [path, size] = [text(at, 100), parseInt(text(at + 124, 12), 8)];
        if (path.endsWith("/")) succeeds(() => files.mkdir(path))();
        else files.writeFile(path, tar.subarray(at + 512, at + 512 + size));
        at += 512 + Math.ceil(size / 512) * 512;
      }
    }),
    loadExtras: resolves(() => Promise.all([load("script", { src: `${assets}host-extras.js` }), style("extras")])),
  });
})();
