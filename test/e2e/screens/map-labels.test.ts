/** The tours see the maps of one seed. Here are many more, with each place picked out in turn. */
import { describe, expect, test } from "bun:test";
import { Surface } from "../../../src/core/surface.ts";
import { openStarMap, openSystemMap } from "../../../src/ui/scenes/maps/open.ts";
import { Stage } from "../../../src/ui/stage.ts";
import { galaxyOf } from "../../../src/world/space/galaxy.ts";
import { pilot } from "../../ui/scenes/maps/rig.ts";
import { allowForBusyMachines } from "../harness.ts";
import { audit } from "./audit.ts";
import { named } from "./cast.ts";
import { SIZES } from "./tour.ts";

allowForBusyMachines();

const SEEDS = ["1312", "7", "orrery", "90210"];
const SYSTEMS = [1, 9, 23];

/** What is wrong with a map after each of some keys. Having been everywhere crowds it the most. */
function flawsOf(openMap, keys: string[], seed: string, system: number) {
  const visited = galaxyOf(seed).systems.map(({ n }) => n);
  const session = { voyage: named(pilot(seed, { system, visited })), touch() {} };
  const stage = new Stage();
  openMap({ navigator: stage, session, guide: { stepOver() {} } });
  return keys.flatMap((name) => {
    stage.press({ type: "key", name, code: name, text: "", phase: "press" }, false);
    return SIZES.flatMap(({ width, height }) => {
      const screen = Surface.blank(width, height);
      const { flaws } = audit(screen, () => stage.draw(screen));
      return flaws.map((flaw) => `system ${system} at ${width}x${height}: ${flaw}`);
    });
  });
}

describe.each(SEEDS)("in seed %s, nothing is cut off or drawn over", (seed) => {
  test("on the star map", () => {
    const keys = ["tab", "left", "left", "up", "up", "right", "down", "]"];
    expect(SYSTEMS.flatMap((system) => flawsOf(openStarMap, keys, seed, system))).toEqual([]);
  });

  test("on the system map", () => {
    const keys = Array(8).fill("down");
    expect(SYSTEMS.flatMap((system) => flawsOf(openSystemMap, keys, seed, system))).toEqual([]);
  });
});
