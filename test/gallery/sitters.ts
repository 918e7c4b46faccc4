/** Who is in the pictures: games brought up to something worth seeing, mostly by the bots. */
import { join } from "node:path";
import { DOWNFALL } from "../../src/content/packs/packs.ts";
import { UNCHARTED } from "../../src/content/vault/terrain.ts";
import { angleOf } from "../../src/core/vectors.ts";
import { lookAround, monstersInSight } from "../../src/game/crawl/vision.ts";
import { arrive } from "../../src/game/flight/arrival.ts";
import { isUnseen } from "../../src/game/mines/chart.ts";
import { MINES } from "../../src/game/mines/mines.ts";
import { VAULT } from "../../src/game/vault/vault.ts";
import { followTipOff } from "../../src/game/voyage/boarding.ts";
import { surroundingsOf } from "../../src/game/voyage/surroundings.ts";
import { newVoyage } from "../../src/game/voyage/voyage.ts";
import { MINE_KEEPING, venueOfMine } from "../../src/store/runs/mines.ts";
import { Runs } from "../../src/store/runs/runs.ts";
import { VAULT_KEEPING } from "../../src/store/runs/vault.ts";
import { setupOf, slotFor } from "../../src/store/runs/vault-setup.ts";
import { mineOf } from "../../src/world/mine/mine.ts";
import { firstAttempt, Miner } from "../bots/miner.ts";
import { Adventurer } from "../bots/rogue/downfall/adventurer.ts";
import { goodGear } from "../bots/wrecks/outfits.ts";
import { beginner } from "../e2e/careers.ts";
import { buildingOf, keeping, walkTo } from "../game/town/visits.ts";

export const HERO = "Wren";

/** An ocean world with rings, and a rock close by. */
const RINGED = { seed: "13", system: 7, place: "p3" };
const CRAFT = { x: -31, y: -14 };
const ROCK = { x: -17, y: -35 };

export function besideRings(day: number) {
  const { seed, system, place } = RINGED;
  const voyage = newVoyage(seed, { name: HERO, people: "drift", ship: "Heron" });
  Object.assign(voyage, { day, credits: 1840, visited: [...voyage.visited, system] });
  Object.assign(voyage.whereabouts, { system, place, isLanded: false, post: { at: "helm" } });
  voyage.ship.ore = { iron: 7 };
  voyage.flight = arrive(surroundingsOf(voyage).locale, [], day);
  const heading = angleOf({ x: ROCK.x - CRAFT.x, y: ROCK.y - CRAFT.y });
  Object.assign(voyage.flight.craft, CRAFT, { heading });
  return voyage;
}

export function atFestival() {
  const voyage = keeping("festival", "1312", "high-house");
  walkTo(voyage, buildingOf(voyage, ({ kind }) => kind === "temple").doorstep);
  return voyage;
}

export function aboardWreck() {
  const voyage = Object.assign(beginner(HERO), { gear: goodGear("1312"), tipOffs: 1 });
  followTipOff(voyage);
  return voyage;
}

export function isDeepInFight(crawl) {
  return crawl.turn > 120 && monstersInSight(crawl, lookAround(crawl)).length > 1;
}

/** Leaves a game in progress in `home`, and gives the arguments that carry on with it. */
export function leaveMine(home: string) {
  const mine = mineOf("Moria", { width: 40, height: 40 });
  const setUp = () => ({ ...firstAttempt(mine, 1), name: HERO });
  const run = runsIn(home, MINE_KEEPING).open(venueOfMine(mine), setUp);
  const view = () => MINES.viewOf(run.state);
  const miner = new Miner();
  let events = [];
  const move = () => {
    events = run.play(miner.next(view(), events), false);
  };
  const isMoment = ({ rows, demons }) => demons.length > 1 && charted(rows, isUnseen) > 800;
  playUntil(run, move, () => isMoment(view()));
  return ["play", "mines", "--name", mine.name];
}

export function leaveVault(home: string) {
  const deal = { type: "seeded", seed: "19" };
  const setUp = () => ({ ...setupOf(DOWNFALL, deal, HERO), tag: "1" });
  const run = runsIn(home, VAULT_KEEPING).open(slotFor(DOWNFALL, deal), setUp);
  const view = () => VAULT.viewOf(run.state);
  const bot = new Adventurer((command) => run.play(command, false), view, deal.seed, "careful");
  const isMoment = ({ rows, creatures, kills }) =>
    kills > 8 && creatures.length > 1 && charted(rows, (code) => code === UNCHARTED) > 900;
  playUntil(
    run,
    () => bot.move(),
    () => isMoment(view()),
  );
  return ["play", "vault", "--pack", "downfall", "--seed", deal.seed];
}

function playUntil(run, move, isMoment) {
  while (!isMoment()) {
    if (run.isOver) throw new Error("The bot's game ended before it came to the picture.");
    move();
  }
  run.write();
  run.close();
}

function charted(rows: string[], isBlank): number {
  return [...rows.join("")].filter((code) => !isBlank(code)).length;
}

function runsIn(home: string, kept) {
  return new Runs(kept, { XDG_DATA_HOME: join(home, "data") });
}
