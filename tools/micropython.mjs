// Runs a script on the site's own MicroPython: node tools/micropython.mjs SCRIPT [DATA_FILE...]
// `minesweeper` is importable, and each data file is at /data/<its name>. If the script defines
// a generator `steps`, it is run a step at a time, so that garbage is collected in between.
import { readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadMicroPython } from "../web/node_modules/@micropython/micropython-webassembly-pyscript/micropython.mjs";

const [script, ...dataFiles] = process.argv.slice(2);
const python = await loadMicroPython();

function copyPackage(from, to) {
  python.FS.mkdir(to);
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), `${to}/${entry.name}`];
    if (entry.isDirectory()) copyPackage(source, target);
    else if (entry.name.endsWith(".py")) python.FS.writeFile(target, readFileSync(source));
  }
}

copyPackage(fileURLToPath(new URL("../src/minesweeper", import.meta.url)), "/minesweeper");
python.FS.mkdir("/data");
for (const file of dataFiles) python.FS.writeFile(`/data/${basename(file)}`, readFileSync(file));

try {
  python.runPython(readFileSync(script, "utf8"));
  python.runPython("_steps = steps() if 'steps' in globals() else iter(())");
  python.runPython("def _step():\n for _ in _steps: return True\n return False");
  const step = python.globals.get("_step");
  while (step());
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
