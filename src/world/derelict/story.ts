import type { Fate } from "../../content/logs/fate.ts";
import { VOICES } from "../../content/logs/voices.ts";
import type { People } from "../../content/peoples.ts";
import { ROOMS, type RoomKind } from "../../content/rooms.ts";
import type { Dice } from "../../core/dice.ts";
import { capitalised } from "../../core/words.ts";
import { rollName } from "../names/name.ts";

const CALM_CHANCE = 0.65;
const BOTH_MIDDLES_CHANCE = 0.6;
const FAREWELL_CHANCE = 0.6;
/** The days on which a log may open, and that pass between its entries. */
const FIRST_DAY = { min: 4, max: 60 };
const DAYS_BETWEEN = { min: 2, max: 9 };
const FEW = ["three", "four", "five", "six", "seven", "nine"];

/** Three to five log entries, oldest first, telling how a fate that began in `scene` took the ship. */
export function tellStory(fate: Fate, people: People, scene: RoomKind, dice: Dice): string[] {
  const voice = VOICES[people];
  const words = castWords(fate, people, scene, dice);
  const middles = [dice.pick(fate.worsening), dice.pick(fate.remedy)];
  if (!dice.chance(BOTH_MIDDLES_CHANCE)) middles.splice(dice.int(0, 1), 1);
  const entries = [
    ...(dice.chance(CALM_CHANCE) ? [dice.pick(voice.calm)] : []),
    dice.pick(fate.onset),
    ...middles.slice(0, -1),
    `${middles.at(-1)} ${dice.pick(voice.asides)}`,
    signedOff(dice.pick(fate.end), voice.farewells, dice),
  ];

  let day = dice.roll(FIRST_DAY);
  return entries.map((entry) => {
    day += dice.roll(DAYS_BETWEEN);
    return filled(`${voice.dateline} ${entry}`, { ...words, day: String(day) });
  });
}

/** There is no farewell from a writer who was cut off, or from a machine, which opens in capitals. */
function signedOff(entry: string, farewells: readonly string[], dice: Dice): string {
  const isWhole = entry.endsWith(".") && !/^[A-Z]{2}/.test(entry);
  return isWhole && dice.chance(FAREWELL_CHANCE) ? `${entry} ${dice.pick(farewells)}` : entry;
}

function castWords(
  fate: Fate,
  people: People,
  scene: RoomKind,
  dice: Dice,
): Record<string, string> {
  const crew = new Set<string>();
  while (crew.size < 4) crew.add(givenName(people, dice));
  const [captain, engineer, medic, hand = ""] = crew;
  const { titles } = VOICES[people];
  const details = Object.entries(fate.details).map(([key, choices]) => [key, dice.pick(choices)]);
  return {
    captain: `${titles.captain} ${captain}`,
    engineer: `${titles.engineer} ${engineer}`,
    medic: `${titles.medic} ${medic}`,
    hand,
    port: rollName(dice, people, "place"),
    room: ROOMS[scene].singular ?? ROOMS[scene].name,
    few: dice.pick(FEW),
    ...Object.fromEntries(details),
  };
}

/** Shipmates go by their given names. Longer names are passed over, as they may open with a title. */
function givenName(people: People, dice: Dice): string {
  for (;;) {
    const [given, ...rest] = rollName(dice, people, "person").split(" ");
    if (given && rest.length <= 1) return given;
  }
}

function filled(line: string, words: Record<string, string>): string {
  return line.replace(/\{(\w+)\}/g, (_, key: string) => {
    const word = words[key.toLowerCase()];
    if (word === undefined) throw new RangeError(`no word for {${key}} in "${line}"`);
    return key === key.toLowerCase() ? word : capitalised(word);
  });
}
