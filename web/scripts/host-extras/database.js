// IndexedDB. A row is an array that starts with an id, a category and a date.
import { firstPage } from "./pages.js";

export const TABLES = ["games", "replays"];
const result = (request) =>
  new Promise((resolve, reject) => Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }));
let connection;
function connect() {
  const request = indexedDB.open("minesweeper-history", 1);
  request.onupgradeneeded = () => {
    for (const name of TABLES) {
      const table = request.result.createObjectStore(name, { keyPath: "id" });
      table.createIndex("category", ["category", "date"]);
      table.createIndex("age", ["date", "size"]);
    }
  };
  return result(request).then((database) => {
    database.onclose = database.onversionchange = () => {
      database.close();
      connection = undefined;
    };
    return database;
  });
}
const write = (database, change) =>
  new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLES, "readwrite");
    Object.assign(transaction, { oncomplete: () => resolve(null), onabort: reject });
    change(transaction);
    transaction.commit(); // or leaving the page would abort it
  });
const read = (database, name) => database.transaction(name).objectStore(name);
async function walk(request, pick, skip = 0, count = Infinity) {
  const found = [];
  let cursor = await result(request);
  if (cursor && skip) cursor = await (cursor.advance(skip), result(request));
  while (cursor && found.push(pick(cursor)) < count) cursor = await (cursor.continue(), result(request));
  return found;
}
const operations = {
  connect: () => null,
  put: (database, tables) =>
    write(database, (transaction) => {
      for (const [name, rows] of Object.entries(tables)) {
        for (const row of rows) {
          const [id, category, date] = row;
          transaction.objectStore(name).put({ id, category, date, size: JSON.stringify(row).length, row });
        }
      }
    }),
  remove: (database, name, ids) =>
    write(database, (transaction) => ids.forEach((id) => transaction.objectStore(name).delete(id))),
  clear: (database) =>
    write(database, (transaction) => TABLES.forEach((name) => transaction.objectStore(name).clear())),
  get: async (database, name, id) => (await result(read(database, name).get(id)))?.row ?? null,
  after: async (database, name, id, count) =>
    firstPage(await result(read(database, name).getAll(IDBKeyRange.lowerBound(id, true), count)), ({ size }) => size).map(({ row }) => row),
  latest(database, name, category, skip, count) {
    const range = IDBKeyRange.bound([category, 0], [category, Infinity]);
    return walk(read(database, name).index("category").openCursor(range, "prev"), ({ value }) => value.row, skip, count);
  },
  sizes: (database, name) =>
    walk(read(database, name).index("age").openKeyCursor(null, "prev"), ({ primaryKey, key }) => [primaryKey, key[1]]),
};

// Resolves to JSON, or to "" on failure.
export async function transact(operation, values) {
  try {
    connection ??= connect();
    return JSON.stringify(await operations[operation](await connection, ...values));
  } catch {
    connection = undefined;
    return "";
  }
}
