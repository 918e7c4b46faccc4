import { afterEach, expect, test } from "bun:test";
import { beginner, saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const TOUR = [
  ["enter", "Lockers"],
  ["i", "LOCKERS"],
  ["esc right", "Speed"],
  ["m", "PLACES"],
  ["g", "LANES FROM HERE"],
  ["esc esc q c", "IN YOUR HOLD"],
  ["esc d", "Medpatches"],
];

test("with ORRERY_ASCII, the only other characters sent are the player's own", async () => {
  const home = makeHome();
  saveAll(home, beginner("星 Ж"));
  const game = await launch({ home, env: { ORRERY_ASCII: "1" } });
  await game.waitFor("星");
  for (const [keys, sign] of TOUR) {
    game.press(...keys.split(" "));
    await game.waitFor(sign);
  }
  expect(game.screen).toContain("quiet #----");
  expect(new Set([...game.output].filter((character) => character > "\x7f"))).toEqual(
    new Set("星Ж"),
  );
});
