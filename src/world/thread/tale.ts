/** A universe's Great Orrery: who made it, where its pieces lie, and what leads to each. */
import { ALL_PEOPLES, PEOPLES, type People } from "../../content/peoples.ts";
import { CLUES, DOORS, KENNINGS } from "../../content/thread/clues.ts";
import { CUSTOMS, type Custom } from "../../content/thread/keepers.ts";
import { MOTIVES, SCATTERINGS, TRADES } from "../../content/thread/maker.ts";
import { ALL_PARTS, PARTS, type Part } from "../../content/thread/parts.ts";
import { Dice } from "../../core/dice.ts";
import { finished, Gradual, type Steps } from "../../core/gradual.ts";
import type { Seed } from "../../core/seed.ts";
import { grouped, withArticle } from "../../core/words.ts";
import { genderOf } from "../names/gender.ts";
import { rollName } from "../names/name.ts";
import { filled } from "../phrases.ts";
import { bearingOf } from "../sky/longitudes.ts";
import { signAt } from "../sky/signs.ts";
import type { Constellation } from "../sky/types.ts";
import { galaxyOf } from "../space/galaxy.ts";
import { knownPlace, systemOf } from "../space/system.ts";
import { pointAtStar, pointAtWorld, signWith } from "./bearings.ts";
import { routeOf, type Stop } from "./route.ts";
import type { Keeper, Maker, Piece, Tale } from "./types.ts";

const PRICE = { min: 12, max: 20, step: 50 };

const PRONOUNS = { feminine: { she: "she", her: "her" }, masculine: { she: "he", her: "his" } };

const recent = new Gradual<Tale>(8);

/** The trail starts at the seat of `home`. The maker and the keepers are the same for everyone. */
export function taleOf(seed: Seed, home: People): Tale {
  return finished(prepareTale(seed, home));
}

/** The same, as work ahead. */
export function prepareTale(seed: Seed, home: People): Steps<Tale> {
  return recent.prepare(`${seed}/${home}`, function* () {
    const maker = makerOf(seed);
    const stops = yield* routeOf(Dice.at(seed, `thread/route/${home}`), galaxyOf(seed), home);
    const pieces: Piece[] = [];
    for (const [at, stop] of stops.entries()) {
      yield;
      pieces.push(pieceAt(seed, maker, stop, stops[at - 1]));
    }
    return { maker, pieces };
  });
}

function makerOf(seed: Seed): Maker {
  const dice = Dice.at(seed, "thread/maker");
  const people = dice.pick(ALL_PEOPLES);
  const name = rollName(dice, people, "person");
  const byChance = dice.chance(0.5) ? "feminine" : "masculine";
  const pronouns = PRONOUNS[genderOf(name, people) ?? byChance];
  const { why, lastWords } = dice.pick(MOTIVES);
  const trade = withArticle(`${PEOPLES[people].name} ${dice.pick(TRADES)}`);
  const story = `{maker}, ${trade}, made the Great Orrery. ${why} ${dice.pick(SCATTERINGS)}`;
  return { name, lastWords, story: filled(story, { maker: name, ...pronouns }) };
}

function pieceAt(seed: Seed, maker: Maker, stop: Stop, before: Stop | undefined): Piece {
  const holder = stop.type === "seat" ? stop.people : stop.type;
  const holders = Dice.at(seed, "thread/parts").shuffled([...ALL_PEOPLES, "graveyard", "ruin"]);
  const part = ALL_PARTS[holders.indexOf(holder)] as Part;
  const dice = Dice.at(seed, `thread/piece/${holder}`);
  const title = dice.pick(PARTS[part].titles);
  const system = systemOf(seed, stop.system);
  const piece = { part, title, system: system.n };

  if (stop.type === "seat") {
    const keeper = keeperOf(dice, customsOf(seed)[stop.people], stop.people, maker, title);
    const from = systemOf(seed, before?.system ?? system.n);
    const facts = {
      piece: title,
      folk: dice.pick(KENNINGS[stop.people]),
      door: DOORS[keeper.venue],
    };
    const way = { from: from.name, sign: signAt(from, bearingOf(from, system)).name };
    const clue = filled(dice.pick<string>(before ? CLUES.seat : CLUES.first), { ...facts, ...way });
    return { ...piece, type: "seat", place: system.capital ?? system.edge, keeper, clue };
  }

  const sky = systemOf(seed, stop.anchor);
  const sign = signWith(sky, system.n) as Constellation;
  const star = pointAtStar(dice, sky, sign, system);
  const facts = { piece: title, from: sky.name, sign: sign.name, star };
  const starred = { ...piece, sky: { system: sky.n, sign } };
  if (stop.type === "graveyard")
    return { ...starred, type: "graveyard", clue: filled(dice.pick(CLUES.graveyard), facts) };
  const world = pointAtWorld(system, knownPlace(system, stop.place));
  const clue = filled(dice.pick(CLUES.ruin), { ...facts, world });
  return { ...starred, type: "ruin", place: stop.place, clue };
}

/** No two peoples have the same way. */
function customsOf(seed: Seed): Record<People, Custom> {
  const dice = Dice.at(seed, "thread/customs");
  for (;;) {
    const dealt = ALL_PEOPLES.map((people) => [people, dice.pick(CUSTOMS[people])] as const);
    if (new Set(dealt.map(([, { way }]) => way)).size === dealt.length)
      return Object.fromEntries(dealt) as Record<People, Custom>;
  }
}

function keeperOf(dice: Dice, custom: Custom, people: People, maker: Maker, piece: string): Keeper {
  const { way, venue, role, asks, grants, tokens } = custom;
  const price = way === "price" ? dice.roll(PRICE) * PRICE.step : 0;
  const token = tokens ? dice.pick(tokens) : "";
  const facts = { piece, token, maker: maker.name, price: grouped(price) };
  const words = { asks: filled(dice.pick(asks), facts), grants: dice.pick(grants) };
  return {
    way,
    venue,
    role,
    people,
    price,
    token,
    name: rollName(dice, people, "person"),
    ...words,
  };
}
