// A backup stays here, and Python reads it in pieces.
import { attempt } from "../guards.js";
import { tableNames, transact } from "./database.js";
import { LARGEST_BYTES, firstPage } from "./pages.js";

export function backupFile(text) {
  let content = attempt(JSON.parse)(text);
  const json = attempt((value) => JSON.stringify(value), "null");
  const small = (piece) => (piece.length > LARGEST_BYTES ? "false" : piece);
  const [isJson, mentionsUs] = [content !== undefined, text.includes("minesweeper-backup")];
  const rows = (name) => content?.[name] ?? [];
  const leftOut = new Set();
  const stop = new AbortController();
  const taken = (name) => [name, rows(name).filter(([id]) => !leftOut.has(id))];
  return {
    isJson,
    mentionsUs,
    part: (name) => small(json(content?.[name])),
    count: (name) => (Array.isArray(rows(name)) ? rows(name).length : -1),
    items(name, start) {
      const page = firstPage(content[name].slice(start, start + 200), (item) => json(item).length);
      return `[${page.map((item) => small(json(item)))}]`;
    },
    rivals: (name) => transact("rivals", [name, rows(name), stop.signal]),
    leaveOut: (id) => void leftOut.add(id),
    store: (report) => transact("put", [Object.fromEntries(tableNames().map(taken)), report, stop.signal]),
    abort: () => stop.abort(),
    close: () => void (content = undefined),
  };
}
