/** What a contract, and the places and things in it, are called. */

import { THEME } from "../../../art/theme.ts";
import type { TemplateKind } from "../../../content/contracts/templates.ts";
import { SALVAGE } from "../../../content/goods.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import { ORES } from "../../../content/ores.ts";
import { PEOPLES, type People } from "../../../content/peoples.ts";
import type { Seed } from "../../../core/seed.ts";
import { type Span, span } from "../../../core/spans.ts";
import { capitalised, counted, listed, withArticle } from "../../../core/words.ts";
import type { Order } from "../../../game/contracts/orders.ts";
import type { Contract, Den, Objective } from "../../../game/contracts/state.ts";
import { placeAt, type Spot } from "../../../game/voyage/spot.ts";
import type { Keepsake } from "../../../world/gear/item.ts";
import { skyEventById } from "../../../world/sky/events.ts";
import { eventClause } from "../../../world/sky/names.ts";
import { galaxyOf } from "../../../world/space/galaxy.ts";
import { systemOf } from "../../../world/space/system.ts";
import { theShip } from "../characters.ts";
import { dayWords } from "../days.ts";

export const CONTRACT_COLOUR = 0xff9ad0;
export const CONTRACT_SIGN = span("§", CONTRACT_COLOUR);

/** What a contract's phrases can name. Those that a template has no use for are left out. */
export type Facts = Readonly<Record<string, string>>;

const HEADLINES: Readonly<Record<TemplateKind, string>> = {
  parcel: "Parcel to {place}",
  dash: "Dash to {place}",
  curio: "A box for {place}",
  round: "Mail via {place}",
  ore: "{goods}",
  salvage: "{goods}",
  relic: "{title}",
  bounty: "Kill {quarry}",
  rescue: "Find {person}",
  pilgrim: "Pilgrim to {place}",
  survey: "Survey {system}",
  witness: "Vigil at {place}",
  dig: "{title}",
  sounding: "Down {mine}",
  inquest: "Two logs from {system}",
  envoy: "Envoy to {place}",
};

export function headlineOf(seed: Seed, contract: Contract): string {
  return fillIn(HEADLINES[contract.template], factsOf(seed, contract));
}

/** Puts facts for the names in braces, with a capital wherever one begins a sentence. */
export function fillIn(phrase: string, facts: Facts): string {
  return phrase.replace(/\{(\w+)\}/g, (_, name: string, at: number) => {
    const fact = facts[name];
    if (fact === undefined) throw new Error(`Nothing is known of {${name}} for "${phrase}"`);
    return /(^|[.?!] )$/.test(phrase.slice(0, at)) ? capitalised(fact) : fact;
  });
}

export function factsOf(seed: Seed, contract: Contract): Facts {
  const { objectives, origin, pay, dueDay } = contract;
  const first = objectives[0] as Objective;
  const dens = objectives.flatMap((each) => ("den" in each && each.den ? denName(each.den) : []));
  const at = first.rule === "supply" ? first.source : first.at;
  return {
    pay: counted(pay, "credit"),
    due: dayWords(dueDay),
    home: portName(seed, origin),
    place: first.rule === "deliver" ? portName(seed, at) : placeAt(seed, at).name,
    places: listed(objectives.map((each) => portName(seed, each.at))),
    system: systemName(seed, at.system),
    ...(dens[0] && { den: dens[0], dens: listed(dens) }),
    ...(first.lastDay !== null && { day: dayWords(first.lastDay) }),
    ...particularsOf(seed, first),
  };
}

function particularsOf(seed: Seed, objective: Objective): Facts {
  switch (objective.rule) {
    case "fetch":
      return { thing: thingName(objective.item), title: objective.item.title };
    case "slay":
      return { quarry: objective.name, beast: withArticle(MONSTERS[objective.kind].name) };
    case "rescue":
      return { person: objective.person.name };
    case "deliver": {
      const { load, festival } = objective;
      if (load.type === "keepsake") return {};
      return { person: load.person.name, ...(festival && { festival }) };
    }
    case "supply":
      return { goods: goodsName(objective) };
    case "sound":
      return { mine: objective.mine, depth: `depth\u00a0${objective.depth}` };
    case "survey":
      return {};
    case "witness":
      return { event: eventName(seed, objective) };
  }
}

/** A clause: "Vael meets Oss in the Ladle". */
export function eventName(seed: Seed, { event, at }: Objective & { rule: "witness" }): string {
  const found = skyEventById(seed, event);
  return found ? eventClause(systemOf(seed, at.system), found) : "the planets meet";
}

export function goodsName({ lot, count }: Pick<Order, "lot" | "count">): string {
  if (lot.type === "ore") return `${counted(count, "ton")} of ${ORES[lot.kind].name}`;
  const { name } = SALVAGE[lot.kind];
  return count === 1 ? withArticle(name) : counted(count, name);
}

/** "the Promise of Laheer", but "Cousin Sib's Chance". */
export function thingName({ title }: Keepsake): string {
  return /^the |^(?:(?! of ).)*(?:'s|s') /i.test(title) ? title : `the ${title}`;
}

export function denName({ name }: Den): string {
  return theShip(name);
}

export function systemName(seed: Seed, n: number): string {
  return galaxyOf(seed).systems[n - 1]?.name ?? "somewhere";
}

/** A world with a city goes by the city's name, when people speak of going there. */
export function portName(seed: Seed, spot: Spot): string {
  const { city, name } = placeAt(seed, spot);
  return city ?? name;
}

/** As the maps name it, and with its system if that isn't system `from`. */
export function spotName(seed: Seed, spot: Spot, from: number): string {
  const { name } = placeAt(seed, spot);
  return spot.system === from ? name : `${name} (${systemName(seed, spot.system)} system)`;
}

export function peopleSpan(people: People): Span {
  return span(PEOPLES[people].name, PEOPLES[people].colour);
}

/** "+10", "−6". */
export function changeSpan(by: number): Span {
  return by < 0 ? span(`−${-by}`, THEME.danger) : span(`+${by}`, THEME.good);
}

/** "12", "−4". */
export function standingText(standing: number): string {
  return String(standing).replace("-", "−");
}
