// The language and theme of the start screen, which paints before Python arrives.
import { attempt } from "../guards.js";
import { config } from "./config.js";

const root = document.documentElement;
export const parameters = [...new URLSearchParams(location.search)];
const asked = (name) =>
  parameters.findLast(([key]) => key.trim().toLowerCase() === name)?.[1].trim().toLowerCase();
const stored = attempt(() => JSON.parse(localStorage.getItem("minesweeper-settings")), {})();
export const language = [asked("lang"), stored.lang, navigator.language, "en"]
  .map((tag) => String(tag).toLowerCase().split(/[-_]/)[0].replace(/^(cmn|yue)$/, "zh"))
  .find((code) => Object.hasOwn(config.words, code));
export const words = config.words[language];
const theme = [asked("theme"), stored.theme, "aero"].find((name) => Object.hasOwn(config.help[language], name));

root.lang = language === "zh" ? "zh-CN" : "en";
root.dataset.theme = theme;
root.dataset.scripted = "";
for (const element of document.querySelectorAll("[data-t]")) {
  element.textContent = words[element.dataset.t] ?? "";
}
document.querySelector("[data-action=help]").href = config.help[language][theme];
