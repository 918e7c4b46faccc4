import { ALL_PEOPLES } from "../../content/peoples.ts";
import { Dice } from "../../core/dice.ts";
import { randomSeed } from "../../core/seed.ts";
import { asksForRandom } from "../../world/mine/mine.ts";
import { rollName } from "../../world/names/name.ts";
import { TextPanel } from "../panels/text-panel.ts";
import type { Navigator } from "../scene.ts";

/** As in the settings. */
const LONGEST_NAME = 32;

/** The name in the settings, or one made up if that is "random". */
export function heroNamed(setting: string): string {
  if (!asksForRandom(setting)) return setting.trim();
  const dice = Dice.at(randomSeed(), "hero");
  return rollName(dice, dice.pick(ALL_PEOPLES), "person");
}

/** `take` isn't called if the player thinks better of it. */
export function askForName(navigator: Navigator, text: string, take: (name: string) => void): void {
  const asking = {
    title: "What is your name?",
    about: "It goes on the score board. Type another, or keep this one.",
    text,
    maxLength: LONGEST_NAME,
    faultIn: (typed: string) => (typed === "" ? "a hero needs a name" : undefined),
    accept: take,
  };
  navigator.push(new TextPanel(navigator, asking));
}
