/** The demons' half of a round. */
import { DEMON_ROLLS, demonKind, HUNT } from "../../content/mines/demons.ts";
import { byStepsFrom, EIGHT_WAYS, FOUR_WAYS, type Point, samePoint } from "../../core/geometry.ts";
import { cellsTo, Flood, isSqueeze } from "../../core/paths.ts";
import { isSolid } from "./chart.ts";
import { die } from "./death.ts";
import { eatMushroom } from "./meals.ts";
import { shiftMood } from "./mood.ts";
import { isBoss, type Round, who } from "./round.ts";
import type { Demon } from "./state.ts";

/** The nearest go first, so that a file of them keeps closed up. */
export function moveDemons(round: Round): void {
  const { hero, site } = round;
  const roused = site.visit.demons.filter(({ alertness }) => alertness !== "asleep");
  roused.sort(byStepsFrom(hero));
  for (const demon of roused) {
    if (round.isOver) return;
    demon.alertness = "awake";
    if (demon.knocked > 0) comeRound(round, demon);
    else if (site.hasMushroom(demon)) eatMushroom(round, demon);
    else hunt(round, demon);
  }
}

function comeRound(round: Round, demon: Demon): void {
  demon.knocked--;
  if (demon.knocked === 0) round.show(demon, { type: "recovered", demon: who(demon) });
}

function hunt(round: Round, demon: Demon): void {
  const { site, hero } = round;
  const [next] = bestWay(round, demon);
  if (!next && !isBoss(demon) && !site.isInSight(demon)) demon.alertness = "asleep";
  if (!next || site.demonAt(next)) return;
  if (samePoint(next, hero)) {
    wound(round, demon);
    return;
  }
  if (site.isInSight(demon) && site.isInSight(next)) {
    round.tell({ type: "demonMoved", demon: who(demon), to: next });
  }
  site.moveDemon(demon, next);
  if (site.hasMushroom(demon)) eatMushroom(round, demon);
}

/** A way round its fellows if there is a short one, or else the way through them, to queue on. */
function bestWay(round: Round, demon: Demon): Point[] {
  const isFree = (cell: Point) => !round.site.demonAt(cell);
  const direct = wayFor(round, demon, HUNT.range, () => true);
  if (direct.length > HUNT.jostle || direct.every(isFree)) return direct;
  const detour = wayFor(round, demon, direct.length + HUNT.detour, isFree);
  return detour.length > 0 ? detour : direct;
}

/** The way to you or to a mushroom, whichever is nearer; if they are as near, to the mushroom. */
function wayFor(
  { site, hero }: Round,
  demon: Demon,
  limit: number,
  isFree: (cell: Point) => boolean,
): Point[] {
  const isClear = (x: number, y: number) => !isSolid(site.tileAt({ x, y }));
  const canEnter = (cell: Point) =>
    samePoint(cell, hero) || (site.bearsDemons(cell) && isFree(cell));
  const flood = new Flood(site.plan, demon, {
    ways: demonKind(demon.level).isWinged ? EIGHT_WAYS : FOUR_WAYS,
    isOpen: (x, y) => canEnter({ x, y }),
    clearsCorners: (from, step) => !isSqueeze(from, step, isClear),
    limit,
  });
  const goals = flood.findAll(
    (cell) => cell.steps > 0 && (samePoint(cell, hero) || site.hasMushroom(cell)),
  );
  const goal = goals.find((cell) => !samePoint(cell, hero)) ?? goals[0];
  return goal ? cellsTo(goal) : [];
}

function wound(round: Round, demon: Demon): void {
  const { hero, dice } = round;
  const { roll } = demonKind(demon.level);
  const damage = 1 + dice.total(DEMON_ROLLS, roll);
  hero.health = Math.max(0, hero.health - damage);
  round.tell({ type: "wounded", demon: who(demon), damage, left: hero.health });
  if (hero.health === 0) {
    die(round, demon);
    return;
  }
  hero.wasHit = true;
  shiftMood(round, "wound");
}
