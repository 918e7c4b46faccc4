import { expect, test } from "bun:test";
import { boardWreck } from "../../../src/game/voyage/boarding.ts";
import { newVoyage } from "../../../src/game/voyage/voyage.ts";
import { beaconsInSystem } from "../../../src/game/voyage/wrecks.ts";
import { omenOver } from "../../../src/world/sky/omens.ts";
import { systemOf } from "../../../src/world/space/system.ts";
import { CAPTAIN } from "../voyage/voyages.ts";

test("a stirring omen spares the first wreck that you board, and no other", () => {
  const omenMet = (boardings) => {
    const voyage = { ...newVoyage("1312", { ...CAPTAIN, people: "qaari" }), boardings };
    const system = systemOf(voyage.seed, voyage.whereabouts.system);
    const isStirred = ({ place }) => omenOver(system, place, voyage.day)?.mood === "stirred";
    while (!beaconsInSystem(voyage).some(isStirred)) voyage.day++;
    boardWreck(voyage, beaconsInSystem(voyage).find(isStirred));
    return voyage.crawl.omen?.mood;
  };
  expect(omenMet([])).toBeUndefined();
  expect(omenMet([{}])).toBe("stirred");
});
