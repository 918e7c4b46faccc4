/** What a mushroom does for a demon. */
import { BOSS_LEVEL, CALLS, demonKind, growthLimit } from "../../content/mines/demons.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import type { MEALS } from "./events.ts";
import { type Round, who } from "./round.ts";
import type { Demon } from "./state.ts";

export function eatMushroom(round: Round, demon: Demon): void {
  const { site, state, dice } = round;
  const healed = demonKind(demon.level).health - demon.health;
  const show = (meal: (typeof MEALS)[number]) =>
    round.show(demon, { type: "demonAte", demon: who(demon), meal, healed });
  site.removeMushroom(demon);

  if (healed > 0) {
    show("healed");
  } else if (demon.level < growthLimit(state.path.length + 1)) {
    show("grew");
    demon.level++;
  } else {
    const cells = cellsCalledTo(round, demon);
    show(cells.length > 0 ? "called" : "nothing");
    for (const cell of cells) {
      const level = dice.int(1, Math.min(demon.level, BOSS_LEVEL - 1));
      site.visit.summoned++;
      round.show(cell, { type: "summoned", demon: who(round.spawn(cell, level, "awake")) });
    }
  }
  demon.health = demonKind(demon.level).health;
}

function cellsCalledTo({ site, hero, dice }: Round, demon: Demon): Point[] {
  const { summons } = demonKind(demon.level);
  const answers = Math.max(CALLS.least, CALLS.each * site.plan.monsters.length);
  const left = answers - site.visit.summoned;
  if (!summons || left <= 0) return [];
  const cells = site.roomAround(demon).filter((cell) => !samePoint(cell, hero));
  return dice.shuffled(cells).slice(0, summons === "ring" ? left : 1);
}
