/** Runs the monkey's program, watches it for hangs, and adds up what it did. */
import { join } from "node:path";
import { sumOf } from "../../../src/core/numbers.ts";
import { TOURS } from "../../e2e/screens/tours.ts";
import { addTo, everyScreen } from "./census.ts";

const PROGRAM = join(import.meta.dir, "main.ts");
const TERMINAL = { TERM: "xterm-256color", COLORTERM: "truecolor" };
/** An outing takes a second or so. One that takes this many milliseconds has hung. */
const HANG_MS = 120_000;
/** The most CPU time that one burst of inputs and its frame may take, in milliseconds. */
const SLOWEST_BURST = 3000;

const ALL_STOPS = Object.values(TOURS).flatMap(({ stops }) => stops.map(([name]) => name));

/** Shares the inputs between the stops. Gives the outings, or throws every fault that they found. */
export async function letLoose(seed: string, inputs: number, stops = ALL_STOPS) {
  const each = String(Math.ceil(inputs / stops.length));
  const env = { HOME: "/nonexistent", TMPDIR: process.env.TMPDIR, ...TERMINAL };
  const child = Bun.spawn([process.execPath, PROGRAM, seed, each, ...stops], { env });
  const news = await listenTo(child);
  const again = ({ stop }) => `bun test/bots/monkey/main.ts ${seed} ${each} ${stop}`;
  const faults = news.filter(({ fault }) => fault).map((one) => `${again(one)}\n${one.fault}`);
  const last = news.at(-1) ?? {};
  if (!last.isDone) faults.push(`${again(last)}\nIt hung, or died (${await child.exited}).`);
  if (faults.length > 0) throw new Error(faults.join("\n\n"));
  return news.filter(({ figures }) => figures);
}

async function listenTo(child) {
  const watchdog = setTimeout(() => child.kill("SIGKILL"), HANG_MS);
  const chunks = [];
  for await (const chunk of child.stdout) {
    chunks.push(chunk);
    watchdog.refresh();
  }
  clearTimeout(watchdog);
  return Bun.JSONL.parse(Buffer.concat(chunks).toString());
}

/** The totals. The inputs by screen, by display and by kind are in `tables`, which isn't a figure. */
export function figuresOf(outings) {
  const figures = { outings: outings.length };
  const tables = { screens: {}, displays: {}, kinds: {} };
  for (const { display, screens, kinds, figures: own } of outings) {
    addAll(figures, own);
    addAll(tables.screens, screens);
    addAll(tables.kinds, kinds);
    addTo(tables.displays, display, own.inputs);
  }
  figures.slowest = Math.max(...outings.map((outing) => outing.figures.slowest));
  return Object.defineProperty(figures, "tables", { value: tables });
}

export function judgeMonkey(all) {
  const rows = (table, heading, names = Object.keys(all[0].tables[table])) =>
    [...new Set(names)].map((name) => ({
      what: `${heading} ${name}`,
      value: sumOf(all, ({ tables }) => tables[table][name] ?? 0),
      atLeast: 1,
    }));
  const slowest = Math.max(...all.map((figures) => figures.slowest));
  return [
    ...rows("screens", "Inputs on", everyScreen()),
    ...rows("displays", "Inputs in display"),
    ...rows("kinds", "Inputs of kind"),
    { what: "CPU milliseconds of the slowest burst", value: slowest, atMost: SLOWEST_BURST },
  ];
}

function addAll(totals, counts) {
  for (const [name, count] of Object.entries(counts)) addTo(totals, name, count);
}
