import { ALL_PEOPLES } from "../../content/peoples.ts";
import { Dice } from "../../core/dice.ts";
import { randomSeed } from "../../core/seed.ts";
import { asksForRandom } from "../../world/mine/mine.ts";
import { rollName } from "../../world/names/name.ts";

/** The name in the settings, or one made up if that is "random". */
export function heroNamed(setting: string): string {
  if (!asksForRandom(setting)) return setting.trim();
  const dice = Dice.at(randomSeed(), "hero");
  return rollName(dice, dice.pick(ALL_PEOPLES), "person");
}
