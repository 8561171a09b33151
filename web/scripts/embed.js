// Defines <minesweeper-game>. Its attributes are the game's URL parameters, and the game's
// messages come back as DOM events: `ready`, `size`, `start`, `end`, `answer` and `error`, each
// also bubbling as `minesweeper-ready` and so on.
(() => {
  if (customElements.get("minesweeper-game")) return;
  const address = new URL("./", document.currentScript.src);
  const BOARD = ["level", "rows", "cols", "mines", "layout", "seed", "noguess", "guesses", "daily"];
  const LOOK = ["lang", "theme"];

  class MinesweeperGame extends HTMLElement {
    static observedAttributes = [...BOARD, ...LOOK];
    #frame = document.createElement("iframe");
    #style = new CSSStyleSheet(); // unlike <style>, allowed by any Content-Security-Policy
    #ready = false;
    #waiting = [];
    #changed = new Set();

    constructor() {
      super();
      this.#frame.allow = "clipboard-write";
      this.#resize({ width: 360, height: 596 });
      this.attachShadow({ mode: "open" }).adoptedStyleSheets = [this.#style];
    }

    // The frame goes in last, with its address, so that it loads once and adds no history entry.
    connectedCallback() {
      this.#changed.clear();
      this.#frame.title = this.title || "Minesweeper";
      this.#frame.src = `${address}?${new URLSearchParams(this.#fields([...BOARD, ...LOOK, "position", "lesson", "puzzle"]))}`;
      addEventListener("message", this.#onMessage);
      this.shadowRoot.append(this.#frame);
    }

    disconnectedCallback() {
      removeEventListener("message", this.#onMessage);
      this.#frame.remove();
      this.#ready = false;
    }

    // Attributes set together, such as rows, cols and mines, make one message.
    attributeChangedCallback(name, before, after) {
      if (!this.#frame.isConnected || before === after) return;
      this.#changed.add(name);
      queueMicrotask(() => {
        // One that was removed goes as "", which stands for the player's own choice.
        const looks = LOOK.filter((look) => this.#changed.has(look));
        if (looks.length) this.configure(Object.fromEntries(looks.map((look) => [look, this.getAttribute(look) ?? ""])));
        if (BOARD.some((board) => this.#changed.has(board))) this.newGame();
        this.#changed.clear();
      });
    }

    newGame(fields = this.#fields(BOARD)) { this.#send("new-game", fields); }
    configure(fields) { this.#send("configure", fields); }
    pause() { this.#send("pause"); }
    resume() { this.#send("resume"); }

    #fields(names) {
      const value = (name) => this.getAttribute(name) || (["noguess", "daily", "puzzle"].includes(name) ? "1" : "");
      return Object.fromEntries(names.filter((name) => this.hasAttribute(name)).map((name) => [name, value(name)]));
    }

    #send(type, fields) {
      const message = { ...fields, target: "minesweeper", version: 1, type };
      if (this.#ready) this.#frame.contentWindow?.postMessage(message, address.origin);
      else this.#waiting.push([type, fields]);
    }

    // As :host rules, so that the embedding page's own styles win.
    #resize({ width, height }) {
      this.#style.replaceSync(`
        :host { display: block; width: ${+width}px; max-width: 100%; height: ${+height}px; }
        :host([hidden]) { display: none; }
        iframe { display: block; width: 100%; height: 100%; border: 0; border-radius: inherit; }`);
    }

    #onMessage = ({ source, data }) => {
      if (source !== this.#frame.contentWindow || data?.source !== "minesweeper") return;
      if (data.type === "size") this.#resize(data);
      if (data.type === "ready") {
        this.#ready = true;
        for (const message of this.#waiting.splice(0)) this.#send(...message);
      }
      // A bubbling `error` would reach the page's own error handler.
      this.dispatchEvent(new CustomEvent(data.type, { detail: data }));
      this.dispatchEvent(new CustomEvent(`minesweeper-${data.type}`, { detail: data, bubbles: true, composed: true }));
    };
  }

  customElements.define("minesweeper-game", MinesweeperGame);
})();
