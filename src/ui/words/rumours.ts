/** Rumours, in the words of whoever told them, and in brief. */
import { THEME } from "../../art/theme.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { ORES } from "../../content/ores.ts";
import { GOSSIP } from "../../content/rumours.ts";
import { Dice } from "../../core/dice.ts";
import type { Seed } from "../../core/seed.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { counted, grouped, withArticle } from "../../core/words.ts";
import type { Aboard, Fact, Rumour } from "../../game/trade/rumours.ts";
import { beaconById } from "../../world/space/beacons.ts";
import { galaxyOf } from "../../world/space/galaxy.ts";
import { placeIn, systemOf } from "../../world/space/system.ts";
import type { Site } from "../../world/space/types.ts";
import { dayName } from "./days.ts";

const SPEECH = 0xe4d2b0;
const PLACE = 0x8cdcff;
const NOUNS = {
  artifacts: "artifact",
  relics: "relic",
  medpatches: "medpatch",
  monsters: "monster",
};

/** "2 artifacts", "a bilge-hound", "a good 400 in salvage". */
export function aboardPhrase({ what, amount, monster }: Aboard): string {
  if (what === "salvage") return `a good ${grouped(amount)} in salvage`;
  const noun = monster ? MONSTERS[monster].name : NOUNS[what];
  return amount === 1 ? withArticle(noun) : counted(amount, noun);
}

export function speech(text: string): Line {
  return [span(`“${text}”`, SPEECH)];
}

/** The same words every time, with the facts picked out. */
export function tellRumour(seed: Seed, rumour: Rumour): Line {
  const names = namesIn(seed, rumour.fact);
  // Splitting on a captured group leaves the names of the gaps at the odd positions.
  return `“${patternOf(seed, rumour)}”`
    .split(/\{(\w+)\}/)
    .map((piece, position) => (position % 2 === 1 && names[piece]) || span(piece, SPEECH));
}

/** What a rumour's gaps are filled with. */
export function namesIn(seed: Seed, fact: Fact): Partial<Record<string, Span>> {
  const site = siteOf(seed, fact);
  const system = span(site?.name ?? "somewhere", PLACE);
  const placeSpan = (id = "") => {
    const place = site && placeIn(systemOf(seed, site.n), id);
    return span(place?.name ?? "somewhere", PLACE);
  };
  if (fact.type === "system") return { system };
  if (fact.type === "ore") {
    const { name, colour } = ORES[fact.ore];
    const price = span(grouped(fact.price), THEME.money);
    return { system, place: placeSpan(fact.place), ore: span(name, colour), price };
  }
  const beacon = beaconById(seed, fact.id);
  return {
    system,
    place: placeSpan(beacon?.place),
    ship: span(beacon?.name ?? "wreck", THEME.bright),
    aboard: span(aboardPhrase(fact.aboard), fact.aboard.monster ? THEME.warning : THEME.good),
    day: span(dayName(fact.lastDay).toLowerCase(), THEME.bright),
  };
}

export function siteOf(seed: Seed, { system }: Fact): Site | undefined {
  return galaxyOf(seed).systems[system - 1];
}

function patternOf(seed: Seed, { fact, teller }: Rumour): string {
  const gossip = GOSSIP[teller];
  const diceFor = (subject: string) => Dice.at(seed, `system/${fact.system}/gossip/${subject}`);
  if (fact.type === "ore") return diceFor(fact.ore).pick(gossip.ore);
  if (fact.type === "wreck") {
    const dice = diceFor(fact.id);
    const parts = [
      gossip.wreck,
      fact.aboard.monster ? gossip.menace : gossip.treasure,
      gossip.failing,
    ];
    return parts.map((patterns) => dice.pick(patterns)).join(" ");
  }
  const { kind = "desolate", sellsFuel = false } = siteOf(seed, fact) ?? {};
  const verdict = diceFor("kind").pick(gossip.systems[kind === "seat" ? "settled" : kind]);
  return sellsFuel ? verdict : `${verdict} No fuel is sold there.`;
}
