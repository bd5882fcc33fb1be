// Calls one exported function with each list of arguments on standard input, and prints the results.
import { readFileSync } from "node:fs";

const [module, name] = process.argv.slice(2);
const exported = (await import(module))[name];
const results = JSON.parse(readFileSync(0, "utf8")).map((args) => exported(...args) ?? null);
// JSON would turn NaN and Infinity into null, and hide them.
const visible = (_, value) => (typeof value === "number" && !Number.isFinite(value) ? String(value) : value);
process.stdout.write(JSON.stringify(results, visible));
