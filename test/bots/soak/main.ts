/** Plays the named run in universes 1 to COUNT, prints a line for each, and sums them up. */
import { RUNS } from "./runs.ts";

function usage(problem) {
  const width = Math.max(...Object.keys(RUNS).map((name) => name.length)) + 2;
  const lines = Object.entries(RUNS).map(
    ([name, { about, count }]) => `  ${name.padEnd(width)}${about} (${count})`,
  );
  console.error([problem, "Usage: scripts/soak RUN [COUNT [FIRST_SEED]]", ...lines].join("\n"));
  process.exit(2);
}

function wholeNumber(text, what) {
  if (!/^[1-9]\d*$/.test(text)) usage(`${what} must be a whole number from 1, not "${text}".`);
  return Number(text);
}

function inWords(figures) {
  return Object.entries(figures)
    .map(([name, value]) => `${name} ${Math.round(value)}`)
    .join(", ");
}

function summaryOf(all, pick) {
  const sorted = (name) => all.map((figures) => figures[name]).sort((a, b) => a - b);
  return inWords(Object.fromEntries(Object.keys(all[0]).map((name) => [name, pick(sorted(name))])));
}

/** Prints a target's verdict, and says whether it was met. */
function isMet({ what, value, atLeast = -Infinity, atMost = Infinity }) {
  const goals = Object.entries({ "at least": atLeast, "at most": atMost })
    .filter(([, bound]) => Number.isFinite(bound))
    .map(([words, bound]) => `${words} ${bound}`);
  const met = value >= atLeast && value <= atMost;
  const verdict = goals.length > 0 ? ` (${met ? "met" : "MISSED"}: ${goals.join(" and ")})` : "";
  console.log(`  ${what}: ${Number(value.toFixed(2))}${verdict}`);
  return met;
}

const [name, countText, firstText = "1"] = process.argv.slice(2);
if (!Object.hasOwn(RUNS, name)) usage(name ? `There is no run called "${name}".` : "Name a run.");
const run = RUNS[name];
const count = wholeNumber(countText ?? String(run.count), "COUNT");
const first = wholeNumber(firstText, "FIRST_SEED");

const passed = [];
for (let seed = first; seed < first + count; seed++) {
  try {
    passed.push(await run.play(String(seed)));
    console.log(`seed ${seed}: ${inWords(passed.at(-1))}`);
  } catch (error) {
    console.log(`seed ${seed}: FAILED: ${error.message}`);
    process.exitCode = 1;
  }
}
console.log(`${name}: ${passed.length} of ${count} passed`);
if (passed.length > 1) {
  console.log(`  least   ${summaryOf(passed, (values) => values[0])}`);
  console.log(`  median  ${summaryOf(passed, (values) => values[values.length >> 1])}`);
  console.log(`  most    ${summaryOf(passed, (values) => values.at(-1))}`);
}
if (run.judge && passed.length > 0 && !run.judge(passed).map(isMet).every(Boolean)) {
  process.exitCode = 1;
}
