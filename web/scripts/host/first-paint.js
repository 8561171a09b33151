// The language and theme of the start screen, which paints before Python arrives.
import { attempt } from "../guards.js";
import { extract, inflate } from "./archives.js";
import { write } from "./calls.js";
import { config } from "./config.js";
import { nearestLanguage, useLanguage } from "./intl.js";

const root = document.documentElement;
export const parameters = [...new URLSearchParams(location.search)];
const asked = (name) =>
  parameters.findLast(([key]) => key.trim().toLowerCase() === name)?.[1].trim().toLowerCase();
const read = attempt((key) => JSON.parse(localStorage.getItem(key)), {});
// The longer key is ours where another project has the usual one.
const stored = ["@1", ""].map((end) => read(`minesweeper-settings${end}`)).find(({ version }) => version) ?? {};
const known = (tags) => tags.reduce((found, tag) => found || nearestLanguage(tag ?? ""), "");
export const browserLanguage = known([...navigator.languages, navigator.language, "en"]);
export let language = known([asked("lang"), stored.lang, browserLanguage]);
export let words = config.words;
export const theme = [asked("theme"), stored.theme, "aero"].find((name) => config.themes.includes(name));

root.dataset.theme = theme;
// Continue takes its place now, so that nothing moves when Python arrives.
const isSave = (key) => key.startsWith("minesweeper-game-") && read(key).setup && !read(key).dropped;
root.toggleAttribute("data-saved", attempt(() => Object.keys(localStorage).some(isSave), false)());
root.toggleAttribute("data-new", !read("minesweeper-stats").played && !read("minesweeper-learn").version);

// Markup names its words with `data-t`, or `data-t-title` and the like for attributes.
export function showWords(code, table) {
  useLanguage(code, table["language.tag"], table["language.fonts"]);
  for (const name of ["text", "aria-label", "title", "placeholder"]) {
    const source = name === "text" ? "data-t" : `data-t-${name}`;
    for (const node of document.querySelectorAll(`[${source}]`)) {
      const said = table[node.getAttribute(source)];
      if (said !== undefined) write(node, name, said);
    }
  }
}

function paint() {
  showWords(language, words);
  document.querySelector("[data-action=help]").href = `help-${language}.html?theme=${theme}`;
  root.dataset.scripted = "";
}

// The page holds English. For another language the start screen stays hidden until the archive
// comes that Python needs anyway. If that fails the game starts in English, and Python says why.
async function fetchWords() {
  if (language === "en") {
    paint();
    return inflate("core.en");
  }
  try {
    const tar = await inflate(`core.${language}`);
    extract(tar, { mkdir() {}, writeFile: (_, bytes) => (words = JSON.parse(new TextDecoder().decode(bytes))) });
    paint();
    return tar;
  } catch {
    language = "en";
    return fetchWords();
  }
}
export const firstWords = fetchWords();
