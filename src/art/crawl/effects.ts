/** Which effects go with each event in a wreck or a ruin. */
import { DAMAGE } from "../../content/damage.ts";
import type { CellSet } from "../../core/cell-set.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { CrawlEvent } from "../../game/crawl/events.ts";
import { EffectRunner } from "../effects/runner.ts";
import { THEME } from "../theme.ts";
import { BLAST, blast, drift, type Effect, flash, sparks, tracer } from "./flourishes.ts";

export class CrawlEffects extends EffectRunner<Effect> {
  /** Starts the effects of one command's events, all at once. `player` is where you ended up. */
  show(events: readonly CrawlEvent[], player: Point): void {
    const effects = [
      ...events.flatMap((event) => effectsOf(event, player)),
      ...totals(events, player),
    ];
    this.start(effects.map((effect) => ({ effect, delay: 0 })));
  }

  paint(layer: "under" | "over", map: Surface, sight: CellSet): void {
    for (const { effect, progress } of this.showing()) effect[layer]?.(map, progress, sight);
  }
}

function effectsOf(event: CrawlEvent, player: Point): Effect[] {
  switch (event.type) {
    case "shot":
      return event.paths.map((path) => tracer(event.from, path, DAMAGE[event.damageType].colour));
    case "hit":
      return event.wound.dealt > 0
        ? [flash(event.monster, DAMAGE[event.wound.damageType].colour)]
        : [];
    case "hurt":
      return [flash(player, THEME.danger)];
    case "patched":
      return [
        flash(player, THEME.good),
        ...(event.healed > 0 ? [drift(player, `+${event.healed}`, THEME.good)] : []),
      ];
    case "exploded":
      return [blast(event.at, event.cells), sparks(event.at, BLAST.core)];
    case "did":
      return event.deed === "dies" ? [sparks(event.monster, THEME.key)] : [];
    default:
      return [];
  }
}

/** One rising number for each cell that was hurt, however many blows it took. */
function totals(events: readonly CrawlEvent[], player: Point): Effect[] {
  const wounds: { at: Point; dealt: number }[] = [];
  const add = (at: Point, dealt: number) => {
    const same = wounds.find((wound) => samePoint(wound.at, at));
    if (same) same.dealt += dealt;
    else wounds.push({ at, dealt });
  };
  for (const event of events) {
    if (event.type === "hurt") add(player, event.dealt);
    if (event.type === "hit" && event.monster.isSeen) add(event.monster, event.wound.dealt);
  }
  return wounds.map(({ at, dealt }) =>
    drift(at, dealt > 0 ? `-${dealt}` : " 0", at === player ? THEME.danger : THEME.bright),
  );
}
