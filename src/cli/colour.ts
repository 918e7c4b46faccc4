export const COLOUR_CHOICES = ["auto", "always", "never"] as const;

/** Whether to colour stdout. The option outranks FORCE_COLOR, which outranks NO_COLOR. */
export function wantsColour(choice: (typeof COLOUR_CHOICES)[number] = "auto"): boolean {
  if (choice !== "auto") return choice === "always";
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return FORCE_COLOR !== "0" && FORCE_COLOR !== "false";
  return !NO_COLOR && TERM !== "dumb" && process.stdout.isTTY === true;
}
