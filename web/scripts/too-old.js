// Tells a browser that is too old. It is a script of its own, in ES5, because the host shim may
// not parse there. findLast came with Chrome 97, DecompressionStream with Safari 16.4 and Firefox 113.
if (![].findLast || !window.DecompressionStream) {
  document.documentElement.setAttribute("data-failed", "");
  document.getElementById("too-old").hidden = false;
  document.getElementById("loading").hidden = true;
}
