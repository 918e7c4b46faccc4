/** Which terminal this is, and what to do there about each shortfall. */
import type { Environment } from "../../terminal/colour-depth.ts";

export type Family = "tmux" | "screen" | "iterm" | "apple" | "other";

/** A multiplexer comes first, as it hides what is outside it. `name` is the terminal's own answer. */
export function familyOf(environment: Environment, name = ""): Family {
  const { TERM = "", TERM_PROGRAM, LC_TERMINAL, TMUX, STY } = environment;
  if (name.startsWith("tmux") || (name === "" && (TMUX || TERM.startsWith("tmux")))) return "tmux";
  if (name === "" && (STY || TERM.startsWith("screen"))) return "screen";
  if (name.startsWith("iTerm") || TERM_PROGRAM === "iTerm.app" || LC_TERMINAL === "iTerm2") {
    return "iterm";
  }
  return TERM_PROGRAM === "Apple_Terminal" ? "apple" : "other";
}

type Remedies = Readonly<Partial<Record<Family, string[]>> & { other: string[] }>;

const BETTER_TERMINALS = "kitty, Ghostty or iTerm2";
const OR_ASCII = 'Or turn on "ASCII only" in the settings, or run ORRERY_ASCII=1 orrery.';

const TMUX_RGB = '  set -as terminal-features ",*:RGB"';

const REMEDIES = {
  colours: {
    tmux: [
      "Put these in ~/.tmux.conf, and start tmux afresh:",
      TMUX_RGB,
      "  set-environment -g COLORTERM truecolor",
    ],
    screen: ["Start it as screen -T screen-256color for 256 colours, or play outside it for all."],
    apple: [`Apple's Terminal has 24-bit colour from macOS 26. Or use ${BETTER_TERMINALS}.`],
    other: [
      "If your terminal has 24-bit colour (ssh hides the signs of it), choose that under Colours in the settings, or run ORRERY_COLORS=24-bit orrery.",
    ],
  },
  coloursBeyondTmux: { other: ["If they look coarse, put this in ~/.tmux.conf:", TMUX_RGB] },
  heldKeys: {
    tmux: [`tmux doesn't pass key releases on. Play outside it, in ${BETTER_TERMINALS}.`],
    screen: [`Screen doesn't pass key releases on. Play outside it, in ${BETTER_TERMINALS}.`],
    iterm: [
      'In iTerm2 3.6.9 or later, open Settings > Profiles > Keys and turn on "Apps can change how keys are reported".',
    ],
    apple: [`Apple's Terminal doesn't report key releases. Use ${BETTER_TERMINALS}.`],
    other: [`Use a terminal with the kitty keyboard protocol, such as ${BETTER_TERMINALS}.`],
  },
  widths: {
    iterm: [
      'In Settings > Profiles > Text, turn off "Ambiguous characters are double-width".',
      OR_ASCII,
    ],
    apple: [
      'In Settings > Profiles > Advanced, turn off "Unicode East Asian Ambiguous characters are wide".',
      OR_ASCII,
    ],
    screen: ['Start it as screen -U, with "cjkwidth off" in ~/.screenrc.', OR_ASCII],
    other: ["Set your terminal to UTF-8, with ambiguous-width characters narrow.", OR_ASCII],
  },
  mouse: {
    apple: ["If clicks do nothing, turn on View > Allow Mouse Reporting."],
    iterm: ['In Settings > Profiles > Terminal, turn on "Enable mouse reporting".'],
    other: ["Everything can be done by keys. If clicks do nothing, allow mouse reporting."],
  },
} satisfies Record<string, Remedies>;

export function remedyFor(shortfall: keyof typeof REMEDIES, family: Family): string[] {
  const remedies: Remedies = REMEDIES[shortfall];
  return remedies[family] ?? remedies.other;
}
