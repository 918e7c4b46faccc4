/** Turning a template's steps into objectives that name real places, wrecks and events. */

import type { Step } from "../../content/contracts/template.ts";
import { delvesIn } from "../../world/delves/sites.ts";
import type { Keepsake } from "../../world/gear/item.ts";
import { rollName } from "../../world/names/name.ts";
import { skyEvents } from "../../world/sky/events.ts";
import type { SkyEvent } from "../../world/sky/types.ts";
import type { Place } from "../../world/space/types.ts";
import { placeAt, type Spot } from "../voyage/spot.ts";
import { findDen, rollQuarry } from "./dens.ts";
import { type Draft, isFresh, LONGEST_WAIT_DAYS, lateArrivalIn, pickSystem } from "./draft.ts";
import { findLanding } from "./havens.ts";
import { rollOrder } from "./orders.ts";
import type { Load, Objective, Person, Task } from "./state.ts";

type Under<Rule extends Step["rule"]> = Extract<Step, { rule: Rule }>;

/** None, if the dice found nothing that would do. */
export function cast(draft: Draft, step: Step): Objective[] {
  switch (step.rule) {
    case "fetch":
    case "slay":
    case "rescue":
      return castInDen(draft, step);
    case "deliver":
      return castDelivery(draft, step);
    case "supply": {
      const order = rollOrder(draft, step);
      return order ? [objective(order, draft.origin)] : [];
    }
    case "survey":
      return castSurvey(draft, step);
    case "witness":
      return castWitness(draft, step);
    case "sound":
      return castSounding(draft, step);
  }
}

export function rollPerson({ dice, people }: Draft): Person {
  return { name: rollName(dice, people, "person"), people };
}

function objective(task: Task, at: Spot, lastDay: number | null = null): Objective {
  return { ...task, at, lastDay, isDone: false };
}

function keepsake({ id, objectives }: Draft, kind: Keepsake["kind"], title: string): Keepsake {
  return { category: "keepsake", kind, title, tag: `${id}/${objectives.length}` };
}

function castInDen(draft: Draft, step: Under<"fetch" | "slay" | "rescue">): Objective[] {
  const { dice, people, held } = draft;
  const found = findDen(draft, step.from);
  if (!found) return [];
  const { den, at, lastDay } = found;
  if (step.rule === "slay")
    return [objective({ rule: "slay", den, ...rollQuarry(dice, den) }, at, lastDay)];
  if (step.rule === "rescue") {
    const person = rollPerson(draft);
    held.push({ type: "passenger", person });
    return [objective({ rule: "rescue", den, person }, at, lastDay)];
  }
  const title =
    step.thing === "relic" ? rollName(dice, people, "artifact") : `the log of the ${den.name}`;
  const item = keepsake(draft, step.thing, title);
  held.push({ type: "keepsake", item });
  return [objective({ rule: "fetch", den, item, isHidden: step.isHidden ?? false }, at, lastDay)];
}

function castDelivery(draft: Draft, step: Under<"deliver">): Objective[] {
  const home = { at: draft.origin, lastDay: null, festival: null };
  const landing = step.to === "client" ? home : findLanding(draft, step.to);
  if (!landing) return [];
  const { at, lastDay, festival } = landing;
  return loadsFor(draft, step.load, placeAt(draft.seed, at)).map((load) =>
    objective({ rule: "deliver", load, festival }, at, lastDay),
  );
}

function loadsFor(draft: Draft, load: Under<"deliver">["load"], to: Place): Load[] {
  if (load === "held") return draft.held.splice(0);
  if (load === "parcel") {
    const item = keepsake(draft, "parcel", `the parcel for ${to.city ?? to.name}`);
    return [{ type: "keepsake", item }];
  }
  // A passenger is still with you, should a later step bring them back.
  const passenger: Load = { type: "passenger", person: rollPerson(draft) };
  draft.held.push(passenger);
  return [passenger];
}

function castSurvey(draft: Draft, step: Under<"survey">): Objective[] {
  const system = pickSystem(draft, step.of);
  if (!system) return [];
  const worlds = system.places.filter(({ world, id }) => world && id !== system.edge);
  if (worlds.length < step.worlds.min) return [];
  return draft.dice
    .shuffled(worlds)
    .slice(0, draft.dice.roll(step.worlds))
    .map(({ id }) => objective({ rule: "survey" }, { system: system.n, place: id }));
}

function castSounding(draft: Draft, step: Under<"sound">): Objective[] {
  const mineIn = ({ n }: { n: number }) =>
    delvesIn(draft.seed, n).find(({ game }) => game === "mines");
  const mined = pickSystem(draft, step.mine, (site) => mineIn(site) !== undefined);
  const mine = mined && mineIn(mined);
  if (!mine) return [];
  const { name, system, place } = mine;
  const depth = draft.dice.roll(step.depth);
  return [objective({ rule: "sound", mine: name, depth }, { system, place })];
}

/** From a moon if it can be, and otherwise from a planet. */
function castWitness(draft: Draft, step: Under<"witness">): Objective[] {
  const system = pickSystem(draft, step.from);
  if (!system) return [];
  const arrival = lateArrivalIn(draft, system);
  const spotOf = ({ seenFrom }: SkyEvent) => ({ system: system.n, place: seenFrom });
  const meetings = skyEvents(system, arrival, arrival + LONGEST_WAIT_DAYS)
    .filter(({ type }) => type === "conjunction" || type === "alignment")
    .filter((event) => isFresh(draft, spotOf(event)));
  const seenFromA = (type: Place["type"]) =>
    draft.dice.pickIfAny(
      meetings.filter((event) => placeAt(draft.seed, spotOf(event)).type === type),
    );
  const event = seenFromA("moon") ?? seenFromA("planet");
  if (!event) return [];
  return [objective({ rule: "witness", event: event.id }, spotOf(event), Math.floor(event.day))];
}
