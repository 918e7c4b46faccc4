import { describe, expect, test } from "bun:test";
import { MONSTERS } from "../../../src/content/monsters.ts";
import { Dice } from "../../../src/core/dice.ts";
import { cellsOf, EIGHT_WAYS } from "../../../src/core/geometry.ts";
import { finished } from "../../../src/core/gradual.ts";
import { DistanceMap } from "../../../src/core/paths.ts";
import { kindAt, tileAt } from "../../../src/world/derelict/deck.ts";
import { dungeonOf } from "../../../src/world/dungeon/dungeon.ts";
import { countsOf, dungeonFrom } from "../../../src/world/dungeon/layout.ts";
import { secretRooms } from "../../../src/world/dungeon/secrets.ts";
import { buildRuin, makingRuin } from "../../../src/world/ruin/generate.ts";

const cellsIn = ({ deck }, isWanted) =>
  cellsOf({ x: 0, y: 0, ...deck }).filter(({ x, y }) =>
    isWanted(kindAt(deck, x, y), tileAt(deck, x, y)),
  );
const all = (ruin, wanted) => cellsIn(ruin, (kind) => kind === wanted);

/** Whether each cell can be walked to from the stair. */
function reachIn({ deck, stair }, { secrets }) {
  const isOpen = (x, y) =>
    tileAt(deck, x, y).walkable || (secrets && kindAt(deck, x, y) === "secret-door");
  const steps = new DistanceMap(deck, stair, { ways: EIGHT_WAYS, isOpen });
  return (cell) => steps.at(cell) < Infinity;
}

function expectPlayable(ruin) {
  const isReached = reachIn(ruin, { secrets: true });
  const isPlain = reachIn(ruin, { secrets: false });
  expect(cellsIn(ruin, (_, tile) => tile.walkable).filter((cell) => !isReached(cell))).toEqual([]);
  expect(all(ruin, "airlock")).toEqual([ruin.stair]);
  expect(ruin.items.every(isReached)).toBe(true);
  expect(ruin.items.some((each) => each.item.category === "artifact" && isPlain(each))).toBe(true);
  expect(ruin.monsters.every(isPlain)).toBe(true);
  expect(new Set(ruin.monsters.map(({ x, y }) => `${x},${y}`)).size).toBe(ruin.monsters.length);
  const isRead = ({ x, y }) => EIGHT_WAYS.some((way) => isPlain({ x: x + way.x, y: y + way.y }));
  expect(ruin.logs.every(isRead)).toBe(true);
}

const from = (layout) =>
  buildRuin(
    { ...dungeonFrom(layout, Math.sqrt([...layout].length)), name: "Test" },
    2,
    Dice.at("1", "test"),
  );

test("every dungeon can be played through, with a relic at each point and its secret room shut", () => {
  for (let id = 1; id <= 120; id++) {
    const dungeon = dungeonOf("1312", id);
    const danger = 1 + (id % 5);
    const ruin = finished(makingRuin("1312", { dungeon: id, danger }));
    expectPlayable(ruin);
    const relics = ruin.items.filter(({ item }) => item.category === "artifact");
    const hidden = relics.filter((relic) => !reachIn(ruin, { secrets: false })(relic));
    const secrets = secretRooms(dungeon).length;
    expect(relics.length).toBeGreaterThanOrEqual(countsOf(dungeon.layout).points);
    expect([all(ruin, "secret-door").length, hidden.length]).toEqual([secrets, secrets]);
    expect(ruin.monsters.every(({ kind }) => MONSTERS[kind].minDanger <= danger)).toBe(true);
  }
});

describe("anyone's layout", () => {
  test.each([" ", "D", "i", "    ", "DDDDDDDDD", "é\u001b🐉X", " X X X X "])(
    "%j can be played",
    (layout) => {
      expectPlayable(from(layout));
    },
  );

  test.each([12, 50, 130])("noise %d wide can be played", (width) => {
    const dice = Dice.at("1", `noise/${width}`);
    expectPlayable(
      from(
        Array.from({ length: width * width }, () => dice.pick([..."XXXXXXXXXX       Di"])).join(""),
      ),
    );
  });

  test("starts you in its largest part, and hides the other", () => {
    const ruin = from(["iXXXX", "XXXXX", "XX   ", "XX  i", "XX   "].join(""));
    expect(all(ruin, "dais").map(reachIn(ruin, { secrets: false }))).toEqual([false, true]);
  });

  test("tiles that touch at a corner are one part", () => {
    expect(all(from(" XX "), "secret-door")).toEqual([]);
  });
});

test("an inscription gives the bearing of the secret door", () => {
  const rows = Array.from({ length: 12 }, (_, y) =>
    y === 0 ? `${" ".repeat(10)}Xi` : "X".repeat(12),
  );
  expect(from(rows.join("")).logs.at(-1).text).toMatch(/\beast\b/);
});
