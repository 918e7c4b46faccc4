/** Survivors: being found, being hurt, and getting out. They keep low, so shots pass over them. */
import type { Damage } from "../../content/damage.ts";
import type { Prompt } from "./events.ts";
import { attackOf } from "./might.ts";
import type { Crawl, Monster, Survivor } from "./state.ts";
import { canTouch, stepsFromYou } from "./terrain.ts";
import { sighting, type Turn } from "./turn.ts";

export const SURVIVOR_HEALTH = 16;
/** Whoever is within so many steps of you when you leave comes too. */
export const RESCUE_STEPS = 4;
/** They come out of hiding once you are in sight, and this near. */
const FINDING_STEPS = 3;
const FAILING_HEALTH = 6;
/** How long they must have been silent before each thing moves them to speak. */
const SILENCES: Readonly<Record<Prompt, number>> = {
  found: 0,
  failing: 4,
  hurt: 8,
  afraid: 15,
  walking: 45,
};

export function speak({ crawl, events, sight }: Turn, survivor: Survivor, prompt: Prompt): void {
  if (crawl.turn - survivor.spoke < SILENCES[prompt] || !sight.has(survivor.x, survivor.y)) return;
  survivor.spoke = crawl.turn;
  events.push({ type: "survivorSpoke", survivor: { ...survivor }, prompt });
}

export function findSurvivors(turn: Turn): void {
  const { crawl, sight, events } = turn;
  for (const survivor of crawl.survivors) {
    if (survivor.bearing !== "hiding" || !sight.has(survivor.x, survivor.y)) continue;
    if (stepsFromYou(crawl, FINDING_STEPS).at(survivor) > FINDING_STEPS) continue;
    survivor.bearing = "following";
    events.push({ type: "survivorFound", survivor: { ...survivor } });
    speak(turn, survivor, "found");
  }
}

/** A monster that can't reach you goes for whoever it can. Returns whether there was anyone. */
export function maulSurvivor(turn: Turn, monster: Monster): boolean {
  const { crawl, dice } = turn;
  const survivor = crawl.survivors.find(
    (each) => each.bearing !== "hiding" && canTouch(crawl, monster, each),
  );
  const blow = survivor && attackOf(crawl, monster);
  if (!survivor || !blow) return false;
  if (dice.chance(blow.accuracy)) {
    hurtSurvivor(turn, survivor, blow.damageType, dice.roll(blow.damage), monster);
  } else {
    const by = sighting(turn, monster);
    turn.events.push({ type: "survivorMissed", survivor: { ...survivor }, by });
  }
  return true;
}

export function hurtSurvivor(
  turn: Turn,
  survivor: Survivor,
  damageType: Damage,
  dealt: number,
  monster?: Monster,
): void {
  const { crawl, events } = turn;
  survivor.health = Math.max(0, survivor.health - dealt);
  const by = monster && sighting(turn, monster);
  events.push({ type: "survivorHurt", survivor: { ...survivor }, by, damageType, dealt });
  if (survivor.health > 0) {
    speak(turn, survivor, survivor.health <= FAILING_HEALTH ? "failing" : "hurt");
    return;
  }
  crawl.survivors = crawl.survivors.filter((other) => other !== survivor);
  crawl.fates.push({ tag: survivor.tag, fate: "died" });
  events.push({ type: "survivorDied", survivor });
}

/** Whoever would stay behind if you left from where you stand. */
export function stragglers(crawl: Crawl): Survivor[] {
  if (crawl.survivors.length === 0) return [];
  const steps = stepsFromYou(crawl, RESCUE_STEPS);
  return crawl.survivors.filter(
    (survivor) => survivor.bearing === "hiding" || steps.at(survivor) > RESCUE_STEPS,
  );
}

/** Call it before you take the last step. */
export function bringOut(crawl: Crawl): void {
  const staying = stragglers(crawl);
  for (const survivor of crawl.survivors) {
    if (!staying.includes(survivor)) crawl.fates.push({ tag: survivor.tag, fate: "rescued" });
  }
  crawl.survivors = staying;
}
