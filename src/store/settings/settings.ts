/**
 * What a player can choose about how the game looks and is played. The reader of config.toml, the
 * first file, the settings screen and docs/settings.md all follow this table.
 */
import { namesOf } from "../../core/tables.ts";
import {
  asksForRandom,
  MAX_MINE_NAME,
  MineError,
  parseMineName,
  parseMineSize,
  sizeText,
  USUAL_MINE_SIZE,
} from "../../world/mine/mine.ts";
import type { Setting, ValueOf } from "./setting.ts";

const TABLE = {
  colours: {
    kind: "choice",
    choices: ["auto", "24-bit", "256", "16", "none"],
    initial: "auto",
    group: "Display",
    label: "Colours",
    help: "How many colours to use. Auto goes by your terminal, and by NO_COLOR.",
  },
  palette: {
    kind: "choice",
    choices: ["standard", "red-green", "blue-yellow", "high-contrast"],
    initial: "standard",
    group: "Display",
    label: "Palette",
    help: "Red-green and blue-yellow are for eyes that confuse that pair. High contrast brightens what is dim.",
  },
  ascii: {
    kind: "switch",
    initial: false,
    variable: "ORRERY_ASCII",
    group: "Display",
    label: "ASCII only",
    help: "Draw with plain characters, if your font shows gaps or boxes, or the columns don't line up.",
  },
  reducedMotion: {
    kind: "switch",
    initial: false,
    group: "Display",
    label: "Reduced motion",
    help: "Nothing moves that needn't: no drifting stars, sparks, blinking or turning title.",
  },
  screenReader: {
    kind: "switch",
    initial: false,
    variable: "ORRERY_SCREEN_READER",
    group: "Display",
    label: "Screen reader",
    help: "Words in place of pictures, no animation, and the cursor on whatever has the focus.",
  },
  firstSteps: {
    kind: "switch",
    initial: true,
    group: "Guidance",
    label: "First steps",
    help: "A short list in the side panel, which ticks itself off on the way to your first sale.",
  },
  hints: {
    kind: "switch",
    initial: true,
    group: "Guidance",
    label: "Hints",
    help: "A line of advice, once, when something first matters.",
  },
  mineName: {
    kind: "text",
    initial: "random",
    maxLength: MAX_MINE_NAME,
    group: "Under the ground",
    label: "Mine",
    help: "The mine to play if you name none. Random makes one up, and offers it again next game.",
  },
  mineSize: {
    kind: "text",
    initial: sizeText(USUAL_MINE_SIZE),
    maxLength: 9,
    group: "Under the ground",
    label: "Mine size",
    help: "Width and height, each from 24 to 400. The same name at another size is another mine.",
  },
  heroName: {
    kind: "text",
    initial: "random",
    maxLength: 32,
    group: "Under the ground",
    label: "Hero's name",
    help: "Your name on score boards and in recordings. Random makes one up for each hero.",
  },
  more: {
    kind: "switch",
    initial: false,
    group: "Under the ground",
    label: "--More--",
    help: "In a vault, show a turn's messages a line at a time, and wait for space between them.",
  },
  record: {
    kind: "switch",
    initial: true,
    group: "Under the ground",
    label: "Record games",
    help: "Keep each finished game as a small file, to watch again or send to a friend.",
  },
  replaySpeed: {
    kind: "number",
    initial: 200,
    least: 10,
    most: 5000,
    step: 10,
    group: "Under the ground",
    label: "Replay speed",
    help: "Milliseconds from one move of a recording to the next. Fewer is faster.",
  },
  mouse: {
    kind: "switch",
    initial: true,
    group: "Controls",
    label: "Mouse",
    help: "Click to travel, aim and choose; hover to look. Off, your terminal selects text as usual.",
  },
  throttle: {
    kind: "switch",
    initial: false,
    group: "Controls",
    label: "Always use the throttle",
    help: "Fly by taps that set a speed, even where your terminal can tell that a key is held.",
  },
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof TABLE;
export type Settings = { [Name in SettingName]: ValueOf<(typeof TABLE)[Name]> };

/** In config.toml each goes by its name in kebab case. */
export const SETTINGS: Readonly<Record<SettingName, Setting>> = TABLE;

export const DEFAULT_SETTINGS = Object.fromEntries(
  namesOf(SETTINGS).map((name) => [name, SETTINGS[name].initial]),
) as Readonly<Settings>;

/** What is wrong with the text of a setting that has a form to keep to, as a clause. */
export function faultInText(name: SettingName, text: string): string | undefined {
  try {
    if (name === "mineName" && !asksForRandom(text)) parseMineName(text);
    if (name === "mineSize") parseMineSize(text);
  } catch (error) {
    if (error instanceof MineError) return error.message;
    throw error;
  }
  const isBlank = name === "heroName" && text.trim() === "";
  return isBlank ? "the name is empty; give some text, or random" : undefined;
}

/** Whether to leave out animation. */
export function wantsStillness({ reducedMotion, screenReader }: Readonly<Settings>): boolean {
  return reducedMotion || screenReader;
}
