import { afterEach, expect, test } from "bun:test";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { drive, resultFor } from "../../src/game/delves/frame.ts";
import { playVoyage } from "../../src/game/voyage/play.ts";
import { driveDown, landAt } from "../game/delves/frames.ts";
import { saveAll } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";
import { savedIn } from "./wreck-player.ts";

allowForBusyMachines();
afterEach(cleanUp);

const filesIn = (home, folder) =>
  readdirSync(join(home, "data", "orrery", folder), { recursive: true }).filter((name) =>
    name.includes("."),
  );

async function resume(home) {
  const game = await launch({ home });
  const go = async (keys, sign) => {
    game.press(...keys);
    await game.waitFor(sign);
  };
  const quit = async () => {
    await game.quit();
  };
  return { game, go, quit };
}

/** Linked to a frame that has been to depth 2, and that waiting one round will kill. */
function doomed() {
  const { voyage } = landAt("mines");
  playVoyage(voyage, { type: "hireFrame" });
  driveDown(voyage, 2);
  const frame = voyage.delves.frames.mines;
  const isDoomed = () => {
    const twin = structuredClone(frame);
    twin.progress.hero.health = 1;
    drive(twin, { type: "wait" });
    return resultFor(twin) !== undefined;
  };
  const stop = new Error("doomed");
  const play = (command) => {
    if (isDoomed()) throw stop;
    return drive(frame, command);
  };
  expect(() => driveDown(voyage, Infinity, play)).toThrow(stop);
  frame.progress.hero.health = 1;
  return voyage;
}

test("neither a kill nor the kept copy undoes a frame's death, or pays for it twice", async () => {
  const home = makeHome();
  const [save] = saveAll(home, doomed());
  const first = await resume(home);
  await first.go(["enter"], "HP 1/");
  await first.go(["space"], "YOU HAVE DIED");
  first.game.signal("SIGKILL");
  await first.game.exited();
  writeFileSync(save, "");

  const second = await resume(home);
  await second.go(["enter"], "ABOUT THIS SAVE");
  await second.go(["enter"], "YOU HAVE DIED");
  await second.go(["enter"], /To your purse +220 credits/);
  second.game.signal("SIGKILL");
  await second.game.exited();
  writeFileSync(save, "");

  const third = await resume(home);
  await third.go(["enter"], "ABOUT THIS SAVE");
  await third.go(["enter"], "depth 2 reached");
  await third.quit();
  expect(savedIn(home)).toMatchObject({ credits: 270, day: 3, delves: { link: null } });
  expect(filesIn(home, "scores")).toHaveLength(1);
  expect(filesIn(home, "recordings")).toHaveLength(1);
});

test("a frame is hired at a vault, resumed on loading, left standing and given up", async () => {
  const home = makeHome();
  saveAll(home, landAt("vault").voyage);
  const first = await resume(home);
  await first.go(["enter"], "vault, untried");
  await first.go(["d"], "95 − 80 = 15");
  await first.go(["enter"], "Gold");
  await first.quit();

  const { go, quit } = await resume(home);
  await go(["enter"], "Gold");
  await go(["esc"], "PAUSED");
  await go(["Q"], "THE RECKONING");
  await go(["enter", "d"], "Go on with your frame");
  await go(["down", "enter", "y"], "You give up your frame");
  await quit();
  expect(savedIn(home)).toMatchObject({ credits: 20, day: 1, delves: { frames: { vault: null } } });
  expect(filesIn(home, "recordings")).toHaveLength(1);
});
