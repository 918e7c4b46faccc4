/** Steps, doors, stairs, and what you tread on. */
import { type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { setCode } from "../turns/rows.ts";
import { CHART, chartOf } from "./chart.ts";
import { isBoss, type Round, visitTo } from "./round.ts";
import { look } from "./seeing.ts";
import { Site } from "./site.ts";

export function moveHero(round: Round, to: Point): void {
  const { hero } = round;
  round.tell({ type: "moved", from: pointOf(hero), to: pointOf(to) });
  hero.x = to.x;
  hero.y = to.y;
  pickUp(round);
  look(round);
}

export function openDoor(round: Round, at: Point, type: "doorOpened" | "doorBroken"): void {
  const { site } = round;
  site.visit.opened.push(site.numberOf(at));
  setCode(site.chart, at, CHART.openDoor);
  round.tell({ type, at });
  look(round);
}

export function pickUp(round: Round): void {
  const { site, hero } = round;
  const at = pointOf(hero);
  if (site.hasMushroom(at)) {
    site.removeMushroom(at);
    hero.mushrooms++;
    round.tell({ type: "pickedUp", at, item: { kind: "mushroom" } });
  }
  const potion = site.visit.potions.indexOf(site.numberOf(at));
  if (potion >= 0) {
    site.visit.potions.splice(potion, 1);
    hero.potions++;
    round.tell({ type: "pickedUp", at, item: { kind: "potion" } });
  }
  pickUpWeapon(round);
}

function pickUpWeapon(round: Round): void {
  const { hero } = round;
  const { visit } = round.site;
  const lying = visit.weapons.find((weapon) => samePoint(weapon, hero));
  if (!lying) return;
  const { weapon, quality } = lying;
  if (quality <= (hero.weapons[weapon] ?? -1)) {
    round.tell({ type: "passedOver", weapon, quality });
    return;
  }
  visit.weapons = visit.weapons.filter((other) => other !== lying);
  hero.weapons[weapon] = quality;
  round.tell({ type: "pickedUp", at: pointOf(hero), item: { kind: "weapon", weapon, quality } });
}

/** Takes the stair that you have just stepped on to. Nothing follows, and time stops behind you. */
export function takeStair(round: Round): void {
  const { state, site, hero } = round;
  const from = state.path;
  const digit = site.plan.down.findIndex((stair) => samePoint(stair, hero));
  const way = digit >= 0 ? "down" : "up";
  if (way === "up" && from === "") {
    round.tell({ type: "noExit" });
    return;
  }
  const path = way === "down" ? from + digit : from.slice(0, -1);
  site.leave();
  round.tell({ type: "tookStairs", way, path, isNew: !(path in state.visits) });
  const { up, down } = round.plans(state.mine, path);
  arrive(round, path, way === "down" ? up : (down[Number(from.at(-1))] ?? up));
}

export function arrive(round: Round, path: string, at: Point): void {
  const { state, hero } = round;
  const plan = round.plans(state.mine, path);
  const visit = visitTo(state, path);
  state.path = path;
  state.chart = chartOf(plan, visit, state.maps[path] ?? "");
  round.site = new Site(plan, visit, state.chart);
  hero.x = at.x;
  hero.y = at.y;

  const boss = plan.monsters.find(isBoss);
  if (boss && visit.seen === "") round.spawn(boss, boss.level, "awake");
  if (boss) round.tell({ type: "bossStirs" });
  look(round);
}
