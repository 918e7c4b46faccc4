/** The options of every generator. */
import { COLOUR_CHOICES } from "./colour.ts";
import { formatOption, type Offer } from "./formats/choice.ts";
import { CELL_SIZE_OPTION, choiceOption, type Option, switchOption } from "./options.ts";
import { OUTPUT_OPTION } from "./output/destination.ts";
import { SEEDS_OPTION, seedOption } from "./seeds.ts";

/** `lists` are what a table's rows can be. */
export function sharedOptions(offer: Offer, lists: readonly string[], playersList?: string) {
  const usualRows = playersList ? `${lists[0]}, or ${playersList} with --player` : lists[0];
  return {
    seed: seedOption("a number or any text (default: random)"),
    seeds: SEEDS_OPTION,
    format: formatOption(offer),
    json: switchOption("--json", "the same as --format json"),
    output: OUTPUT_OPTION,
    rows: choiceOption("--rows <rows>", `in csv: {} (default: ${usualRows})`, lists),
    cellSize: CELL_SIZE_OPTION,
    isForPlayers: switchOption("--player", "leave out monsters, items and secrets"),
    colour: choiceOption(
      "--color <when>",
      "{} (default: auto, which colours only a terminal)",
      COLOUR_CHOICES,
    ),
    isAscii: switchOption("--ascii", "write text and JSON in plain ASCII"),
  };
}

/** Help lists only those that do something for this generator. */
export function sortedByUse(shared: ReturnType<typeof sharedOptions>) {
  const { format, rows, cellSize, isForPlayers } = shared;
  const unlisted: Option<unknown>[] = format.choices?.includes("svg")
    ? []
    : [cellSize, isForPlayers];
  const absent = rows.choices?.length ? unlisted : [...unlisted, rows];
  return { listed: Object.values(shared).filter((option) => !absent.includes(option)), unlisted };
}
