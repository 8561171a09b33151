// The rest of the host shim, for the features that load on first use. No call throws or rejects.
(() => {
  const host = window.minesweeperHost;
  const { attempt, succeeds, resolves } = host;

  const PAGE_BYTES = 200_000;
  function firstPage(items, sizeOf) {
    let total = 0;
    return items.filter((item, index) => (total += sizeOf(item)) < PAGE_BYTES || !index);
  }

  // IndexedDB. A row is an array that starts with an id, a category and a date.
  const TABLES = ["games", "replays"];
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
  async function transact(operation, values) {
    try {
      connection ??= connect();
      return JSON.stringify(await operations[operation](await connection, ...values));
    } catch {
      connection = undefined;
      return "";
    }
  }

  function backupFile(text) {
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

  let audio;

  Object.assign(host, {
    database: (operation, json) => transact(operation, JSON.parse(json)),

    isLargerThan: (blob, bytes) => blob.size > bytes,
    blobToFile: resolves(async (blob, files, path) => files.writeFile(path, new Uint8Array(await blob.arrayBuffer()))),
    // A backup stays here, and Python reads it in pieces: MicroPython cannot take megabytes at once.
    openBackup: (blob) => blob.text().then(backupFile, () => false),
    opensWithBrace: (blob) => blob.slice(0, 64).text().then((text) => /^\s*\{\s*"/.test(text), () => false),
    decode: (hex, encoding) =>
      new TextDecoder(encoding).decode(Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16))),
    copy: resolves((text) => navigator.clipboard.writeText(text)),

    newDownload(name) {
      const parts = [];
      return {
        add: (text) => void parts.push(text),
        addFile: (files, path) => void parts.push(files.readFile(path)),
        save: succeeds(() => {
          const href = URL.createObjectURL(new Blob(parts.splice(0), { type: "application/octet-stream" }));
          Object.assign(document.createElement("a"), { href, download: name }).click();
          setTimeout(() => URL.revokeObjectURL(href), 60000);
        }),
      };
    },

    playNotes: succeeds((json) => {
      audio ??= new AudioContext();
      resolves(() => audio.resume())();
      for (const [type, delay, length, from, to, volume] of JSON.parse(json)) {
        const [start, end] = [audio.currentTime + delay, audio.currentTime + delay + length];
        const [tone, level] = [new OscillatorNode(audio, { type }), new GainNode(audio)];
        tone.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, end);
        level.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, end);
        tone.connect(level).connect(audio.destination);
        tone.start(start);
        tone.stop(end);
      }
    }),

    // Resolves to true once a whole release is stored.
    keepOffline: resolves(async () => {
      // Registering again would wait for an update, then wake the old worker as it hands over.
      const { serviceWorker } = navigator;
      const script = new URL("sw.js", location).href;
      if (serviceWorker.controller?.scriptURL !== script) await serviceWorker.register(script, { updateViaCache: "none" });
      const registration = await serviceWorker.ready;
      resolves(() => registration.update())();
      await new Promise((resolve, reject) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = ({ data }) => (data ? resolve() : reject());
        registration.active.postMessage(JSON.parse(host.config).release, [port2]);
      });
    }),
  });
})();
