// The monkey's eyes and hands in the page. `places` and `files` come from places.py and samples.py.
(places, files) => {
  const one = (selector) => document.querySelector(selector);
  const shows = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest("[inert]");
  const read = (key) => {
    try {
      return JSON.parse(localStorage[key]);
    } catch {} // the monkey damages stored values too
  };

  // Nobody looks at the pixels, and drawing them would take longer than all the rest.
  const unpainted = new CSSStyleSheet();
  unpainted.replaceSync("html, dialog, ::backdrop { opacity: 0 !important }");
  document.adoptedStyleSheets = [unpainted];

  let isFull = false;
  const setItem = Storage.prototype.setItem;
  Storage.prototype.setItem = function (...values) {
    if (isFull) throw new DOMException("full", "QuotaExceededError");
    setItem.apply(this, values);
  };

  // A game may end and give way to the next within one action, so endings are seen as they happen.
  const endings = () => +sessionStorage.endings || 0;
  let lastScreen;
  new MutationObserver((changes) => {
    const { screen } = document.documentElement.dataset;
    const statuses = changes.filter(({ target }) => target.id === "field").map(({ oldValue }) => oldValue);
    statuses.push(one("#field")?.dataset.status);
    if (lastScreen === "game" && screen === "game" && /(ready|playing),(won|lost)/.test(statuses))
      setItem.call(sessionStorage, "endings", endings() + 1);
    lastScreen = screen;
  }).observe(document, { subtree: true, attributeFilter: ["data-status", "data-screen"], attributeOldValue: true });

  // What would open a window of the browser's is caught, for the monkey to deal with.
  let picker, help;
  const downloads = [];
  const blobs = new Map();
  addEventListener("mousedown", (event) => event.target.matches?.("select") && event.preventDefault());
  addEventListener("click", (event) => {
    const link = event.target.closest("a[target]");
    if (link) help = link.href;
    else if (event.target.type === "file") picker = event.target;
    else return;
    event.preventDefault();
  });
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    const address = addressOf(blob);
    blobs.set(address, blob);
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    downloads.push(new File([blobs.get(this.href)], this.download));
  };
  const sample = (name) => new File([Uint8Array.fromBase64(files[name])], name, { lastModified: 0 });

  // Controls that do the same kind of thing share a name.
  const CONTROLS = ":is(button, a[href], summary, select, textarea, input, .points circle, #timeline i):not([type=file], [readonly])";
  function nameOf(control) {
    const { action, option, teach } = control.dataset;
    const kind = ["replay", "lesson", "sort", "date", "brush", "stage", "answer"].find((key) => key in control.dataset);
    const group = () => control.closest("details, [id]");
    return action || option || teach || kind || control.id || control.name || group().id || group().dataset.part;
  }
  const controls = () =>
    [...(one("dialog[open]") ?? document).querySelectorAll(CONTROLS)].filter((it) => !it.disabled && shows(it));

  function box() {
    const [field, view] = ["#field", "#viewport"].map((it) => one(it).getBoundingClientRect());
    const [left, top] = ["left", "top"].map((side) => Math.max(field[side], view[side]));
    const [right, bottom] = ["right", "bottom"].map((side) => Math.min(field[side], view[side]));
    return [left, top, right - left, bottom - top];
  }

  function lastSave() {
    const saves = Object.keys(localStorage).sort().filter((key) => key.includes("-game-")).map(read);
    return saves.filter((save) => save?.setup && !save.dropped).sort((a, b) => a.date - b.date).at(-1);
  }

  function digest(text) {
    let hash = 0;
    for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
    return hash;
  }

  // As a screen reader does: the panel may move between a look and a press.
  const click = (element) => element.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

  window.monkey = {
    press: (cell) => click(one(`#field [data-cell="${cell}"]`)),
    fillQuota: (full) => void (isFull = full),

    // `texts` are the values to choose from. For a switch or a fold, any of them means on.
    use(name, which, how, texts) {
      const pick = (all, share) => all[Math.floor(share * all.length)];
      const control = pick(controls().filter((it) => nameOf(it) === name), which);
      if (!control) return; // it has gone since the look
      if (!control.matches("select, textarea, input:not([type=radio], [type=checkbox])")) {
        if (!(texts && control.matches(":checked, [open] > summary"))) click(control);
        return;
      }
      control.focus();
      if (control.options && !texts) pick([...control.options].filter((it) => !it.hidden && !it.disabled), how).selected = true;
      else control.value = control.type === "range" ? Math.round(how * 1.2 * control.max) : pick(texts, how);
      for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
    },

    // The samples of these names, or with none the last download.
    give(names) {
      const [input, given] = [picker ?? one("#open-file"), new DataTransfer()];
      for (const file of names.length ? names.map(sample) : downloads.splice(-1)) given.items.add(file);
      picker = null;
      input.files = given.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },

    look() {
      const [field, { screen }] = [one("#field"), document.documentElement.dataset];
      const save = lastSave();
      const link = [...document.querySelectorAll("#share-link, #edit-link")].find(shows)?.value;
      const seen = {
        screen,
        status: field.dataset.status,
        places: Object.keys(places).filter((name) => [...document.querySelectorAll(places[name])].some(shows)),
        controls: [...new Set(controls().map(nameOf))],
        field: shows(field) && !one("dialog[open]") && box(),
        states: [...field.querySelectorAll("[data-cell]")].map((cell) => cell.dataset.state).join(),
        cols: +field.dataset.cols,
        mines: +field.dataset.mines,
        left: +one("#mines-left").textContent,
        twins: document.querySelectorAll("#twins [data-state]").length,
        notice: one("#notice").textContent,
        on_cell: document.activeElement.matches("[data-cell]"),
        steps: history.state?.steps,
        endings: endings(),
        played: read("minesweeper-stats")?.played ?? 0,
        easy_steps: read("minesweeper-settings")?.easy_steps,
        save: save && { setup: save.setup, counted: save.counted },
        link: link?.startsWith("http") && link,
        download: downloads.at(-1)?.name,
        picker: picker?.id,
        help,
        rest: digest(one("#timer").textContent + one("#panel").textContent + Object.entries(localStorage).sort()),
      };
      help = undefined;
      return JSON.stringify(seen, (key, value) => value ?? null);
    },
  };
};
