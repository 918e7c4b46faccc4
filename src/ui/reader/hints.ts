import { firstKey } from "../keys.ts";
import { HELP } from "../panels/keys-panel.ts";
import type { Scene } from "../scene.ts";
import { spokenKey } from "./speech.ts";

/**
 * One scene's line of keys, in words. Those that come and go have a line of their own, so that the
 * rest aren't spoken again each time.
 */
export class Hints {
  private table = "";
  private steady: string[] = [];

  read(scene: Scene): { passing: string; steady: string } {
    const offered = Object.entries(scene.keys).flatMap(([action, binding]) =>
      binding.hint && (scene.offers?.(action) ?? true)
        ? [`${spokenKey(firstKey(binding))} ${binding.hint}`]
        : [],
    );
    const table = Object.keys(scene.keys).join();
    this.steady =
      table === this.table ? this.steady.filter((hint) => offered.includes(hint)) : offered;
    this.table = table;

    const passing = offered.filter((hint) => !this.steady.includes(hint));
    const helpKey = scene.field?.() ? "f1" : spokenKey(firstKey(HELP));
    return {
      passing: passing.length > 0 ? `Also: ${passing.join(", ")}.` : "",
      steady: `Keys: ${[...this.steady, `${helpKey} for all keys`].join(", ")}.`,
    };
  }
}
