import type { Surface } from "../../core/surface.ts";
import type { VaultEvent } from "../../game/vault/events.ts";
import type { VaultView } from "../../game/vault/view.ts";
import { EffectRunner } from "../effects/runner.ts";
import { cuesOf } from "./choreography.ts";
import type { Effect } from "./flourishes.ts";

/** More than any turn of a real game sets off, and few enough to draw whatever a file holds. */
const MOST_RUNNING = 60;

export class VaultEffects extends EffectRunner<Effect> {
  constructor() {
    super(MOST_RUNNING);
  }

  /** News takes the place of whatever was showing. A turn without any lets that play out. */
  show(events: readonly VaultEvent[], before: VaultView, view: VaultView): void {
    const cues = cuesOf(events, before, view);
    if (cues.length > 0) this.clear();
    this.start(cues);
  }

  paint(layer: "under" | "over", map: Surface): void {
    for (const { effect, progress } of this.showing()) effect[layer]?.(map, progress);
  }
}
