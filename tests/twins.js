// Prints the view that a chart's script gives for each state on standard input.
import { readFileSync } from "node:fs";
import { needs, viewOf } from "#chart/views";

const { spec, shared, states } = JSON.parse(readFileSync(0, "utf8"));
const views = [];
for (const state of states) {
  const loaded = Object.fromEntries(needs(spec, state).map((name) => [name, shared[name]]));
  views.push(await viewOf(spec, state, loaded));
}
const visible = (_, value) => (typeof value === "number" && !Number.isFinite(value) ? String(value) : value);
process.stdout.write(JSON.stringify(views, visible));
