// IndexedDB. A row is an array that starts with an id, a category and a date.
import { attempt, succeeds } from "../guards.js";
import { firstPage } from "./pages.js";

const OPENING_MS = 4000;
const BYTES_AT_ONCE = 20_000;
let tables; // by name: its database, and the version of that at which it is made
export const declareTables = (declared) => void (tables = declared);
export const tableNames = () => Object.keys(tables);
const tablesOf = (database) => tableNames().filter((name) => tables[name][0] === database);

const result = (request) =>
  new Promise((resolve, reject) =>
    Object.assign(request, { onsuccess: () => resolve(request.result), onerror: () => reject(request.error) }),
  );

// The browser runs an upgrade in one transaction, so one that is cut short leaves no trace.
function open(name, version) {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = ({ oldVersion, newVersion }) => {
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
const databaseOf = (table) => (connections[tables[table][0]] ??= connect(tables[table][0]));

// All or nothing, within each database. `changes` yields a request wherever it may pause, and goes
// on when that is answered, which keeps the transaction open.
async function write(names, changes, signal) {
  for (const group of new Set(names.map((name) => tables[name][0]))) {
    const within = names.filter((name) => tables[name][0] === group);
    const transaction = (await databaseOf(within[0])).transaction(within, "readwrite");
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
    signal = undefined; // it is too late to take this part back, so the rest must follow
  }
}
const read = async (name) => (await databaseOf(name)).transaction(name).objectStore(name);
async function walk(request, pick, skip = 0, count = Infinity) {
  const found = [];
  let cursor = await result(request);
  if (cursor && skip) cursor = await (cursor.advance(skip), result(request));
  while (cursor && found.push(pick(cursor)) < count) cursor = await (cursor.continue(), result(request));
  return found;
}
const operations = {
  put(rows, report, signal) {
    const total = Object.values(rows).reduce((sum, each) => sum + each.length, 0);
    let [done, bytes] = [0, 0];
    function* putting(table, name) {
      for (const row of rows[name]) {
        const [id, category, date] = row;
        const size = JSON.stringify(row).length;
        const request = table.put({ id, category, date, size, row });
        if (++done < total && (bytes += size) > BYTES_AT_ONCE) {
          bytes = 0;
          yield request;
          report?.(done / total);
        }
      }
    }
    return write(Object.keys(rows), putting, signal);
  },
  remove: (name, ids) => write([name], (table) => (ids.forEach((id) => table.delete(id)), [])),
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
  // Each stored row that has the id of one of these but another date, with that one.
  async rivals(name, rows, signal) {
    const theirs = new Map(rows.map((row) => [row[0], row]));
    const found = [];
    for (let last = "", page; (page = await result((await read(name)).getAll(IDBKeyRange.lowerBound(last, true), 1000))).length; ) {
      for (const { id, date, row } of page) if (theirs.has(id) && theirs.get(id)[2] !== date) found.push([row, theirs.get(id)]);
      if (signal.aborted) throw signal.reason;
      last = page.at(-1).id;
    }
    return found;
  },
};

// Resolves to JSON, or to "" on failure.
export async function transact(operation, values) {
  try {
    return JSON.stringify((await operations[operation](...values)) ?? null);
  } catch {
    for (const name in connections) delete connections[name];
    return "";
  }
}
