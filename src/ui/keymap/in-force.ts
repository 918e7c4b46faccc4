/** The keys that the game is played with. */
import type { Entry } from "../../store/settings/reading.ts";
import type { Change } from "../../store/settings/toml/edit.ts";
import { applyKeymap } from "./apply.ts";
import type { Rebinding } from "./claims.ts";
import { Keymap } from "./keymap.ts";
import { judgeKeys, pathOf, readKeys } from "./reading.ts";

export { judgeKeys };

export class KeysInForce {
  keymap = new Keymap();
  /** Choices that the file doesn't hold. */
  private unsaved: Rebinding = new Map();

  /** `write` says whether it could. The changes take effect at the next `follow`, even if not. */
  rebind(changes: Rebinding, write: (changes: readonly Change[]) => boolean): void {
    const isSaved = write(
      Array.from(changes, ([action, value]) => ({ path: pathOf(action), value })),
    );
    const others = [...this.unsaved].filter(([action]) => !changes.has(action));
    this.unsaved = new Map(isSaved ? others : [...others, ...changes]);
  }

  /** Takes up what the file has under `[keys]`, and writes it into the key tables. */
  follow(entries: readonly Entry[]): void {
    const saved = readKeys(entries).keymap;
    const merged = saved.with(this.unsaved);
    const hasClash = [...this.unsaved.keys()].some((action) => merged.clashesOf(action).length > 0);
    if (hasClash) this.unsaved = new Map();
    const wasStandard = this.keymap.rebound.length === 0;
    this.keymap = hasClash ? saved : merged;
    if (!wasStandard || this.keymap.rebound.length > 0) applyKeymap(this.keymap);
  }
}
