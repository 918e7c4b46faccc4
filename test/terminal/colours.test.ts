import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { THEME } from "../../src/art/theme.ts";
import { brightness } from "../../src/core/colour.ts";
import { colourDepth, screenDepth } from "../../src/terminal/colour-depth.ts";
import { palette16 } from "../../src/terminal/palette-16.ts";
import { colourOf256, palette256 } from "../../src/terminal/palette-256.ts";

const GROUNDS = [THEME.space, THEME.panel, THEME.sheet, THEME.keyLine, THEME.selection];
const INKS = [THEME.bright, THEME.text, THEME.label, THEME.faint, THEME.key, THEME.danger];

test.each([
  [{ TERM: "xterm-kitty" }, "24-bit"],
  [{ TERM: "xterm-ghostty" }, "24-bit"],
  [{ TERM: "xterm", COLORTERM: "truecolor" }, "24-bit"],
  [{ TERM: "xterm-256color", TERM_PROGRAM: "iTerm.app" }, "24-bit"],
  [{ TERM: "xterm-256color", LC_TERMINAL: "iTerm2" }, "24-bit"],
  [{ TERM: "xterm-256color", VTE_VERSION: "7600" }, "24-bit"],
  [{ TERM: "xterm-256color", TERM_PROGRAM: "Apple_Terminal" }, "256"],
  [{ TERM: "xterm-256color" }, "256"],
  [{ TERM: "screen", TMUX: "/tmp/tmux", KITTY_WINDOW_ID: "1" }, "256"],
  [{ TERM: "tmux-256color", TMUX: "/tmp/tmux", COLORTERM: "truecolor" }, "24-bit"],
  [{ TERM: "screen-256color", STY: "1.pts", COLORTERM: "truecolor" }, "256"],
  [{ TERM: "linux" }, "16"],
  [{}, "16"],
  [{ TERM: "xterm-kitty", ORRERY_COLORS: "256" }, "256"],
])("%j has %s colours", (environment, depth) => {
  expect(colourDepth(environment)).toBe(depth);
});

test.each([
  ["auto", { NO_COLOR: "1" }, "none"],
  ["auto", { NO_COLOR: "", TERM: "xterm-kitty" }, "24-bit"],
  ["auto", { NO_COLOR: "1", ORRERY_COLORS: "256" }, "256"],
  ["auto", { ORRERY_COLORS: "none" }, "none"],
  ["16", { NO_COLOR: "1", ORRERY_COLORS: "256" }, "16"],
])("the game set to %s in %j draws in %s", (choice, environment, depth) => {
  expect(screenDepth(choice, environment).depth).toBe(depth);
});

const isGrey = (colour) => colourOf256(palette256().fill(colour)) % 0x010101 === 0;

test("with 256 colours, a night sky has no blots of navy, and deep water is still blue", () => {
  expect([0x0c1848, 0x101c54, 0x181850].filter((colour) => !isGrey(colour))).toEqual([]);
  expect(isGrey(0x183878)).toBe(false);
});

test("with 256 colours, lamplit timber keeps a hue and a dark panel doesn't gain one", () => {
  expect([0x745028, THEME.panel].map(isGrey)).toEqual([false, true]);
});

describe.each([
  ["256", palette256()],
  ["16", palette16([THEME.selection, THEME.keyLine])],
])("with %s colours", (_, { fill, ink }) => {
  test("no glyph vanishes into its background", () => {
    const colour = fc.nat(0xffffff);
    const nudge = fc.constantFrom(1, 0x100, 0x10000, 0x070707, 0x1f1f1f, 0xffffff);
    const property = fc.property(colour, nudge, colour, (background, mask, noise) => {
      expect(ink(background ^ (noise & mask || 1), background)).not.toBe(fill(background));
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  test("a selection and the line of keys stand out from panels", () => {
    for (const ground of [THEME.space, THEME.panel, THEME.sheet]) {
      expect(fill(THEME.selection)).not.toBe(fill(ground));
      expect(fill(THEME.keyLine)).not.toBe(fill(ground));
    }
  });

  test("good, warning, danger, text and labels all differ", () => {
    const colours = [THEME.good, THEME.warning, THEME.danger, THEME.text, THEME.label];
    expect(new Set(colours.map((colour) => ink(colour, THEME.panel))).size).toBe(colours.length);
  });
});

test("with 256 colours, text keeps most of its contrast, and none is left to the theme", () => {
  const { fill, ink } = palette256();
  for (const ground of GROUNDS) {
    for (const colour of INKS) {
      const numbers = [ink(colour, ground), fill(ground)];
      const [light, behind] = numbers.map((number) => brightness(colourOf256(number)));
      expect(Math.min(...numbers)).toBeGreaterThanOrEqual(16);
      expect(light - behind).toBeGreaterThan(0.7 * (brightness(colour) - brightness(ground)));
    }
  }
});
