import type { Point } from "../../core/geometry.ts";
import { TextSight } from "../../core/sight.ts";
import { setCode } from "../turns/rows.ts";
import { CHART, codeAt, isSolid, isUnseen, lookAround } from "./chart.ts";
import { type Round, who } from "./round.ts";

const FLOOR_SIGHT = new TextSight(isSolid);

/** Works out what is in sight and charts it. What is seen for the first time comes into play. */
export function look(round: Round): void {
  const { site, hero } = round;
  site.sight = lookAround(FLOOR_SIGHT, site.floor(), hero, (cell) => {
    const charted = codeAt(site.chart, cell);
    if (charted === CHART.wall) return;
    if (isUnseen(charted)) discover(round, cell);
    setCode(site.chart, cell, site.lookOf(cell));
  });
}

export function wakeThoseInSight(round: Round): void {
  for (const demon of round.site.visit.demons) {
    if (demon.alertness !== "asleep" || !round.site.isInSight(demon)) continue;
    demon.alertness = "waking";
    round.tell({ type: "woke", demon: who(demon) });
  }
}

function discover(round: Round, cell: Point): void {
  const { site } = round;
  const number = site.numberOf(cell);
  const level = site.plan.sleepers.get(number);
  if (level) round.spawn(cell, level, "asleep");

  const find = site.plan.finds.get(number);
  if (find?.kind === "mushroom") site.addMushroom(cell);
  if (find?.kind === "potion") site.visit.potions.push(number);
  if (find?.kind === "weapon") {
    site.visit.weapons.push({ ...cell, weapon: find.weapon, quality: find.quality });
  }
}
