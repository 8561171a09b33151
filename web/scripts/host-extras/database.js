// IndexedDB. A row is an array that starts with an id, a category and a date.
import { attempt, succeeds } from "../guards.js";
import { firstPage } from "./pages.js";
import { joined, newView } from "./views.js";

const OPENING_MS = 4000;
const BYTES_AT_ONCE = 20_000;
const ROWS_AT_ONCE = 2500;
const REMOVED_AT_ONCE = 500;
let tables; // by name: its database, and the version of that at which it is made
export const declareTables = (declared) => void (tables = declared);
export const tableNames = () => Object.keys(tables);
const tablesOf = (database, names = tableNames()) => names.filter((name) => tables[name][0] === database);
export const byDatabase = (names) => [...new Set(names.map((name) => tables[name][0]))].map((database) => tablesOf(database, names));

const result = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
  );

// WebKit keeps a page that was left, frozen, for Back. Its transactions would hold up the next page's.
const underWay = new Set();
function tracked(transaction) {
  underWay.add(transaction);
  for (const end of ["complete", "abort"]) transaction.addEventListener(end, () => underWay.delete(transaction));
  return transaction;
}
addEventListener("pagehide", () => {
  underWay.forEach(attempt((transaction) => transaction.abort()));
  Object.values(connections).forEach((opening) => opening.then((database) => database.close(), () => {}));
  reconnect();
});

// The browser runs an upgrade in one transaction, so one that is cut short leaves no trace.
function open(name, version) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = ({ oldVersion, newVersion }) => {
    tracked(request.transaction);
    for (let step = oldVersion + 1; step <= newVersion; step++) {
      for (const made of tablesOf(name).filter((each) => tables[each][1] === step)) {
        const table = request.result.createObjectStore(made, { keyPath: "id" });
        table.createIndex("category", ["category", "date"]);
        table.createIndex("age", ["date", "size"]);
      }
    }
  };
  return result(request);
}

const connections = {};
async function connect(name) {
  // Steps only add tables, so a database that a newer tab has upgraded still has all of ours.
  const opening = open(name, Math.max(...tablesOf(name).map((each) => tables[each][1]))).catch((error) =>
    error?.name === "VersionError" ? open(name) : Promise.reject(error),
  );
  opening.then((database) => {
    database.onclose = database.onversionchange = () => {
      database.close();
      delete connections[name];
    };
  }, () => {});
  return Promise.race([opening, new Promise((_, reject) => setTimeout(reject, OPENING_MS))]);
}
export const reconnect = () => Object.keys(connections).forEach((name) => delete connections[name]);
const databaseOf = (table) => (connections[tables[table][0]] ??= connect(tables[table][0]));

// All or nothing, within each database. `changes` yields a request wherever it may pause, and goes
// on when that is answered, which keeps the transaction open.
async function write(names, changes, signal) {
  for (const within of byDatabase(names)) {
    const transaction = tracked((await databaseOf(within[0])).transaction(within, "readwrite"));
    const abort = attempt(() => transaction.abort());
    const steps = (function* () {
      for (const name of within) yield* changes(transaction.objectStore(name), name);
    })();
    const goOn = succeeds(() => {
      const { done, value } = steps.next();
      if (done) transaction.commit(); // or leaving the page would abort it
      else value.onsuccess = step;
    });
    const step = () => (!signal?.aborted && goOn()) || abort();
    await new Promise((resolve, reject) => {
      Object.assign(transaction, { oncomplete: resolve, onabort: reject });
      step();
    });
  }
}
const read = async (name) => tracked((await databaseOf(name)).transaction(name)).objectStore(name);
async function walk(request, pick, skip = 0, count = Infinity) {
  const found = [];
  let cursor = await result(request);
  if (cursor && skip) cursor = await (cursor.advance(skip), result(request));
  while (cursor && found.push(pick(cursor)) < count) cursor = await (cursor.continue(), result(request));
  return found;
}
export async function everyRecord(name) {
  const [table, records] = [await read(name), []];
  for (let page, range; (page = await result(table.getAll(range, ROWS_AT_ONCE))).length; ) {
    records.push(...page);
    range = IDBKeyRange.lowerBound(page.at(-1).id, true);
  }
  return records;
}
async function wholeView({ name, more, marks }) {
  const marked = read(marks).then((table) => result(table.getAllKeys()));
  return newView(...(await Promise.all([everyRecord(name), more ? everyRecord(more).catch(() => []) : [], marked])));
}
// The latest rows of all come straight from the index, so the first page never waits for the rest.
async function latestOfAll({ name, more, marks }, skip, count) {
  const index = (await read(name)).index("age");
  const [total, rows] = await Promise.all([result(index.count()), walk(index.openCursor(null, "prev"), ({ value }) => value.row, skip, count)]);
  const ids = rows.map(([id]) => id);
  const [added, marked] = await Promise.all([
    more ? operations.some(more, ids).catch(() => []) : [],
    Promise.all(ids.map((id) => operations.has(marks, id))),
  ]);
  return [total, rows.map((row, at) => [joined(row, added[at]), marked[at]])];
}
export const rowCount = (rows) => Object.values(rows).reduce((sum, each) => sum + each.length, 0);
const views = {};
export const operations = {
  openView: (view, name, more, marks) => void (views[view] = { name, more, marks }),
  async select(name, query, skip, count) {
    const view = views[name];
    if (!view.whole && !query.where.length && Object.keys(query).length === 1) return latestOfAll(view, skip, count);
    return (await (view.whole ??= wholeView(view)))(query, skip, count);
  },
  closeView: (view) => void delete views[view],
  async some(name, ids) {
    const table = await read(name);
    return (await Promise.all(ids.map((id) => result(table.get(id))))).map((found) => found?.row ?? null);
  },
  has: async (name, id) => !!(await result((await read(name)).count(id))),
  // Removes the oldest rows until the rest fit.
  async fit(name, count, bytes) {
    const over = (await operations.sizes(name)).filter(([, size], at) => (bytes -= size) < 0 || at >= count);
    if (over.length) await operations.remove(name, over.map(([id]) => id));
    return over.length;
  },
  put(rows, report, signal) {
    const total = rowCount(rows);
    let [done, bytes] = [0, 0];
    function* putting(table, name) {
      for (const row of rows[name]) {
        const [id, category, date] = row;
        const size = JSON.stringify(row).length;
        const request = table.put({ id, category, date, size, row });
        if (++done < total && (bytes += size) > BYTES_AT_ONCE) {
          bytes = 0;
          yield request;
          report?.(done);
        }
      }
    }
    return write(Object.keys(rows), putting, signal);
  },
  remove: (name, ids) =>
    write([name], function* (table) {
      for (const [at, id] of ids.entries()) {
        const request = table.delete(id);
        if ((at + 1) % REMOVED_AT_ONCE === 0) yield request;
      }
    }),
  clear: () => write(tableNames(), (table) => (table.clear(), [])),
  count: async (name) => result((await read(name)).count()),
  get: async (name, id) => (await result((await read(name)).get(id)))?.row,
  after: async (name, id, count) =>
    firstPage(await result((await read(name)).getAll(IDBKeyRange.lowerBound(id, true), count)), ({ size }) => size).map(({ row }) => row),
  async latest(name, category, skip, count) {
    const range = IDBKeyRange.bound([category, 0], [category, Infinity]);
    return walk((await read(name)).index("category").openCursor(range, "prev"), ({ value }) => value.row, skip, count);
  },
  sizes: async (name) =>
    walk((await read(name)).index("age").openKeyCursor(null, "prev"), ({ primaryKey, key }) => [primaryKey, key[1]]),
};

// Resolves to JSON, or to "" on failure.
export async function answer(work) {
  try {
    return JSON.stringify((await work()) ?? null);
  } catch {
    reconnect();
    return "";
  }
}
