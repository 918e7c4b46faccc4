/** Text in ASCII alone. Each character keeps its width, so maps, tables and legends still agree. */
import { DOT_BITS, DOTS_ACROSS, EMPTY_BRAILLE } from "./dots.ts";
import { characters, characterWidth } from "./text.ts";

/**
 * What each ASCII character stands in for. None is a monster's letter or an item's sign where both
 * can be on one map.
 */
const STAND_INS: Readonly<Record<string, string>> = {
  " ": "\u00a0▔",
  "#": "━┃┏┓┗┛┣┫┳┻╋█▀▄",
  "-": "−─╭╮╰╯┬┴╍⌐¬–—",
  "+": "┌┐└┘",
  "|": "│├┤║╏╟╢▏▮",
  "=": "═╒╕╘╛╔╗╚╝╦╩╠╣╬▬▭╞╡╤",
  "'": "╌╎˙⋆’‘",
  ".": "·…",
  ",": "∙∵∼",
  ":": "░",
  '"': "∷⁖“”",
  "/": "▒╱↗↙",
  "\\": "╲↖↘",
  "&": "∴♠",
  "*": "★✧✦✶✿❀",
  "~": "≈≋±∿",
  "^": "Λ▴↑",
  "<": "◖◄◂◀←",
  ">": "◗►▸▶→",
  "?": "¶",
  "@": "☼◉",
  $: "¤§",
  _: "▁▂▃▅▆▇▪▫",
  "0": "Θ",
  "8": "∞◙",
  A: "▲♛♜♝♟",
  D: "▣▯◘□",
  E: "≡≣▥",
  F: "▦",
  H: "┼╪╫‡⌂",
  I: "■▌▐▍",
  M: "▓",
  O: "●◕",
  P: "Π",
  Q: "◎◍Ω",
  T: "♣⊤",
  U: "Ʊ∪",
  V: "♦◆◈◊◇♢",
  X: "╳✚",
  Y: "Ψ¥",
  Z: "ϟ",
  d: "δ♪",
  f: "∫",
  i: "¡",
  n: "∩",
  o: "•○◦∘°˚",
  r: "╥╨",
  t: "τ",
  u: "◡",
  v: "▼▾↓",
  x: "×†⁘",
  y: "ψ",
};

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([plain, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, plain] as const),
  ),
);

/** Signs that mean one thing among words and another on a map. */
const PHRASES: readonly [RegExp, string][] = [
  [/^ · $/, " - "],
  [/±([\d.]+)°(?!C)/g, "+-$1"],
  [/ ±(?=\d)/g, "+-"],
  [/(?<=\d) °C(?=,|$)/g, " C"],
  [/°C/g, " C"],
];

const ALL_ASCII = /^[ -~]*$/;

export function asciiOf(text: string): string {
  if (ALL_ASCII.test(text)) return text;
  const known = ASCII_FOR.get(text);
  if (known) return known;
  const reworded = PHRASES.reduce((so, [phrase, plain]) => so.replace(phrase, plain), text);
  return characters(reworded).map(standIn).join("");
}

function standIn(character: string): string {
  const known = ASCII_FOR.get(character);
  if (known) return known;
  const dots = character.charCodeAt(0) - EMPTY_BRAILLE;
  if (dots >= 0 && dots <= 0xff) return strokeOf(dots);
  const [letter = ""] = character.normalize("NFD");
  return ALL_ASCII.test(letter) ? letter : "?".repeat(characterWidth(character));
}

/** Lanes and orbits are drawn in braille. This is the stroke that runs most nearly the same way. */
function strokeOf(dots: number): string {
  const points = DOT_BITS.flatMap((bit, dot) =>
    dots & bit ? [{ x: dot % DOTS_ACROSS, y: Math.floor(dot / DOTS_ACROSS) }] : [],
  );
  const [top, bottom] = [points[0], points.at(-1)];
  if (!top || !bottom) return " ";
  if (bottom.y - top.y < 2) return levelMark((top.y + bottom.y) / 2, points.length);
  if (top.x === bottom.x) return "|";
  return top.x < bottom.x ? "\\" : "/";
}

function levelMark(height: number, dotCount: number): string {
  if (height < 1) return "'";
  return height > 2 || dotCount === 1 ? "." : "-";
}
