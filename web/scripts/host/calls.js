// What Python asks of the browser where a direct call could throw, or would be slow.
import { attempt, resolves, succeeds, unescaped } from "../guards.js";
import { config } from "./config.js";

const root = document.documentElement;
let installPrompt;
let place = "";
addEventListener("beforeinstallprompt", (event) => {
  installPrompt = event;
  root.dataset.installable = "";
});

export function write(node, name, value) {
  if (value === (name === "text" ? node.textContent : node.getAttribute(name))) return;
  if (name === "text") node.textContent = value;
  else if (value === null) node.removeAttribute(name);
  else node.setAttribute(name, value);
}

function valueAt(values, at) {
  if (!Array.isArray(values)) return values;
  return Array.isArray(values[0]) ? values.map((part) => part[at]).join("") : values[at];
}

// Timers are slowed in a hidden tab; messages are not.
const channel = new MessageChannel();
const resting = [];
channel.port1.onmessage = () => resting.shift()(true);
const nextTask = () => new Promise((resolve) => channel.port2.postMessage(resting.push(resolve)));

export const calls = {
  embedded: parent !== window,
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
  today: () => calls.localTime(Date.now()).slice(0, 10),
  graphemes(text) {
    const whole = text.replace(/\p{Cs}/gu, "");
    const parts = Intl.Segmenter ? Array.from(new Intl.Segmenter().segment(whole), (part) => part.segment) : [...whole];
    return JSON.stringify(parts.map((part) => [part, /^[\s\p{Cc}\p{DI}]+$/u.test(part)]));
  },

  canStore: succeeds(() => localStorage.length),
  // Python could not hold a huge value. None of ours is one, so it gets something unreadable.
  getItem: attempt((key) => {
    const text = localStorage.getItem(key);
    return text?.length > 800_000 ? "?" : unescaped(text);
  }, false),
  setItem: succeeds((key, value) => localStorage.setItem(key, value)),
  removeItem: succeeds((key) => localStorage.removeItem(key)),
  itemNames: attempt(() => JSON.stringify(Object.keys(localStorage)), "[]"),
  // The browser frees a lock when its tab goes, even by a crash.
  holdLock: (name) => void resolves(() => navigator.locks.request(name, () => new Promise(() => {})))(),
  async heldLocks() {
    const { held, pending } = await navigator.locks.query();
    return JSON.stringify([...held, ...pending].map(({ name }) => name));
  },
  isOutdated: async () => {
    const [, release] = (await (await fetch("./", { cache: "reload" })).text()).match(/"release":"(\w+)"/);
    return release !== config.release;
  },

  // One crossing from Python for many nodes; each costs about as much as the write itself.
  writeEach(nodes, json) {
    const [indexes, attributes] = JSON.parse(json);
    for (const [name, values] of Object.entries(attributes)) {
      indexes.forEach((index, at) => nodes[index] && write(nodes[index], name, valueAt(values, at)));
    }
  },
  writeCoded(nodes, hex, json) {
    for (const [name, values] of Object.entries(JSON.parse(json))) {
      nodes.forEach((node, index) => write(node, name, values[parseInt(hex.slice(2 * index, 2 * index + 2), 16)]));
    }
  },
  // In place: PyScript searches every element that is added to the page.
  restoreCells(field, blank) {
    const [cells, blanks] = [field, blank].map((node) => node.querySelectorAll("[data-cell]"));
    cells.forEach((cell, at) => {
      if (cell.isEqualNode(blanks[at])) return;
      for (const name of cell.getAttributeNames()) write(cell, name, blanks[at].getAttribute(name));
      cell.replaceChildren();
    });
  },
  readEach: (nodes, name) => JSON.stringify(Array.from(nodes, (node) => node.getAttribute(name))),

  // Files, and entries for folders. Neither can be had once the event is over.
  dropped: attempt(({ items }) =>
    [...items].map((item) => (item.webkitGetAsEntry()?.isDirectory ? item.webkitGetAsEntry() : item.getAsFile())).filter(Boolean), []),
  showDialog: succeeds((dialog) => dialog.showModal()),
  // How many of our steps lead back from here.
  historySteps: attempt(() => history.state?.steps ?? 0, 0),
  // An entry of the history outlasts a reload, and is no other tab's or frame's.
  place: attempt(() => history.state.place ?? "", "")(),
  keepPlace: succeeds((json) => {
    place = json;
    if (place !== (history.state?.place ?? "")) history.replaceState({ steps: calls.historySteps(), place }, "");
  }),
  // The step before keeps no link, or the browser's Back would open that again.
  pushHistory: succeeds((steps) => {
    const { href } = location;
    calls.dropFragment();
    history.pushState({ steps, place }, "", href);
  }),
  dropFragment: succeeds(() => location.hash && history.replaceState(history.state, "", location.href.split("#")[0])),
  historyBack: succeeds(() => history.back()),
  vibrate: succeeds(() => navigator.userActivation.hasBeenActive && navigator.vibrate(20)),
  install() {
    delete root.dataset.installable;
    resolves(() => installPrompt.prompt())();
  },
  tellParent: succeeds((json) => parent.postMessage(JSON.parse(json), "*")),

  // MicroPython drops a last argument that is undefined.
  settle: (promise, key, resume) =>
    void (promise ?? nextTask()).then((value) => resume(key, value ?? false), () => resume(key, false)),
  deferred() {
    const deferred = {};
    deferred.promise = new Promise((resolve) => (deferred.resolve = resolve));
    return deferred;
  },
  sleep: (ms) => new Promise((resolve) => setTimeout(resolve, ms, true)),
};
