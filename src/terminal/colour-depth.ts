export type ColourDepth = "24-bit" | "256" | "16";

type Environment = Readonly<Record<string, string | undefined>>;

const DEPTHS: readonly ColourDepth[] = ["24-bit", "256", "16"];

const FULL_COLOUR_TERMS =
  /direct|truecolor|24bit|kitty|ghostty|alacritty|wezterm|foot|contour|^rio/;
const FULL_COLOUR_PROGRAMS =
  /^(iTerm\.app|iTerm2|ghostty|WezTerm|vscode|Hyper|WarpTerminal|Tabby)$/;
/** Each is set by one family of terminals, all of which have 24-bit colour. */
const FULL_COLOUR_VARIABLES = ["KITTY_WINDOW_ID", "KONSOLE_VERSION", "VTE_VERSION", "WT_SESSION"];

/** How many colours a terminal has, from its environment: asking would make some print rubbish. */
export function colourDepth(environment: Environment): ColourDepth {
  const { ORRERY_COLORS, COLORTERM = "", TERM = "", TERM_PROGRAM = "", TMUX, STY } = environment;
  const chosen = DEPTHS.find((depth) => depth === ORRERY_COLORS);
  if (chosen) return chosen;

  const byName = /256/.test(TERM) ? "256" : "16";
  // GNU Screen inherits the variables of the terminal outside it, but not its colours.
  if (STY && TERM.startsWith("screen")) return byName;
  if (/^(truecolor|24bit)$/i.test(COLORTERM) || FULL_COLOUR_TERMS.test(TERM)) return "24-bit";
  // tmux always takes 256 colours, and its other variables may be from a terminal long closed.
  if (TMUX || TERM.startsWith("tmux")) return "256";
  if (TERM_PROGRAM === "Apple_Terminal") return "256";

  // iTerm2's LC_TERMINAL is the one sign of it that crosses ssh.
  const programs = [TERM_PROGRAM, environment.LC_TERMINAL ?? ""];
  if (programs.some((program) => FULL_COLOUR_PROGRAMS.test(program))) return "24-bit";
  return FULL_COLOUR_VARIABLES.some((name) => environment[name]) ? "24-bit" : byName;
}
