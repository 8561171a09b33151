// A backup stays here, and Python reads it in pieces.
import { attempt } from "../guards.js";
import { answer, byDatabase, everyRecord, operations, reconnect, rowCount, tableNames } from "./database.js";
import { LARGEST_BYTES, firstPage } from "./pages.js";

const COUNTED = "games"; // the records count these, so they go in last, just before the records do

// Each stored row that has the id of one of these, with that one.
async function twins(name, rows) {
  const theirs = new Map(rows.map((row) => [row[0], row]));
  const stored = rows.length ? await everyRecord(name) : [];
  return stored.filter(({ id }) => theirs.has(id)).map(({ id, row }) => [row, theirs.get(id)]);
}
const rivals = async (name, rows) => (await twins(name, rows)).filter(([ours, theirs]) => ours[2] !== theirs[2]);

// Whether all went in. No transaction spans databases, so if one fails, the earlier are put back as they were.
async function store(rows, report, signal) {
  const groups = byDatabase(Object.keys(rows).filter((name) => rows[name].length));
  groups.sort((a, b) => a.includes(COUNTED) - b.includes(COUNTED));
  const replaced = {};
  let done = 0;
  try {
    for (const names of groups) {
      const [part, earlier] = [Object.fromEntries(names.map((name) => [name, rows[name]])), {}];
      for (const name of names === groups.at(-1) ? [] : names) earlier[name] = (await twins(name, rows[name])).map(([ours]) => ours);
      await operations.put(part, (count) => report((done + count) / rowCount(rows)), signal);
      Object.assign(replaced, earlier);
      done += rowCount(part);
    }
    return true;
  } catch {
    reconnect();
    for (const name in replaced) {
      const held = new Set(replaced[name].map(([id]) => id));
      await operations.remove(name, rows[name].map(([id]) => id).filter((id) => !held.has(id)));
    }
    await operations.put(replaced); // once there is room
    return false;
  }
}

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
    rivals: (name) => answer(() => rivals(name, rows(name))),
    leaveOut: (id) => void leftOut.add(id),
    store: (report) => answer(() => store(Object.fromEntries(tableNames().map(taken)), report, stop.signal)),
    abort: () => stop.abort(),
    close: () => void (content = undefined),
  };
}
