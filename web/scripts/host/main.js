// The host shim, inlined in index.html: what must happen before Python arrives, and what Python
// reaches as `minesweeperHost`.
import { calls } from "./calls.js";
import { configText } from "./config.js";
import { browserLanguage, language, parameters, showWords } from "./first-paint.js";
import { firstWeekday, nearestLanguage, styled } from "./intl.js";
import { loadExtras, startPyScript, unpack } from "./loading.js";
import { fail, onParentMessage, takeEarlyClicks } from "./waiting.js";

// WebKit matches nothing to 'self' in a sandboxed frame, so the page's policy allows any host,
// and this second one narrows it to our own.
const content = `default-src 'self' ${location.origin} 'unsafe-inline' 'unsafe-eval' blob: data:`;
document.head.append(Object.assign(document.createElement("meta"), { httpEquiv: "Content-Security-Policy", content }));

window.minesweeperHost = {
  ...calls,
  config: configText,
  language: () => language,
  browserLanguage,
  nearestLanguage,
  showWords: (code, json) => showWords(code, Object.assign(...JSON.parse(json))),
  styled,
  firstWeekday,
  parameters: JSON.stringify(parameters),
  fail,
  loadExtras,
  onParentMessage,
  takeEarlyClicks,
  unpack,
};
startPyScript();
