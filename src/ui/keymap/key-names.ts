/** Keys' names, as a player may write them in config.toml. */
import { likeliest } from "../../core/guesses.ts";
import { isNameIn } from "../../core/tables.ts";

const NAMED = [
  ..."enter esc tab space backspace delete insert up down left right".split(" "),
  ..."home end pageup pagedown begin".split(" "),
  ...Array.from({ length: 12 }, (_, index) => `f${index + 1}`),
];
// biome-ignore format: a table
const OTHER_NAMES = {
  escape: "esc", return: "enter", del: "delete", ins: "insert", pgup: "pageup", pgdn: "pagedown",
  keypad5: "begin", "↑": "up", "↓": "down", "←": "left", "→": "right", " ": "space",
};
const MODIFIERS = ["super", "ctrl", "alt", "shift"];
const OTHER_MODIFIERS = { control: "ctrl", option: "alt", cmd: "super" };
const MODIFIER = /(super|cmd|ctrl|control|alt|option|shift) *[+-] *(?=.)/giy;
const ONE_CHARACTER = /^[^\p{C}\p{Z}]$/u;

/** The game's name for a key, if there is one. Case counts only in a letter on its own. */
export function keyCalled(written: string): string | undefined {
  const { modifiers, rest } = split(written);
  const word = rest.length > 1 ? rest.toLowerCase().replace(/[-_ ]/g, "") : rest;
  const key = isNameIn(OTHER_NAMES, word) ? OTHER_NAMES[word] : word;
  if (NAMED.includes(key)) return [...modifiers, key].join("+");
  if (!ONE_CHARACTER.test(rest)) return undefined;
  if (modifiers.length === 0) return key;
  if (modifiers.join() === "shift") return shifted(key.toLowerCase());
  return [...modifiers, key.toLowerCase()].join("+");
}

export function likeliestKey(written: string): string | undefined {
  const { modifiers, rest } = split(written);
  const key = likeliest(rest, NAMED);
  return key && [...modifiers, key].join("+");
}

/** The same key with shift, if that is the same on every keyboard. */
export function shifted(key: string): string | undefined {
  if (NAMED.includes(key)) return `shift+${key}`;
  return ONE_CHARACTER.test(key) && key !== key.toUpperCase() ? key.toUpperCase() : undefined;
}

/** Whether a text field would take it. */
export function isTyped(key: string): boolean {
  return ONE_CHARACTER.test(key) || key === "space" || key === "backspace";
}

function split(written: string): { modifiers: string[]; rest: string } {
  const given = Array.from(written.matchAll(MODIFIER), ([, name = ""]) => {
    const word = name.toLowerCase();
    return isNameIn(OTHER_MODIFIERS, word) ? OTHER_MODIFIERS[word] : word;
  });
  const modifiers = MODIFIERS.filter((modifier) => given.includes(modifier));
  return { modifiers, rest: written.replace(MODIFIER, "") };
}
