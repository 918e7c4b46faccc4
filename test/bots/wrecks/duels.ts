/** One plain weapon against one kind of monster, by the rules, in a bare room. */
import { ALL_MONSTERS } from "../../../src/content/monsters.ts";
import { ALL_WEAPONS } from "../../../src/content/weapons.ts";
import { Dice } from "../../../src/core/dice.ts";
import { pointOf } from "../../../src/core/geometry.ts";
import { sumOf } from "../../../src/core/numbers.ts";
import { shotAt } from "../../../src/game/crawl/attacks.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { oddsOf } from "../../../src/game/crawl/shooting.ts";
import { MAX_HEALTH } from "../../../src/game/crawl/state.ts";
import { canTouch } from "../../../src/game/crawl/terrain.ts";
import { lookAround, monstersInSight } from "../../../src/game/crawl/vision.ts";
import { readyWeapon } from "../../../src/game/items/gear.ts";
import { handOf, roundsLeft } from "../../../src/world/gear/weapon.ts";
import { crawlOf, weapon } from "../../game/crawl/fixture.ts";
import { charge, dodge, WORTH_A_SHOT } from "./fighting.ts";

/** Each monster has just woken, as it would have on your coming into the room. */
const SETTINGS = {
  "across a room": `
    ###########
    #.........#
    #.@.....1.#
    #.........#
    ###########`,
  "at arm's length": `
    #########
    #.......#
    #..@1...#
    #.......#
    #########`,
  "three at once": `
    #########
    #....1..#
    #..@..1.#
    #....1..#
    #########`,
};

export const MATCHES = Object.keys(SETTINGS).flatMap((setting) =>
  ALL_MONSTERS.map((monster) => ({ setting, monster })),
);

/** A fight's cost is the health lost, and this much for each turn, in which others may arrive. */
const TURN_COST = 0.25;
/** A fight that isn't won by now is as bad as a death. */
const MOST_TURNS = 24;
const DEFEAT = MAX_HEALTH + MOST_TURNS * TURN_COST;

/** What each match costs each kind of weapon, with one roll of the dice. */
export function duelAll(seed, matches = MATCHES) {
  const costsOf = (kind) => matches.map((match) => duel(seed, kind, match));
  return Object.fromEntries(ALL_WEAPONS.map((kind) => [kind, costsOf(kind)]));
}

function duel(seed, kind, { setting, monster }) {
  const crawl = crawlOf(SETTINGS[setting], { cast: [monster], using: [weapon(kind)] });
  crawl.dice = Dice.at(seed, `bot/duel/${setting}/${monster}`).state();
  for (const each of crawl.monsters) each.awareness = "stirring";
  while (crawl.turn < MOST_TURNS && crawl.player.health > 0) {
    const monsters = monstersInSight(crawl, lookAround(crawl));
    const isOver = crawl.monsters.every(({ awareness }) => awareness === "fallen");
    if (isOver) return MAX_HEALTH - crawl.player.health + crawl.turn * TURN_COST;
    const before = crawl.turn;
    play(crawl, dodge(crawl, monsters) ?? attack(crawl, kind, monsters) ?? { type: "wait" });
    if (crawl.turn === before) play(crawl, { type: "wait" });
  }
  return DEFEAT;
}

/** With that weapon alone, even where the other hand would do better. */
function attack(crawl, kind, monsters) {
  const [nearest] = monsters;
  if (!nearest || handOf(kind) === "melee") return charge(crawl, monsters);
  if (roundsLeft(readyWeapon(crawl.gear, "gun")) === 0) return { type: "reload" };
  const isWorthIt = oddsOf(crawl, shotAt(crawl, nearest)).any >= WORTH_A_SHOT;
  if (isWorthIt || canTouch(crawl, crawl.player, nearest))
    return { type: "fire", at: pointOf(nearest) };
  return charge(crawl, monsters);
}

/** To count as better than another, a kind must cost less by this much, and by this share. */
const EDGE = { cost: 0.5, share: 0.1 };

/**
 * From many rolls of `duelAll`, how each kind stands among those of its hand: its mean cost, the
 * matches that it alone is cheapest in, and a kind that it is nowhere better than, if there is one.
 */
export function standings(rolls, matches = MATCHES) {
  const meansOf = (kind) =>
    matches.map((_, match) => sumOf(rolls, (roll) => roll[kind][match]) / rolls.length);
  const costs = Object.fromEntries(ALL_WEAPONS.map((kind) => [kind, meansOf(kind)]));
  const hasEdge = (kind, rival) =>
    costs[kind].some((cost, match) => {
      const theirs = costs[rival][match];
      return theirs - cost >= Math.max(EDGE.cost, theirs * EDGE.share);
    });
  return ALL_WEAPONS.map((kind) => {
    const rivals = ALL_WEAPONS.filter((other) => other !== kind && handOf(other) === handOf(kind));
    const isBest = (match) => rivals.every((rival) => costs[kind][match] < costs[rival][match]);
    return {
      kind,
      cost: sumOf(costs[kind], (cost) => cost) / matches.length,
      bestIn: matches.filter((_, match) => isBest(match)),
      outclassedBy: rivals.find((rival) => !hasEdge(kind, rival)),
    };
  });
}
