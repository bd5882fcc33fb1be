// Prints the view that the browser's evaluator gives for each case on standard input.
import { readFileSync } from "node:fs";
import { evaluate } from "#engine/evaluate";
import { unpack } from "#engine/tables";

const { specs, files, cases } = JSON.parse(readFileSync(0, "utf8"));
const rows = new Map(Object.entries(files).map(([name, packed]) => [name, unpack(packed)]));
const views = [];
for (const [id, state] of cases) views.push(await evaluate(specs[id], state, async (name) => rows.get(name)));
const visible = (_, value) => (typeof value === "number" && !Number.isFinite(value) ? String(value) : value);
process.stdout.write(JSON.stringify(views, visible));
