/** What the title says under the orrery. */
import { THEME } from "../../../art/theme.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Line, span } from "../../../core/spans.ts";
import { clip } from "../../../core/text.ts";
import type { SaveSummary } from "../../../store/saves.ts";
import type { Characters } from "../../characters.ts";
import { firstKey, type KeyTable } from "../../keys.ts";
import { hintLine } from "../../widgets/chrome.ts";
import { dayName, whereabouts } from "../../words/characters.ts";

export interface Caption {
  /** Who will be carried on, and where they are. */
  who: Line[];
  prompt: Line;
  /** What is wrong with the saves, if anything. */
  trouble: string | undefined;
}

type Keys = KeyTable<"carryOn" | "board" | "list">;

/** So much of a name leaves room for the rest of its line in the narrowest window. */
const NAME_WIDTH = 48;

export function captionFor(characters: Characters, keys: Keys): Caption {
  const { latest } = characters;
  const who = latest ? introduce(latest) : [[span("A small ship is waiting for you.", THEME.text)]];
  return { who, prompt: promptFor(latest, keys), trouble: troubleWith(characters, keys) };
}

function introduce({ captain, day, bearings, isOpenElsewhere }: SaveSummary): Line[] {
  const people = PEOPLES[captain.people];
  const where = isOpenElsewhere
    ? span("Open in another window", THEME.warning)
    : span(`${dayName(day)}, ${whereabouts(bearings)}`, THEME.text);
  const name = span(clip(captain.name, NAME_WIDTH), THEME.bright);
  return [[name, span(` of the ${people.name}`, people.colour)], [where]];
}

function promptFor(latest: SaveSummary | undefined, keys: Keys): Line {
  const carryOn = hintLine({ ...keys.carryOn, hint: latest ? "carry on" : "make a character" });
  if (latest?.bearings.wreck !== undefined) return carryOn;
  const board = hintLine({ ...keys.board, hint: "board a derelict" });
  return [...carryOn, span("     ", THEME.label), ...board];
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
