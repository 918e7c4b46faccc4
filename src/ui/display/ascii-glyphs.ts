/**
 * What each of the game's glyphs becomes on an ASCII screen. There, a letter is always somebody and
 * `)[%!*(` always something to pick up, so scenery makes do with what is left. Printed maps have
 * legends, and a freer table of their own in `core/ascii.ts`.
 */

const SCENERY: Readonly<Record<string, string>> = {
  "#": "━┃┏┓┗┛┣┫┳┻╋╍╏■▓▮◆⌂◙Ψ┼",
  "=": "═╔╗╚╝╦╩╠╣╬╒╕╘╛╞╡╤▬▭◖◗≡≣▦▃▅▆▇◇╪╥╨▂◡¬⌐⊤",
  "|": "│║├┤╟╢╫▏▍▯¡▪",
  "-": "─┬┴╭╮╰╯┌┐└┘",
  "+": "‡✦✧✶",
  "'": "╌╎˙˚°",
  ".": "·•∘◦",
  ",": "∙∵⁘∼†",
  ":": "░○",
  ";": "∴∫∷",
  '"': "⁖♢",
  "~": "≈",
  "`": "∿",
  "&": "●▒♣♠✿❀¥♛♜♝♟Åτψ",
  "^": "▲▴◈",
  _: "▁▫",
  "/": "╱Λ",
  "\\": "╲∩",
  "{": "∪Ʊδ◘╳▥",
  "?": "¶",
  $: "¤▣□✚♦◊ϟ⋆",
  "0": "Θ",
  "3": "☼",
  "5": "§",
  "7": "Π",
  "6": "◕",
  "8": "Ω◍◎◉∞",
  "9": "♪",
};

/** Punctuation, pointers, and the marks of charts. */
const SIGNS: Readonly<Record<string, string>> = {
  " ": "\u00a0",
  "-": "▔−–—",
  "'": "‘’",
  '"': "“”",
  "~": "…±",
  "*": "★",
  x: "×",
  "2": "½",
  "^": "↑",
  v: "↓▼▾",
  "<": "←◀◂◄",
  ">": "→▶▸►",
  "/": "↗↙",
  "\\": "↖↘",
};

export const ASCII_GLYPHS: ReadonlyMap<string, string> = new Map(
  [...Object.entries(SCENERY), ...Object.entries(SIGNS)].flatMap(([plain, glyphs]) =>
    [...glyphs].map((glyph) => [glyph, plain] as const),
  ),
);

/** Blocks are pictures rather than signs. These are the shares of a cell that they cover. */
export const BLOCK_COVER: ReadonlyMap<string, number> = new Map(
  ["▘▝▖▗", "▀▄▌▐▚▞", "▛▜▙▟", "█"].flatMap((blocks, index) =>
    [...blocks].map((block) => [block, (index + 1) / 4] as const),
  ),
);

export function spelledBlock(block: string): string {
  if ("▀▘▝".includes(block)) return '"';
  return "▄▖▗".includes(block) ? "_" : "#";
}
