/** Voyages landed at a mine or a vault, and frames driven down them. */
import { fullHealthAt, TOP_LEVEL } from "../../../src/content/mines/hero.ts";
import { DIRECTIONS, plus, pointOf } from "../../../src/core/geometry.ts";
import { sitesAround } from "../../../src/game/contracts/distances.ts";
import { deepestFor, drive, resultFor, stateOf } from "../../../src/game/delves/frame.ts";
import { linkedFrame } from "../../../src/game/delves/state.ts";
import { arrive } from "../../../src/game/flight/arrival.ts";
import { MINES } from "../../../src/game/mines/mines.ts";
import { isOpen } from "../../../src/game/vault/ground.ts";
import { packOf } from "../../../src/game/vault/vault.ts";
import { playVoyage } from "../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { delvesIn } from "../../../src/world/delves/sites.ts";
import { Miner } from "../../bots/miner.ts";
import { flying, placeCraft } from "../voyage/voyages.ts";

/** Sets a voyage down at the nearest site of that game, other than the one that it is at. */
export function landAt(game, voyage = flying(), kind = "doom") {
  const { seed, whereabouts, day } = voyage;
  const site = sitesAround(seed, whereabouts.system)
    .flatMap(({ site }) => delvesIn(seed, site.n))
    .filter((each) => each.game !== "vault" || each.kind === kind)
    .find(
      (each) => each.game === game && !(whereabouts.isLanded && each.system === whereabouts.system),
    );
  const { system, place } = site;
  Object.assign(whereabouts, { system, place, isLanded: false, post: { at: "helm" } });
  voyage.visited = [...new Set([...voyage.visited, system])];
  voyage.flight = arrive(surroundingsOf(voyage).locale, voyage.workings, day);
  placeCraft(voyage, { x: 0, y: 0 });
  playVoyage(voyage, { type: "land" });
  return { voyage, site };
}

/** The miner plays the linked frame until it has reached that depth, or its game has ended. */
export function driveDown(
  { delves },
  depth,
  play = (command) => drive(linkedFrame(delves), command),
) {
  const frame = linkedFrame(delves);
  const miner = new Miner();
  for (let events = []; !resultFor(frame) && deepestFor(frame) < depth; )
    events = play(miner.next(MINES.viewOf(stateOf(frame)), events));
}

/** Gives the linked frame in a mine every level that there is. */
export function strengthen({ delves }) {
  Object.assign(delves.frames.mines.progress.hero, {
    level: TOP_LEVEL,
    health: fullHealthAt(TOP_LEVEL),
  });
}

/** Has the linked frame in a vault go below the prize, and come back to climb out with it. */
export function winVault({ delves }) {
  const frame = delves.frames.vault;
  const { hero, trail } = frame.progress;
  const prize = packOf(frame.tape.setup.pack).items.find((kind) => kind.class === "prize");
  trail.push({ ...trail[0], depth: 27 });
  hero.inventory.push({ ...hero.inventory[0], kind: prize.id, letter: "z", slot: null });
  Object.assign(hero, pointOf(frame.progress.floor.stairs.find(({ up }) => up)));
  drive(frame, { type: "ascend" });
}

/** Has the linked frame in a vault reach the sixteenth depth, and kill a foe that is brought to it. */
export function slayFoe({ delves }) {
  const frame = delves.frames.vault;
  const { hero, trail, floor } = frame.progress;
  const foe = packOf(frame.tape.setup.pack).creatures.find(({ isFoe }) => isFoe);
  const step = Object.values(DIRECTIONS).find((way) => isOpen(floor, plus(hero, way)));
  trail.push({ branch: "d", depth: 16 });
  hero.accuracy = 1000;
  floor.creatures = [
    { ...floor.creatures[0], ...plus(hero, step), kind: foe.name, health: 1, armour: 0 },
  ];
  for (let blows = 0; blows < 10; blows++) drive(frame, { type: "step", step });
}
