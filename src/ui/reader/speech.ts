/** Text as a speech synthesiser should meet it: words in place of signs, and no ornament. */

import { ARROW_KEYS } from "../keys.ts";

/** Most readers pass over punctuation in silence, so a key that is a sign has to be spelt out. */
const SIGN_KEYS: Readonly<Record<string, string>> = {
  "?": "question mark",
  ".": "full stop",
  ",": "comma",
  ";": "semicolon",
  ":": "colon",
  "/": "slash",
  "\\": "backslash",
  "<": "less than",
  ">": "greater than",
  "[": "left bracket",
  "]": "right bracket",
  "+": "plus",
  "-": "minus",
  "=": "equals",
  "*": "star",
  $: "dollar",
  "!": "exclamation mark",
  "#": "hash",
  "@": "at sign",
  _: "underscore",
};

/** Arrows, boxes, blocks, shapes, dingbats and braille, and the few other signs that are only drawn. */
const ORNAMENT = /[\u2190-\u21ff\u2219\u2300-\u23ff\u2500-\u28ff•¤¶§]+/g;

/** A map's sign, shown after the name of what it stands for: "the airlock Θ". */
const MAP_SIGN = /(?<=\p{L}) (?:[(*Θ¶¤⌂◆×§♪ΠΛΩ]|\(!\))(?=[.,;]| \p{L}|$)/gu;

const WORDINGS: readonly [RegExp, string][] = [
  [/\u00a0/g, " "],
  [/(?<=^| )\$ (?=\p{Lu})/gu, ""],
  [/ +· +/g, ", "],
  [/−(?=\d)/g, "minus "],
  [/ ?°C/g, " degrees"],
  [/(?<=\d)°/g, " degrees"],
  [/ ?× ?/g, " times "],
  [/(?<=\d)½/g, " and a half"],
  [/½/g, "a half"],
  [/ = /g, " makes "],
  [/ ?± ?/g, " give or take "],
  [/(?<=\d) ?→ ?(?=\d)/g, " to "],
  [/(?<=\d)\/(?=\d)/g, " of "],
  [/(?<=\d) m\/s\b/g, " metres a second"],
  [/(?<=(?<![\d.,])1) cr\b/g, " credit"],
  [/(?<=\d) cr\b/g, " credits"],
  [/(?<=(?<![\d.,])1) t\b/g, " ton"],
  [/(?<=\d) t\b/g, " tons"],
];

/** A key's label, as hints show it, in words: "arrows", "capital G", "question mark". */
export function spokenKey(label: string): string {
  if (/^[A-Z]$/.test(label)) return `capital ${label}`;
  return SIGN_KEYS[label] ?? withArrowsNamed(label);
}

/** One line, fit to be spoken. It is empty if there was nothing to it but ornament. */
export function spoken(text: string): string {
  const keyed = text.replace(/(?<=\b[Pp]ress )\S(?=[ .,]|$)/g, spokenKey).replace(MAP_SIGN, "");
  const worded = WORDINGS.reduce((so, [sign, words]) => so.replace(sign, words), keyed);
  const plain = withArrowsNamed(worded).replace(ORNAMENT, " ").replace(/ +/g, " ").trim();
  return /[\p{L}\p{N}]/u.test(plain) ? plain : "";
}

function withArrowsNamed(text: string): string {
  return text.replace(/[←↑→↓](?: ?[←↑→↓])*/g, (run) => {
    const ways = [...run].flatMap((arrow) => ARROW_KEYS[arrow] ?? []);
    if (ways.length > 2) return "arrows";
    return `${ways.join(" and ")} ${ways.length > 1 ? "arrows" : "arrow"}`;
  });
}
