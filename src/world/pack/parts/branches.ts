/** The branches of `lvl.cfg`, and the connections between them. */
import { quoted } from "../../../core/guesses.ts";
import { counted } from "../../../core/words.ts";
import { BRANCH, CONNECTION } from "../forms/levels.ts";
import type { Entry } from "../grammar/draft.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import type { Mention } from "../grammar/wording.ts";
import type { Branch, Connection, Place } from "../types.ts";
import type { ItemFinder } from "./items.ts";
import { Register } from "./register.ts";

/** The smallest level has floor to spare for this many. */
const MOST_CONNECTIONS = 8;

export function branchesOf(
  file: Entries,
  creatures: Register,
  find: ItemFinder,
  faults: Faults,
): { branches: Branch[]; connections: Connection[] } {
  const entries = file.of(BRANCH);
  const ids = new Register("a branch", faults);
  for (const { header } of entries) ids.add(header);
  for (const { values, places, place } of entries) {
    if (!values.boss || values.levels !== "endless") continue;
    const advice = "Give the branch a number of levels.";
    faults.add(places.boss ?? place, "An endless branch has no last level for a boss.", advice);
  }
  const branches = entries.map((entry) => branchFrom(entry, creatures, find));
  const levelsOf = new Map(branches.map(({ id, levels }) => [id, levels]));
  const placeOf = (id: Mention, depth: number): Place => {
    const branch = ids.resolve(id);
    const levels = levelsOf.get(branch) ?? depth;
    const problem = `${quoted(branch)} has no level ${depth}.`;
    if (depth > levels) faults.add(id, problem, `It has ${counted(levels, "level")}.`);
    return { branch, depth };
  };
  const connections = file.of(CONNECTION).map(({ header }) => ({
    from: placeOf(header.from, header.fromDepth),
    to: placeOf(header.to, header.toDepth),
  }));
  checkCrowding(file.of(CONNECTION), connections, faults);
  // A connection that is misspelt has its own fault, and may be the very one that is missing.
  const areKnown = connections.every(({ from, to }) =>
    [from, to].every(({ branch }) => levelsOf.has(branch)),
  );
  if (areKnown && file.hasAll(BRANCH) && file.hasAll(CONNECTION))
    checkReach(entries, connections, faults);
  return { branches: withDangers(branches, entries, connections), connections };
}

function branchFrom(
  { header, values }: Entry<typeof BRANCH>,
  creatures: Register,
  find: ItemFinder,
): Branch {
  const { layout, floor, wall, colour, creatureCount, isPortal } = values;
  return {
    id: header.text,
    name: values.name ?? header.text,
    levels: values.levels === "endless" ? null : values.levels,
    ...values.size,
    layout,
    lastLayout: values.lastLayout,
    floor,
    wall,
    colour,
    creatureCount,
    itemCount: values.itemCount,
    rewards: values.rewards.map((item) => find(item)),
    creatures:
      values.creatures === "all" ? null : values.creatures.map((name) => creatures.resolve(name)),
    boss: values.boss && creatures.resolve(values.boss),
    danger: values.danger ?? 1,
    lava: values.lava,
    isPortal,
    isMapped: !values.isUnmapped,
  };
}

/** A branch that doesn't give its danger takes it from the first way that is found into it. */
function withDangers(
  branches: readonly Branch[],
  entries: readonly Entry<typeof BRANCH>[],
  connections: readonly Connection[],
): Branch[] {
  const given = new Map(entries.map(({ header, values }) => [header.text, values.danger]));
  const dangers = new Map(branches.slice(0, 1).map(({ id, danger }) => [id, danger]));
  const ways = connections.flatMap(({ from, to }) => [
    { from, to, drop: 1 },
    { from: to, to: from, drop: -1 },
  ]);
  const waysFrom = Map.groupBy(ways, ({ from }) => from.branch);
  for (const [branch, danger] of dangers) {
    for (const { from, to, drop } of waysFrom.get(branch) ?? []) {
      if (dangers.has(to.branch)) continue;
      const top = Math.max(1, danger + from.depth + drop - to.depth);
      dangers.set(to.branch, given.get(to.branch) ?? top);
    }
  }
  return branches.map((branch) => ({ ...branch, danger: dangers.get(branch.id) ?? branch.danger }));
}

function checkCrowding(
  entries: readonly Entry<typeof CONNECTION>[],
  connections: readonly Connection[],
  faults: Faults,
): void {
  const counts = new Map<string, number>();
  for (const [index, { from, to }] of connections.entries()) {
    for (const { branch, depth } of [from, to]) {
      const level = `level ${depth} of ${quoted(branch)}`;
      const count = (counts.get(level) ?? 0) + 1;
      counts.set(level, count);
      const place = count === MOST_CONNECTIONS + 1 && entries[index]?.place;
      const advice = `At most ${MOST_CONNECTIONS} can meet on one.`;
      if (place) faults.add(place, `Too many connections meet on ${level}.`, advice);
    }
  }
}

function checkReach(
  entries: readonly Entry<typeof BRANCH>[],
  connections: readonly Connection[],
  faults: Faults,
): void {
  const first = entries[0]?.header.text;
  if (first === undefined) {
    const top = { file: "lvl.cfg", line: 1, column: 1 };
    faults.add(top, "There is no dungeon.", 'Add an entry that begins with "branch".');
    return;
  }
  const ways = connections.flatMap(({ from, to }) => [
    { from: from.branch, to: to.branch },
    { from: to.branch, to: from.branch },
  ]);
  const waysFrom = Map.groupBy(ways, ({ from }) => from);
  const reached = new Set([first]);
  for (const branch of reached) {
    for (const { to } of waysFrom.get(branch) ?? []) reached.add(to);
  }
  for (const { header } of entries.filter((entry) => !reached.has(entry.header.text))) {
    const advice = `Add a line like: conn ${first} ${header.text} 1 1`;
    faults.add(header, `Nothing leads to ${quoted(header.text)}.`, advice);
  }
}
