import { choiceOption } from "./options.ts";
import type { Sink } from "./output/sink.ts";

const COLOUR_CHOICES = ["auto", "always", "never"] as const;

export type ColourChoice = (typeof COLOUR_CHOICES)[number];

export const COLOUR_OPTION = choiceOption(
  "--color <when>",
  "{} (default: auto, which colours only a terminal)",
  COLOUR_CHOICES,
);

/** The option outranks FORCE_COLOR, which outranks NO_COLOR. Neither variable reaches a file. */
export function wantsColour(choice: ColourChoice | undefined, { isFile, columns }: Sink): boolean {
  if (choice === "always" || choice === "never") return choice === "always";
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR && !isFile) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return !NO_COLOR && TERM !== "dumb" && columns !== undefined;
}
