import type { MonsterKind } from "../monsters.ts";
import type { ScarKind } from "../scars.ts";

/**
 * One way to lose a ship, told in four beats. Any line of a beat may follow any line of the one
 * before, and either middle beat may be left out.
 *
 * A line may name the `{captain}`, `{engineer}`, `{medic}` or `{hand}`; the last `{port}`; the `{room}`
 * where it began; a small number, `{few}`; or any of its own `details`. Each is the same throughout
 * one wreck's logs, and a capital letter in the braces gives one in the text.
 */
export interface Fate {
  scar: ScarKind;
  /** The monsters that it left aboard. */
  draws: readonly MonsterKind[];
  details: Readonly<Record<string, readonly string[]>>;
  onset: readonly string[];
  worsening: readonly string[];
  remedy: readonly string[];
  end: readonly string[];
}
