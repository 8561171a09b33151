// What the browser knows of languages: which of ours a tag means, and how each writes its values.
import { attempt } from "../guards.js";
import { config } from "./config.js";

const expanded = attempt((tag) => new Intl.Locale(tag).maximize());

const kinOf = (language) => config.languages.filter((code) => code.split("-")[0] === (config.aliases[language] ?? language));

// The same region is best, then the same script, then the same language.
export function nearestLanguage(text) {
  const tag = String(text).trim().replaceAll("_", "-");
  const [first] = tag.split("-");
  const [only, other] = kinOf(first.toLowerCase());
  if (!tag || (only && !other)) return only ?? ""; // the first use of Intl would slow the start
  const { language, script, region } = expanded(tag) ?? expanded(first) ?? {};
  const kin = kinOf(language);
  const alike = kin.filter((code) => expanded(code).script === script);
  return alike.find((code) => expanded(code).region === region) ?? alike[0] ?? kin[0] ?? "";
}

let code, tag, home, made;
export function useLanguage(ownCode, ownTag, fonts) {
  const root = document.documentElement;
  root.lang = tag = ownTag;
  root.style.setProperty("--fonts", fonts);
  [code, home, made] = [ownCode, null, {}];
}

// A reader in Britain or Mexico has the words of the language, and the dates and numbers of home.
const locale = () => (home ??= navigator.languages.find((each) => expanded(each) && nearestLanguage(each) === code) ?? tag);

// Making a formatter takes far longer than using one.
const formatter = (kind, options, language = locale()) =>
  (made[kind + JSON.stringify(options)] ??= new Intl[kind](language, { numberingSystem: "latn", ...options }));
const decimals = (text) => ({ minimumFractionDigits: text.split(".")[1]?.length ?? 0 });
const number = (style, scale) => (text) =>
  formatter("NumberFormat", { style, useGrouping: "min2", ...decimals(text) }).format(text / scale);
const date = (options) => (text) =>
  formatter("DateTimeFormat", { timeZone: "UTC", calendar: "gregory", ...options })
    .format(new Date(`${text.slice(0, 10)}T${text.slice(11) || "00:00"}Z`));

// Each takes a fixed form: 12.50, 2026-03-01 14:05, or items on lines of their own.
const STYLES = {
  plural: (text) => formatter("PluralRules", decimals(text), tag).select(text),
  number: number("decimal", 1),
  percent: number("percent", 100),
  list: (text) => formatter("ListFormat", {}).format(text.split("\n")),
  day: date({ dateStyle: "medium" }),
  moment: date({ dateStyle: "short", timeStyle: "short" }),
  month: date({ year: "numeric", month: "long" }),
  weekday: date({ weekday: "short" }),
};
export const styled = (kind, text) => attempt(STYLES[kind], text)(text);

// From 0 for Monday, which also serves in a browser that cannot tell.
export const firstWeekday = attempt(() => {
  const place = expanded(locale());
  return (place.getWeekInfo?.() ?? place.weekInfo).firstDay - 1;
}, 0);
