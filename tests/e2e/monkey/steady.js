// Takes chance and time away from a page, so that the same input always has the same result.
// It runs before the page's own scripts, and knows only the browser's interfaces.
(seed) => {
  const realFrame = requestAnimationFrame.bind(window);
  const realTimeout = setTimeout.bind(window);
  const realClear = clearTimeout.bind(window);
  // In a task of its own, where an error is the page's. Nested timeouts would wait 4 ms each.
  const soon = (run) =>
    scheduler.postTask(() => {
      try {
        run?.();
      } catch (error) {
        reportError(error);
      }
    });
  const keep = Storage.prototype.setItem.bind(sessionStorage);
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...values) {
      const result = original.apply(this, values);
      after.call(this, result);
      return result;
    };
  };

  // Chance: Mulberry32, from the seed and the number of pages that this tab has loaded.
  const loads = +(sessionStorage.steadyLoads ?? 0);
  keep("steadyLoads", loads + 1);
  let state = seed * 65536 + loads;
  function word() {
    let mixed = (state = (state + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }
  Math.random = () => word() / 2 ** 32;
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(word));
    return array;
  };

  // Time: it passes only in `steady.pass`, and the date goes on from page to page.
  let now = 10_000;
  const origin = +(sessionStorage.steadyDate ?? Date.UTC(2030, 0, 15, 12)) - now;
  const date = () => origin + now;
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  Date.now = date;
  window.Date = new Proxy(Date, { construct: (real, values) => new real(...(values.length ? values : [date()])) });

  const timers = new Map();
  let lastId = 0;
  function schedule(run, ms, repeats) {
    const id = ++lastId;
    ms = Math.max(+ms || 0, repeats ? 1 : 0);
    const again = () => (timers.set(id, { due: now + ms, run: again }), run());
    timers.set(id, { due: now + ms, run: repeats ? again : run });
    if (!ms) begin(soon(() => fire(id)));
    return id;
  }
  function fire(id) {
    const timer = timers.get(id);
    timers.delete(id);
    timer?.run();
  }
  window.setTimeout = (run, ms, ...values) => schedule(() => run(...values), ms, false);
  window.setInterval = (run, ms, ...values) => schedule(() => run(...values), ms, true);
  window.requestAnimationFrame = (run) => schedule(() => run(now), 16, false);
  window.clearTimeout = window.clearInterval = window.cancelAnimationFrame = (id) => void timers.delete(id);

  // Work that the browser finishes in its own time.
  const underWay = new Set();
  let begun = 0;
  function begin(promise) {
    const work = promise.catch(() => {}).then(() => underWay.delete(work));
    underWay.add(work);
    begun++;
  }
  const until = (target, ...kinds) =>
    begin(new Promise((resolve) => kinds.forEach((kind) => target.addEventListener(kind, resolve))));
  wrap(window, "fetch", begin);
  wrap(ReadableStreamDefaultReader.prototype, "read", begin);
  for (const name of ["arrayBuffer", "blob", "json", "text"]) wrap(Response.prototype, name, begin);
  for (const name of ["arrayBuffer", "text"]) wrap(Blob.prototype, name, begin);
  wrap(window, "createImageBitmap", begin);
  window.Image = new Proxy(Image, {
    construct(real) {
      const image = new real();
      until(image, "load", "error");
      return image;
    },
  });
  wrap(Clipboard.prototype, "writeText", begin);
  wrap(History.prototype, "back", () => until(window, "popstate"));
  wrap(IDBFactory.prototype, "open", (request) => until(request, "success", "error", "blocked"));
  wrap(IDBDatabase.prototype, "transaction", (transaction) => until(transaction, "complete", "abort"));
  const { request } = LockManager.prototype;
  LockManager.prototype.request = function (name, hold) {
    let granted;
    begin(new Promise((resolve) => (granted = resolve)));
    return request.call(this, name, () => (granted(), hold()));
  };
  wrap(IDBFactory.prototype, "databases", begin);
  new MutationObserver((changes) => {
    for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
      const loads = node.matches?.("link[rel=stylesheet], script[src]:not([type]), script[src][type=module]");
      if (loads && document.documentElement.hasAttribute("data-ready")) until(node, "load", "error");
    }
  }).observe(document, { childList: true, subtree: true });

  // A message is under way until it reaches the other end of its channel. If that end is in a
  // worker, the message is kept back until `steady.pass`, and is under way until it is answered.
  const channels = new WeakMap();
  const kept = [];
  let keeping = false;
  let slowUntil = 0;
  window.MessageChannel = new Proxy(MessageChannel, {
    construct(real) {
      const channel = new real();
      const shared = { arrivals: [] };
      for (const port of [channel.port1, channel.port2]) {
        channels.set(port, shared);
        port.addEventListener("message", () => shared.arrivals.shift()?.());
      }
      return channel;
    },
  });
  const postToWorker = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message, transfer) {
    for (const port of transfer?.transfer ?? transfer ?? []) Object.assign(channels.get(port) ?? {}, { far: true });
    postToWorker.call(this, message, transfer);
  };
  const post = MessagePort.prototype.postMessage;
  MessagePort.prototype.postMessage = function (...values) {
    const channel = channels.get(this);
    const send = () => {
      begin(new Promise((resolve) => channel.arrivals.push(resolve)));
      post.apply(this, values);
    };
    if (channel && !channel.far) send();
    else if (channel && keeping) kept.push(send);
    else post.apply(this, values); // a worker that is starting does not answer one for one
  };

  async function finishWork() {
    while (underWay.size) await Promise.all(underWay);
  }
  // A frame brings the events of layout, focus and dialogs, which may begin more work.
  async function quiet() {
    for (let before; before !== begun; ) {
      await finishWork();
      before = begun;
      for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
      }
      await new Promise((resolve) => realFrame(() => soon(resolve)));
    }
  }
  async function drain() {
    const isSlow = now < slowUntil;
    do {
      if (!isSlow) kept.shift()?.();
      await finishWork();
      await soon();
    } while ((kept.length && !isSlow) || underWay.size);
  }

  // With no time at all, timers and the worker's answers are still to come at the next action.
  async function pass(ms) {
    await quiet();
    if (!ms) return;
    const [end, before] = [now + ms, begun];
    let fired = false;
    for (;;) {
      await drain();
      const [id, timer] = [...timers].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > end) break;
      now = timer.due;
      fired = true;
      await soon(() => fire(id));
    }
    now = end;
    keep("steadyDate", date());
    if (fired || begun !== before) await quiet();
  }

  window.steady = {
    workerStarted: () => void (keeping = true),
    hasWorker: () => keeping,
    holdWorker: (ms) => void (slowUntil = now + ms),
    // Nothing else limits how long an evaluation may take.
    pass: (ms) =>
      new Promise((resolve, reject) => {
        const limit = realTimeout(reject, 90_000, new Error("the page stays busy"));
        pass(ms).then(resolve, reject).finally(() => realClear(limit));
      }),
  };
};
