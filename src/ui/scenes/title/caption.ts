/** What the title says under the orrery. */
import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Line, lineText, span } from "../../../core/spans.ts";
import { clip } from "../../../core/text.ts";
import type { SaveSummary } from "../../../store/saves.ts";
import type { Characters } from "../../characters.ts";
import { firstKey, type KeyTable } from "../../keys.ts";
import type { Narration } from "../../reader/narration.ts";
import { hintLine } from "../../widgets/chrome.ts";
import { whereabouts } from "../../words/characters.ts";
import { dayName } from "../../words/days.ts";

export interface Caption {
  /** Who will be carried on, and where they are. */
  who: Line[];
  prompts: Prompt[];
  /** What is wrong with the saves, if anything. */
  trouble: string | undefined;
  /** What is wrong with config.toml, if anything. */
  settingsTrouble: string | undefined;
}

export interface Prompt {
  action: "carryOn" | "board" | "games";
  line: Line;
}

type Keys = KeyTable<Prompt["action"] | "list" | "settings">;

/** So much of a name leaves room for the rest of its line in the narrowest window. */
const NAME_WIDTH = 48;

export function captionFor(
  characters: Characters,
  problems: readonly string[],
  keys: Keys,
): Caption {
  const { latest } = characters;
  const who = latest ? introduce(latest) : [[span("A small ship is waiting for you.", THEME.text)]];
  return {
    who,
    prompts: promptsFor(latest, keys),
    trouble: troubleWith(characters, keys),
    settingsTrouble: troubleWithSettings(problems, keys),
  };
}

/** It says nothing of held keys, which aren't used with a screen reader. */
export function narrateCaption(caption: Caption): Narration {
  const status = [
    "Orrery: salvage, flight and trade.",
    ...caption.who.map(lineText),
    ...[caption.trouble, caption.settingsTrouble].flatMap((trouble) => trouble ?? []),
  ];
  return { status, items: caption.prompts.map(({ line }) => lineText(line)) };
}

function introduce({ captain, day, bearings, isOpenElsewhere }: SaveSummary): Line[] {
  const people = PEOPLES[captain.people];
  const where = isOpenElsewhere
    ? span("Open in another window", THEME.warning)
    : span(`${dayName(day)}, ${whereabouts(bearings)}`, THEME.text);
  const name = span(clip(captain.name, NAME_WIDTH), THEME.bright);
  return [[name, span(` of the ${people.name}`, people.colour)], [where]];
}

function promptsFor(latest: SaveSummary | undefined, keys: Keys): Prompt[] {
  const prompt = (action: Prompt["action"], hint: string) => ({
    action,
    line: hintLine({ ...keys[action], hint }),
  });
  const carryOn = prompt("carryOn", latest ? "carry on" : "make a character");
  const games = prompt("games", "mines, vaults, ruins");
  return latest?.bearings.wreck === undefined
    ? [carryOn, prompt("board", "board a derelict"), games]
    : [carryOn, games];
}

function troubleWithSettings([first, ...others]: readonly string[], keys: Keys) {
  if (others.length === 0) return first;
  return `${first} Press ${firstKey(keys.settings)} for ${others.length} more.`;
}

function troubleWith({ failure, lostLatest, problems }: Characters, keys: Keys) {
  if (failure) return failure;
  const problem = lostLatest ?? problems[0];
  if (!problem) return undefined;
  const first = lostLatest
    ? `The latest save can't be played: ${problem.message}`
    : problem.message;
  if (problems.length === 1) return first;
  const others = problems.length - 1;
  return `${first} Press ${firstKey(keys.list)} for ${others} more.`;
}
