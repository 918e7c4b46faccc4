/** Bolts: they fly straight, turn back at walls and doorways, and are spent on the first hit. */
import { type Roll, rolledAmount } from "../../../content/vault/rolls.ts";
import { isClearCode, TERRAIN } from "../../../content/vault/terrain.ts";
import { type Point, plus, pointOf, samePoint } from "../../../core/geometry.ts";
import type { Creature } from "../../../world/vault/types.ts";
import { hurtCreature } from "../combat/harm.ts";
import { creatureSaves, heroSaves } from "../combat/saves.ts";
import { codeAt, creatureAt } from "../ground.ts";
import { has } from "../hero/conditions.ts";
import { hurtHero } from "../hero/health.ts";
import { killerName, provoke, traitsOf } from "../roster.ts";
import { who } from "../sight.ts";
import type { Turn } from "../turn.ts";
import type { BoltResult } from "./events.ts";

export const PLAIN_ELEMENT = "magic";

interface Bolt {
  /** Null for the hero. A creature's bolt passes over other creatures. */
  by: Creature | null;
  /** One of `EIGHT_WAYS`. */
  aim: Point;
  damage: Roll;
  element: string;
}

interface Meeting {
  /** Null for the hero. */
  creature: Creature | null;
  result: BoltResult;
}

interface Flight {
  path: Point[];
  bounces: number;
  meetings: Meeting[];
}

export function fireBolt(turn: Turn, bolt: Bolt): void {
  if (turn.isOver) return;
  const { path, bounces, meetings } = fly(turn, bolt);
  turn.tell({
    type: "bolt",
    element: bolt.element,
    path: has(turn, "blind") ? [] : path,
    bounces,
    isYours: bolt.by === null,
    by: bolt.by && who(turn, bolt.by),
  });
  for (const { creature, result } of meetings) {
    if (creature) meetCreature(turn, bolt, creature, result);
    else meetHero(turn, bolt, result === "hit");
  }
}

/** Whether it saves against, shrugs off or takes an element. */
function resultOn(turn: Turn, creature: Creature, element: string): BoltResult {
  if (creatureSaves(turn, creature, "magic")) return "missed";
  const isProof = traitsOf(turn, creature).some(
    ({ name, words }) => name === "resists" && words.includes(element),
  );
  return isProof ? "resisted" : "hit";
}

export function meetCreature(
  turn: Turn,
  { element, damage }: Pick<Bolt, "element" | "damage">,
  creature: Creature,
  result: BoltResult,
): void {
  creature.disguise = null;
  turn.tell({ type: "boltMet", element, who: who(turn, creature), result });
  if (result === "hit") hurtCreature(turn, creature, rolledAmount(turn.dice, damage));
  else provoke(turn, creature);
}

export function meetHero(
  turn: Turn,
  { by, element, damage }: Omit<Bolt, "aim">,
  isHit: boolean,
): void {
  turn.tell({ type: "boltMetHero", element, isHit });
  const killer = by ? killerName(turn, by) : `a bolt of ${element}`;
  if (isHit) hurtHero(turn, rolledAmount(turn.dice, damage), killer);
}

function fly(turn: Turn, bolt: Bolt): Flight {
  const flight: Flight = { path: [], bounces: 0, meetings: [] };
  let cell = pointOf(bolt.by ?? turn.hero);
  let { aim } = bolt;
  while (flight.path.length < turn.pack.figures.boltRange) {
    if (turnsBack(turn, plus(cell, aim))) {
      aim = { x: -aim.x, y: -aim.y };
      flight.bounces++;
    } else {
      cell = plus(cell, aim);
    }
    flight.path.push(pointOf(cell));
    const meeting = meetingAt(turn, bolt, cell);
    if (meeting) flight.meetings.push(meeting);
    if (meeting && meeting.result !== "missed") break;
  }
  return flight;
}

/** A doorway is no shelter to whoever stands in it. */
function turnsBack({ floor, hero }: Turn, cell: Point): boolean {
  if (samePoint(hero, cell) || creatureAt(floor, cell)) return false;
  const code = codeAt(floor.rows, cell);
  return code === TERRAIN.doorway || !isClearCode(code);
}

function meetingAt(turn: Turn, { by, element }: Bolt, cell: Point): Meeting | undefined {
  if (samePoint(turn.hero, cell)) {
    return { creature: null, result: heroSaves(turn, "magic") ? "missed" : "hit" };
  }
  const creature = by ? undefined : creatureAt(turn.floor, cell);
  return creature ? { creature, result: resultOn(turn, creature, element) } : undefined;
}
