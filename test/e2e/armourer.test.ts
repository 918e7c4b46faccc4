import { afterEach, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { indoorTileAt, interiorOf } from "../../src/world/town/interior.ts";
import { townOf } from "../../src/world/town/town.ts";
import { gearWith, lockersWith, names } from "../game/items/holdings.ts";
import { armour, weapon } from "../world/gear/things.ts";
import { beginner, saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** Somewhere to stand in the home city's armourer's, and the key that walks from there into the counter. */
function besideTheCounter(voyage) {
  const { system, place } = surroundingsOf(voyage);
  const town = townOf(system, place);
  const building = town.buildings.find(({ kind }) => kind === "armourer");
  const interior = interiorOf(town, building);
  const spots = interior.counter.flatMap(({ x, y }) =>
    Object.entries(STEPS).map(([key, [dx, dy]]) => ({ key, x: x - dx, y: y - dy })),
  );
  const isFree = ({ x, y }) =>
    indoorTileAt(interior, x, y).walkable &&
    !interior.residents.some((at) => at.x === x && at.y === y);
  const { key, x, y } = spots.find(isFree);
  return { key, post: { at: "town", building: building.id, x, y } };
}

test.each([
  { width: 120, height: 40, kitty: true },
  { width: 80, height: 24, kitty: false },
])(
  "you buy, mend and sell at the counter, and can buy back after a restart (%j)",
  async (terminal) => {
    const home = makeHome();
    const gear = gearWith([], [armour("flight-jacket", { wear: 20 })]);
    const voyage = {
      ...beginner("Wren"),
      credits: 5000,
      gear,
      lockers: lockersWith([weapon("censer")]),
    };
    const { key, post } = besideTheCounter(voyage);
    voyage.whereabouts.post = post;
    const [file] = saveAll(home, voyage);
    const saved = () => JSON.parse(readFileSync(file, "utf8"));
    async function atTheCounter() {
      const game = await launch({ home, ...terminal });
      game.press("enter", key);
      await game.waitFor("restocked in 14 days");
      return game;
    }

    const game = await atTheCounter();
    game.press("l", "b");
    await game.waitFor("You buy");
    game.press("w");
    await game.waitFor("You ready");
    game.press("R");
    await game.waitFor("They mend a flight-jacket");
    game.type("/censer");
    await game.waitFor("(in your ship)");
    game.press("enter", "s");
    await game.waitFor("You sell a censer");
    await game.quit();
    expect(saved().lockers).toEqual([]);
    expect(names(saved().racks[0].stacks).at(-1)).toBe("censer");

    const later = await atTheCounter();
    later.type("/censer");
    later.press("enter", "b");
    await later.waitFor("You buy a censer");
  },
);
