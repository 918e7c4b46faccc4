/** What the terminal's answers mean for the game. */
import type { Settings } from "../../store/settings/settings.ts";
import { type Environment, screenDepth } from "../../terminal/colour-depth.ts";
import type { Probe } from "../../terminal/probe.ts";
import type { Answers } from "../../terminal/questions.ts";
import { ASCII_GLYPHS, BLOCK_COVER } from "../../ui/display/ascii-glyphs.ts";
import { isTooSmall } from "../../ui/too-small.ts";
import { type Check, type Finding, finding } from "./finding.ts";
import { type Family, familyOf, remedyFor } from "./remedies.ts";

/** All that the game draws, with two of braille. */
export const GAME_GLYPHS = [...ASCII_GLYPHS.keys(), ...BLOCK_COVER.keys(), "⠁", "⣿"];
const GLYPHS_NAMED = 4;

const UNASKED: Readonly<Record<Exclude<Probe["state"], "answered">, [string, string]>> = {
  absent: ["none to ask", "Run orrery doctor in the terminal that you play in."],
  dumb: ["TERM=dumb, where the game can't run", "Use a full terminal, or set TERM to its type."],
  background: ["not asked, from a job in the background", "Run orrery doctor in the foreground."],
  silent: ["gave no answer", "On a slow link, try again. Otherwise use a newer terminal."],
};

export function terminalFindings(
  probe: Probe,
  settings: Settings,
  environment: Environment,
): Finding[] {
  const answers = probe.state === "answered" ? probe.answers : undefined;
  const family = familyOf(environment, answers?.name);
  const unknown = (check: Check) => finding(check, "unknown", "not measured");
  return [
    identity(probe, environment),
    colours(settings, environment, family),
    answers ? heldKeys(answers, family) : unknown("held-keys"),
    answers?.widths ? widths(answers.widths, settings, family) : unknown("glyph-widths"),
    answers?.size ? size(answers.size) : unknown("size"),
    answers ? mouse(answers, settings, family) : unknown("mouse"),
  ];
}

function identity(probe: Probe, { TERM = "", TERM_PROGRAM, SSH_TTY }: Environment): Finding {
  if (probe.state !== "answered") return finding("terminal", "unknown", ...UNASKED[probe.state]);
  const signs = [probe.answers.name ?? TERM_PROGRAM, `TERM=${TERM}`, SSH_TTY && "over ssh"];
  return finding("terminal", "ok", signs.filter(Boolean).join(", "));
}

function colours(settings: Settings, environment: Environment, family: Family): Finding {
  const { depth, reason } = screenDepth(settings.colours, environment);
  const found = `${depth}, because of ${reason}`;
  if (depth === "24-bit") {
    const doubt = family === "tmux" ? remedyFor("coloursBeyondTmux", family) : [];
    return finding("colours", "ok", found, ...doubt);
  }
  if (settings.colours !== "auto" || /^(NO_COLOR|ORRERY_COLORS)/.test(reason)) {
    return finding("colours", "ok", `${found}; Colours in the settings changes it`);
  }
  return finding("colours", "limited", found, ...remedyFor("colours", family));
}

function heldKeys({ hasReleases }: Answers, family: Family): Finding {
  if (hasReleases) return finding("held-keys", "ok", "reported");
  const found = "not reported, so you fly by the throttle";
  return finding("held-keys", "limited", found, ...remedyFor("heldKeys", family));
}

function widths(
  measured: ReadonlyMap<string, number>,
  { ascii }: Settings,
  family: Family,
): Finding {
  const check = "glyph-widths";
  const wrong = [...measured].filter(([, width]) => width !== 1);
  if (wrong.length === 0) return finding(check, "ok", `all ${measured.size} are one cell wide`);
  const some = wrong
    .slice(0, GLYPHS_NAMED)
    .map(([glyph, width]) => `${codePointOf(glyph)} is ${width}`);
  const found = `${wrong.length} of ${measured.size} are not one cell wide (${some.join(", ")})`;
  if (ascii) return finding(check, "ok", `${found}, but the game is set to ASCII`);
  return finding(check, "problem", found, ...remedyFor("widths", family));
}

/** By number, since this terminal can't be trusted to show it. */
function codePointOf(glyph: string): string {
  return `U+${glyph.charCodeAt(0).toString(16).toUpperCase().padStart(4, "0")}`;
}

function size(window: NonNullable<Answers["size"]>): Finding {
  const found = `${window.width}x${window.height}`;
  if (!isTooSmall(window)) return finding("size", "ok", found);
  const fix = "Enlarge the window, or shrink the font, to 80x24 at least. 120x40 is best.";
  return finding("size", "problem", `${found}, too small to play in`, fix);
}

function mouse({ hasMouse }: Answers, settings: Settings, family: Family): Finding {
  if (!settings.mouse) return finding("mouse", "ok", "turned off in your settings");
  if (family === "tmux") return finding("mouse", "ok", "passed on by tmux");
  if (hasMouse) return finding("mouse", "ok", "supported");
  const fix = remedyFor("mouse", family);
  if (hasMouse === false) return finding("mouse", "limited", "not supported", ...fix);
  return finding("mouse", "unknown", "the terminal doesn't say; most have it", ...fix);
}
