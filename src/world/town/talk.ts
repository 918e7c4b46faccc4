/**
 * What people say in a city. Lines are dealt from decks that each city shuffles once, and `nth`, the
 * number of conversations had there so far, says how far down them to go.
 */
import { BUILDINGS, SHOPS } from "../../content/town/buildings.ts";
import type { Role } from "../../content/town/roles.ts";
import { TALK } from "../../content/town/talk.ts";
import type { Point } from "../../core/geometry.ts";
import { isNameIn } from "../../core/tables.ts";
import { definite, spoken } from "../phrases.ts";
import { townDice } from "./dice.ts";
import { bearing, roughly } from "./talk/bearings.ts";
import { circumstancesOf } from "./talk/circumstances.ts";
import { type Deck, deal } from "./talk/decks.ts";
import { factsOf } from "./talk/facts.ts";
import type { Setting } from "./talk/setting.ts";
import type { Building, Quarter, Town } from "./types.ts";

interface Speaker {
  role: Role;
  quarter?: Quarter | undefined;
  building?: Building | undefined;
}

/**
 * One conversation in so many is about the speaker's work, or their quarter. The more often a kind of
 * speaker is met, the longer their few lines have to last.
 */
const WORK_EVERY = { ruler: 1, indoors: 2, outdoors: 3 };
const QUARTER_EVERY = 7;

export function smallTalk(setting: Setting, speaker: Speaker, nth: number): string {
  const { town } = setting;
  const deck =
    workDeck(town, speaker, nth) ?? quarterDeck(town, speaker, nth) ?? newsDeck(setting, nth);
  const here = speaker.quarter && spoken(speaker.quarter.name);
  return deal(town, deck, { ...factsOf(setting, townDice(town, `talk/facts/${nth}`)), here });
}

/** The way to a shop's door, as the crow flies. */
export function directions(town: Town, from: Point, shop: Building, nth: number): string {
  const { way, metres } = bearing(from, shop.door);
  const deck = { name: "directions", lines: TALK[town.people].directions, turn: nth };
  return deal(town, deck, {
    shop: definite(shop.name),
    trade: BUILDINGS[shop.kind].name,
    quarter: spoken(shop.quarter),
    way,
    distance: roughly(metres),
  });
}

/** What a shop's keeper says as you come to the counter. */
export function greeting(town: Town, { id, kind, name }: Building, nth: number): string {
  if (!isNameIn(SHOPS, kind)) throw new RangeError(`${name} has no counter`);
  const lines = TALK[town.people].greetings[kind];
  return deal(town, { name: `greetings/${id}`, lines, turn: nth }, {});
}

function workDeck({ people }: Town, { role, building }: Speaker, nth: number): Deck | undefined {
  const whereabouts = building ? "indoors" : "outdoors";
  const every = WORK_EVERY[role === "ruler" ? role : whereabouts];
  if (role === "passer-by" || nth % every !== 0) return undefined;
  const { roles, buildings } = TALK[people];
  const lines = [...roles[role], ...(building ? buildings[building.kind] : [])];
  return { name: `roles/${role}`, lines, turn: nth / every };
}

function quarterDeck(
  { people }: Town,
  { quarter, building }: Speaker,
  nth: number,
): Deck | undefined {
  // Work has the first conversation, so the quarter has the second.
  if (!quarter || building || nth % QUARTER_EVERY !== 1) return undefined;
  const lines = TALK[people].quarters[quarter.kind];
  return { name: `quarters/${quarter.kind}`, lines, turn: Math.floor(nth / QUARTER_EVERY) };
}

function newsDeck(setting: Setting, nth: number): Deck {
  const { sayings, facts, circumstances } = TALK[setting.town.people];
  const remarks = Object.values(circumstances).flat();
  const apt = new Set(circumstancesOf(setting).flatMap((name) => circumstances[name]));
  const untrue = new Set(remarks.filter((line) => !apt.has(line)));
  return { name: "news", lines: [...sayings, ...facts, ...remarks], turn: nth, untrue };
}
