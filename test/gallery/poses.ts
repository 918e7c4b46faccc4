/** The README's screenshots. Each pose plays the built executable up to the moment that it wants. */
import { saveAll } from "../e2e/careers.ts";
import { launchWith } from "../e2e/config.ts";
import { type Game, makeHome } from "../e2e/harness.ts";
import { playAlong } from "../e2e/wreck-player.ts";
import {
  aboardWreck,
  atFestival,
  besideRings,
  HERO,
  isDeepInFight,
  leaveMine,
  leaveVault,
} from "./sitters.ts";

const CONFIG = `hints = false\nfirst-steps = false\nhero-name = "${HERO}"`;
const SIDE_LIT_DAY = 300;
const CONJUNCTION_DAY = 214;

export const POSES = {
  async flight() {
    const game = await carryOn(besideRings(SIDE_LIT_DAY), "Speed");
    game.hold("space");
    await waitFrames(game, 6);
    game.hold("up");
    await waitFrames(game, 4);
    return game;
  },

  async wreck() {
    const voyage = aboardWreck();
    const game = await carryOn(voyage, "Health");
    playAlong(game, voyage, isDeepInFight);
    await game.waitFor(`Turn ${voyage.crawl.turn}`);
    return game;
  },

  city: () => carryOn(atFestival(), "explore"),

  async almanac() {
    const game = await carryOn(besideRings(CONJUNCTION_DAY), "Speed");
    game.press("a");
    await game.waitFor("today");
    return game;
  },

  mine: () => resume(leaveMine),
  vault: () => resume(leaveVault),
};

async function carryOn(voyage, sign: string): Promise<Game> {
  const home = makeHome();
  voyage.captain.name = HERO;
  saveAll(home, voyage);
  const game = await launchWith(CONFIG, { home });
  await game.waitFor("held keys: yes");
  game.press("enter");
  await game.waitFor(sign);
  return game;
}

async function resume(leave): Promise<Game> {
  const home = makeHome();
  const game = await launchWith(CONFIG, { home, args: leave(home) });
  await game.waitFor("IN SIGHT");
  return game;
}

function waitFrames(game: Game, count: number) {
  const wanted = game.frameCount + count;
  return game.until(() => game.frameCount >= wanted);
}
