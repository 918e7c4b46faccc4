/** A contract in plain words: what is to be done, by which way, and what hangs on it. */

import { THEME } from "../../../art/theme.ts";
import { TEMPLATES } from "../../../content/contracts/templates.ts";
import { MINE_TERMS } from "../../../content/delves.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import type { Seed } from "../../../core/seed.ts";
import { type Line, type Span, span } from "../../../core/spans.ts";
import { counted, withArticle } from "../../../core/words.ts";
import { standingLostBy } from "../../../game/contracts/closing.ts";
import type { Leg, Plan, Stop } from "../../../game/contracts/plan.ts";
import type { Contract, Den, Objective } from "../../../game/contracts/state.ts";
import { placeAt, type Spot } from "../../../game/voyage/spot.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Row } from "../../widgets/report.ts";
import { dayWords } from "../days.ts";
import { dangerSpan } from "../labels.ts";
import { creditsSpan } from "../money.ts";
import { duration } from "../time.ts";
import {
  changeSpan,
  denName,
  eventName,
  goodsName,
  peopleSpan,
  spotName,
  systemName,
  thingName,
} from "./names.ts";

const TO_DO = span("○", THEME.key);
const DONE = span("●", THEME.good);

/** A row for each objective, and then whatever else there is to know. */
export function taskRows(voyage: Voyage, { objectives, template }: Contract): Row[] {
  const rows = objectives.map((objective): Row => {
    const task = taskOf(voyage, objective);
    if (objective.isDone) return { sign: DONE, label: [span(task, THEME.label)], value: "done" };
    return { sign: TO_DO, label: task, value: "" };
  });
  const note = (text: string): Row => ({ label: text, value: "" });
  const { isAnyOrder, isOpenable } = TEMPLATES[template];
  if (isAnyOrder) rows.push(note("Make the calls in any order."));
  if (isOpenable) rows.push(note("Or break the seal, from your journal, and keep what is inside."));
  return rows;
}

function taskOf({ seed, whereabouts }: Voyage, objective: Objective): string {
  const name = (spot: Spot) => spotName(seed, spot, whereabouts.system);
  const where = name(objective.at);
  const day = dayWords(objective.lastDay ?? 0);
  const inside = (den: Den) =>
    `${denName(den)}, at ${where}${den.wreckId ? `. Its beacon lasts through ${day}` : ""}`;
  switch (objective.rule) {
    case "fetch": {
      const hint = objective.isHidden ? " Search the walls for a secret door." : "";
      const isLog = objective.item.kind === "records";
      return `Fetch ${isLog ? "the log" : thingName(objective.item)} from ${inside(objective.den)}.${hint}`;
    }
    case "slay": {
      const beast = withArticle(MONSTERS[objective.kind].name);
      return `Kill ${objective.name}, ${beast}, aboard ${inside(objective.den)}.`;
    }
    case "rescue":
      return `Lead ${objective.person.name} alive out of ${inside(objective.den)}.`;
    case "deliver": {
      const { city } = placeAt(seed, objective.at);
      const festival = objective.festival ? `, for ${objective.festival}` : "";
      return `Take ${loadName(objective)} to ${city ? `${city}, on ` : ""}${where}${festival}.`;
    }
    case "supply": {
      const { den, source } = objective;
      const found = den ? `aboard ${denName(den)}, at` : "in the rocks at";
      return `Bring ${goodsName(objective)} to ${where}. You will find enough ${found} ${name(source)}.`;
    }
    case "sound":
      return `Hire a new frame, for ${counted(MINE_TERMS.fee, "credit")}, and take it to depth ${objective.depth} of ${objective.mine}, on ${where}. It need not come back.`;
    case "survey":
      return `Reach the orbit of ${where}.`;
    case "witness":
      return `Be at ${where} on ${day}, when ${eventName(seed, objective)}.`;
  }
}

export function loadName({ load }: Objective & { rule: "deliver" }): string {
  if (load.type === "passenger") return load.person.name;
  return load.item.kind === "parcel" ? "the parcel" : thingName(load.item);
}

/** Each move and what it takes, and then the fuel and the danger of the whole. */
export function routeRows({ seed }: Voyage, plan: Plan): Row[] {
  const dens = plan.legs.flatMap((leg) => (leg.type === "work" ? (leg.stop.den ?? []) : []));
  const legs = plan.legs.flatMap((leg) => legRow(seed, leg) ?? []);
  return [
    ...legs,
    { label: "In all", value: plan.days > 0 ? duration(plan.days) : "no time" },
    { label: "Fuel", value: plan.jumps > 0 ? counted(plan.jumps, "jump") : "none" },
    { label: "Danger", value: [worstOf(dens)] },
  ];
}

function legRow(seed: Seed, leg: Leg): Row | undefined {
  const row = (glyph: string, label: string, value: Line = [timeSpan(leg.days)]): Row => {
    return { sign: span(glyph, THEME.label), label, value };
  };
  switch (leg.type) {
    case "jump":
      return row("▸", `Jump to ${systemName(seed, leg.system)}`);
    case "travel":
      return row("·", `Fly to ${placeAt(seed, leg.to).name}`);
    case "refuel":
      return row("¤", `Buy fuel for ${counted(leg.jumps, "jump")}`, [creditsSpan(leg.credits)]);
    case "wait":
      return row("·", `Wait for ${dayWords(leg.until)}`);
    case "work": {
      const { den, objective } = leg.stop;
      if (objective.rule === "sound") return row("!", stepOf(leg.stop));
      return den ? row("!", `${stepOf(leg.stop)}, then rest`) : undefined;
    }
  }
}

/** What is to be done at a stop, in a few words and without its place. */
export function stepOf({ objective, purpose, den }: Stop): string {
  if (den) return `${den.wreckId ? "Board" : "Enter"} ${denName(den)}`;
  if (objective.rule === "supply")
    return `${purpose === "gather" ? "Mine" : "Deliver"} ${goodsName(objective)}`;
  if (objective.rule === "witness") return `Watch the sky on ${dayWords(objective.lastDay ?? 0)}`;
  if (objective.rule === "sound") return `Take a frame to depth\u00a0${objective.depth}`;
  if (objective.rule !== "deliver") return "Survey from orbit";
  return `${objective.load.type === "passenger" ? "Set down" : "Deliver"} ${loadName(objective)}`;
}

function worstOf(dens: readonly Den[]): Span {
  if (dens.length === 0) return span("none", THEME.text);
  return dangerSpan(Math.max(...dens.map(({ danger }) => danger)));
}

function timeSpan(days: number): Span {
  return span(duration(days), THEME.label);
}

export function stakeRows(contract: Contract): Row[] {
  const client = peopleSpan(contract.client.people);
  const loss = (label: string, reason: "late" | "gaveUp"): Row => {
    return { label, value: [client, span(" ", 0), changeSpan(-standingLostBy(contract, reason))] };
  };
  return [
    ...contract.shifts.map(({ people, by }, index) => ({
      label: index === 0 ? "If you finish" : "",
      value: [peopleSpan(people), span(" ", 0), changeSpan(by)],
    })),
    loss("If you fail", "late"),
    loss("If you give up", "gaveUp"),
  ];
}
