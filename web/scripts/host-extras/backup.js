// A backup stays here, and Python reads it in pieces.
import { attempt } from "../guards.js";
import { TABLES, transact } from "./database.js";
import { PAGE_BYTES, firstPage } from "./pages.js";

export function backupFile(text) {
  let content = attempt(JSON.parse)(text);
  const json = attempt((value) => JSON.stringify(value), "null");
  const small = (piece) => (piece.length > 4 * PAGE_BYTES ? "null" : piece);
  const [isJson, mentionsUs] = [content !== undefined, text.includes("minesweeper-backup")];
  return {
    isJson,
    mentionsUs,
    part: (name) => small(json(content?.[name])),
    count: (name) => (Array.isArray(content?.[name]) ? content[name].length : -1),
    items(name, start) {
      const page = firstPage(content[name].slice(start, start + 200), (item) => json(item).length);
      return `[${page.map((item) => small(json(item)))}]`;
    },
    store: () => transact("put", [Object.fromEntries(TABLES.map((name) => [name, content[name]]))]),
    close: () => void (content = undefined),
  };
}
