export type ColourDepth = "24-bit" | "256" | "16";
/** With `none`, the game uses bold, dim and reverse video alone. */
export type ScreenDepth = ColourDepth | "none";
export type ColourChoice = ScreenDepth | "auto";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A depth, and what it was decided by, such as `TERM=linux`. */
export interface Verdict<Depth> {
  depth: Depth;
  reason: string;
}

const DEPTHS: readonly ColourDepth[] = ["24-bit", "256", "16"];

const FULL_COLOUR_TERMS =
  /direct|truecolor|24bit|kitty|ghostty|alacritty|wezterm|foot|contour|^rio/;
const FULL_COLOUR_PROGRAMS =
  /^(iTerm\.app|iTerm2|ghostty|WezTerm|vscode|Hyper|WarpTerminal|Tabby)$/;
/** Each is set by one family of terminals, all of which have 24-bit colour. */
const FULL_COLOUR_VARIABLES = ["KITTY_WINDOW_ID", "KONSOLE_VERSION", "VTE_VERSION", "WT_SESSION"];

/** How many colours a terminal has, from its environment: asking would make some print rubbish. */
export function colourDepth(environment: Environment): ColourDepth {
  return detect(environment).depth;
}

/** What the game draws in. A setting outranks ORRERY_COLORS, which outranks NO_COLOR. */
export function screenDepth(choice: ColourChoice, environment: Environment): Verdict<ScreenDepth> {
  if (choice !== "auto") return { depth: choice, reason: "your settings" };
  const { ORRERY_COLORS, NO_COLOR } = environment;
  if (ORRERY_COLORS === "none") return { depth: "none", reason: "ORRERY_COLORS=none" };
  const isForced = DEPTHS.some((depth) => depth === ORRERY_COLORS);
  return NO_COLOR && !isForced ? { depth: "none", reason: "NO_COLOR" } : detect(environment);
}

function detect(environment: Environment): Verdict<ColourDepth> {
  const { ORRERY_COLORS, COLORTERM = "", TERM = "", TERM_PROGRAM = "", TMUX, STY } = environment;
  const by = (name: string, depth: ColourDepth) => ({
    depth,
    reason: `${name}=${environment[name] ?? ""}`,
  });
  const chosen = DEPTHS.find((depth) => depth === ORRERY_COLORS);
  if (chosen) return by("ORRERY_COLORS", chosen);

  const byName = by("TERM", /256/.test(TERM) ? "256" : "16");
  // GNU Screen inherits the variables of the terminal outside it, but not its colours.
  if (STY && TERM.startsWith("screen")) return byName;
  if (/^(truecolor|24bit)$/i.test(COLORTERM)) return by("COLORTERM", "24-bit");
  if (FULL_COLOUR_TERMS.test(TERM)) return by("TERM", "24-bit");
  // tmux always takes 256 colours, and its other variables may be from a terminal long closed.
  if (TMUX || TERM.startsWith("tmux")) return { depth: "256", reason: "tmux without COLORTERM" };
  if (TERM_PROGRAM === "Apple_Terminal") return by("TERM_PROGRAM", "256");

  // iTerm2's LC_TERMINAL is the one sign of it that crosses ssh.
  const sign =
    ["TERM_PROGRAM", "LC_TERMINAL"].find((name) =>
      FULL_COLOUR_PROGRAMS.test(environment[name] ?? ""),
    ) ?? FULL_COLOUR_VARIABLES.find((name) => environment[name]);
  return sign ? by(sign, "24-bit") : byName;
}
