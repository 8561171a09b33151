// The language and theme of the start screen, which paints before Python arrives.
import { attempt } from "../guards.js";
import { config } from "./config.js";

const root = document.documentElement;
export const parameters = [...new URLSearchParams(location.search)];
const asked = (name) =>
  parameters.findLast(([key]) => key.trim().toLowerCase() === name)?.[1].trim().toLowerCase();
const read = attempt((key) => JSON.parse(localStorage.getItem(key)), {});
// The longer key is ours where another project has the usual one.
const stored = ["@1", ""].map((end) => read(`minesweeper-settings${end}`)).find(({ version }) => version) ?? {};
const known = (tags) =>
  tags.map((tag) => config.tags[String(tag).toLowerCase().split(/[-_]/)[0]]).find((code) => config.languages.includes(code));
export const browserLanguage = known([navigator.language, "en"]);
export const language = known([asked("lang"), stored.lang, browserLanguage]);
export const words = config.words[language];
export const theme = [asked("theme"), stored.theme, "aero"].find((name) => Object.hasOwn(config.help[language], name));

root.lang = words["language.tag"];
root.dataset.theme = theme;
root.dataset.scripted = "";
// Continue takes its place now, so that nothing moves when Python arrives.
const isSave = (key) => key.startsWith("minesweeper-game-") && read(key).setup && !read(key).dropped;
root.toggleAttribute("data-saved", attempt(() => Object.keys(localStorage).some(isSave), false)());
root.toggleAttribute("data-new", !read("minesweeper-stats").played && !read("minesweeper-learn").version);
for (const element of document.querySelectorAll("[data-t]")) {
  element.textContent = words[element.dataset.t] ?? "";
}
document.querySelector("[data-action=help]").href = config.help[language][theme];
