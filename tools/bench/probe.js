// Put into each measured page by the benchmark. It only listens and keeps time.
window.probe = { handled: [], timers: [], longTasks: [] };

new MutationObserver(() => {
  probe.ready ??= performance.now();
  console.info("probe ready");
}).observe(document, { subtree: true, attributeFilter: ["data-ready"] });

// From the first listener of an event to the last, which comes after the game's own.
for (const type of ["mousedown", "mouseup", "touchend", "click", "change"]) {
  addEventListener(type, () => (probe.began = performance.now()), true);
  addEventListener(type, () => probe.handled.push([type, performance.now() - probe.began]));
}

const later = setTimeout.bind(window);
window.setTimeout = (callback, ...rest) =>
  later((...values) => {
    const began = performance.now();
    probe.saved = false;
    callback(...values);
    if (probe.saved) probe.timers.push(performance.now() - began);
  }, ...rest);
const setItem = Storage.prototype.setItem;
Storage.prototype.setItem = function (...values) {
  probe.saved = true;
  setItem.apply(this, values);
};

new PerformanceObserver((list) => probe.longTasks.push(...list.getEntries().map(({ duration }) => duration))).observe({
  type: "longtask",
});

// Resolves after the next frame, and before any timer, to whether `selector` matched in that frame.
async function painted(selector) {
  await new Promise(requestAnimationFrame);
  const matched = !!document.querySelector(selector);
  return scheduler.postTask(() => matched, { priority: "user-blocking" });
}

// Sets `probe.wait` to the time from the next `type` event until `selector` matches and is painted.
probe.expect = (type, selector) => {
  probe.wait = new Promise((resolve) =>
    addEventListener(type, async () => {
      const began = performance.now();
      while (!(await painted(selector)));
      resolve(performance.now() - began);
    }, { capture: true, once: true }),
  );
};

// Sets `probe.wait` to the time from the next release until this cell is open. False if it is already.
probe.expectOpening = (index) => {
  const cell = document.querySelector(`[data-cell="${index}"]`);
  if (cell.dataset.state !== "covered") return false;
  probe.wait = new Promise((resolve) =>
    new MutationObserver((_, observer) => {
      observer.disconnect();
      resolve(performance.now() - probe.released);
    }).observe(cell, { attributeFilter: ["data-state"] }),
  );
  addEventListener("mouseup", () => (probe.released = performance.now()), { capture: true, once: true });
  return true;
};

// Runs a job in the page's own worker, in the slices that the page uses.
probe.job = async (job) => {
  const { sync } = document.querySelector("script[worker]").xworker;
  const began = performance.now();
  for (let request = { id: -1, live: [-1], ms: 80, job }; ; request.job = null) {
    const reply = JSON.parse(await sync.advance(JSON.stringify(request)));
    if (reply.result || reply.error) return JSON.stringify([reply, performance.now() - began]);
  }
};
