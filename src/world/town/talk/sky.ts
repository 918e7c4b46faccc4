/** Talk of the festival or fast that a city is keeping, or of one that is coming. */
import { SKY_TALK } from "../../../content/town/talk/sky.ts";
import { grouped } from "../../../core/words.ts";
import { tradersAt, wantedName } from "../../fair/traders.ts";
import { type Facts, spelt } from "../../phrases.ts";
import { eventClause, factsOf } from "../../sky/names.ts";
import { type Observance, observanceAt, observancesIn } from "../../sky/observances.ts";
import { galaxyOf } from "../../space/galaxy.ts";
import { neighboursOf } from "../../space/routes.ts";
import { placeIn, systemOf } from "../../space/system.ts";
import type { StarSystem } from "../../space/types.ts";
import { deal } from "./decks.ts";
import type { Setting } from "./setting.ts";

/** During an observance, one conversation in so many is of something else. */
const RESPITE_EVERY = 3;
/** One in so many is of what is coming. It is always one of those others. */
const COMING_EVERY = 6;
const COMING_DAYS = 45;

/** Undefined if this conversation, the `nth` in the city, is about something else. */
export function skyTalk(setting: Setting, nth: number): string | undefined {
  const { system, place, day } = setting;
  const kept = observanceAt(system, place, day);
  if (kept && nth % RESPITE_EVERY !== RESPITE_EVERY - 1) {
    const turn = nth - Math.floor(nth / RESPITE_EVERY);
    return remark(setting, kept.kind, turn, observanceFacts(system, kept, turn));
  }
  const isTime = nth % COMING_EVERY === COMING_EVERY - 1;
  return isTime ? comingTalk(setting, Math.floor(nth / COMING_EVERY)) : undefined;
}

/** This system and its neighbours take turns, and this one stands in for any with nothing to tell. */
function comingTalk(setting: Setting, turn: number): string | undefined {
  const { system: here, day } = setting;
  const neighbours = neighboursOf(galaxyOf(here.seed), here.n);
  const n = turn % 2 === 0 ? here.n : (neighbours[(turn >> 1) % neighbours.length] ?? here.n);
  for (const system of [systemOf(here.seed, n), here]) {
    const next = observancesIn(system, day, day + COMING_DAYS).find((each) => each.firstDay > day);
    if (!next) continue;
    const days = next.firstDay - Math.floor(day);
    return remark(setting, "coming", turn, {
      ...observanceFacts(system, next, turn),
      city: placeIn(system, next.place)?.city ?? undefined,
      where: system.n === here.n ? "" : ` in the ${system.name} system`,
      when: days === 1 ? "tomorrow" : `in ${spelt(days, "day")}`,
    });
  }
  return undefined;
}

function observanceFacts(system: StarSystem, observance: Observance, turn: number): Facts {
  const { event, people, name, kind, lastDay } = observance;
  const { a, b, sign } = factsOf(system, event, people);
  const wanted = tradersAt(system.seed, observance)
    .flatMap(({ wares }) => wares)
    .flatMap((ware) => (ware.type === "wanted" ? [wantedName(ware.lot)] : []));
  const last = `day ${grouped(lastDay)}`;
  const clause = eventClause(system, event);
  return { a, b, sign, name, kind, last, event: clause, wanted: wanted[turn % wanted.length] };
}

function remark(
  { town }: Setting,
  deck: Observance["kind"] | "coming",
  turn: number,
  facts: Facts,
): string {
  return deal(town, { name: deck, lines: SKY_TALK[town.people][deck], turn }, facts);
}
