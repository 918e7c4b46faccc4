/**
 * Reads keys in the kitty keyboard protocol: https://sw.kovidgoyal.net/kitty/keyboard-protocol/
 * A key is `CSI key:shifted:base ; modifiers:phase ; text FINAL`, with any part left out.
 */
import type { KeyEvent } from "./events.ts";
import { CSI } from "./tokenizer.ts";

const KEY_SEQUENCE = /^([\d:]*)(?:;([\d:]*))?(?:;([\d:]*))?([A-FHP-Su~])$/;

const SHIFT = 1;
const ALT = 2;
const CTRL = 4;
/** Super, hyper and meta: no key table uses them, so they need only be told from none. */
const SUPER = 8 | 16 | 32;
const CAPS_LOCK = 64;

const PHASES = ["press", "repeat", "release"] as const;

/** Keys with names, by their number and final character. A letter stands without its number. */
// biome-ignore format: a table
const NAMES: Readonly<Record<string, string>> = {
  A: "up", B: "down", C: "right", D: "left", E: "begin", F: "end", H: "home",
  P: "f1", Q: "f2", R: "f3", S: "f4",
  "1~": "home", "2~": "insert", "3~": "delete", "4~": "end", "5~": "pageup", "6~": "pagedown",
  "7~": "home", "8~": "end", "57427~": "begin",
  "11~": "f1", "12~": "f2", "13~": "f3", "14~": "f4", "15~": "f5", "17~": "f6",
  "18~": "f7", "19~": "f8", "20~": "f9", "21~": "f10", "23~": "f11", "24~": "f12",
  "9u": "tab", "13u": "enter", "27u": "esc", "127u": "backspace",
};

const FIRST_KEYPAD_KEY = 57399;
// biome-ignore format: a table
const KEYPAD = [
  ..."0123456789./*-+", "enter", "=", ",",
  "left", "right", "up", "down", "pageup", "pagedown", "home", "end", "insert", "delete", "begin",
];

/** The protocol numbers its other keys, modifiers and locks among them, from the private use area. */
const TYPABLE = /^[^\p{Cc}\p{Cs}\p{Co}]+$/u;
const LETTER = /^\p{L}$/u;
const NON_LATIN_LETTER = /^(?!\p{Script=Latin})\p{L}$/u;

const US_UNSHIFTED = "`1234567890-=[]\\;',./";
const US_SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

/** A key that types, as the terminal described it. What it left out is empty. */
interface TypingKey {
  key: string;
  shifted: string;
  /** The key in the same place on a US keyboard. */
  base: string;
  text: string;
  modifiers: number;
}

/** The key that a whole sequence reports, if it is one that has a name. */
export function kittyKey(sequence: string): KeyEvent | undefined {
  const fields = sequence.startsWith(CSI) && KEY_SEQUENCE.exec(sequence.slice(CSI.length));
  if (!fields) return undefined;
  const [, keyField, modifierField, textField, final = ""] = fields;
  const [number = 0, shifted, base] = numbersIn(keyField);
  const [modifiersPlusOne, phaseNumber] = numbersIn(modifierField);
  const modifiers = (modifiersPlusOne || 1) - 1;
  const phase = PHASES[(phaseNumber || 1) - 1];
  if (phase === undefined) return undefined;

  const keypadKey = final === "u" ? KEYPAD[number - FIRST_KEYPAD_KEY] : undefined;
  const key = keypadKey ?? NAMES[final] ?? NAMES[number + final] ?? "";
  const code = final === "u" ? String(number) : key;
  if (key.length > 1) return { type: "key", name: prefix(modifiers) + key, code, text: "", phase };
  if (final !== "u") return undefined;

  const text = numbersIn(textField).map(characterOf).join("");
  const stroke = {
    key: key || characterOf(number) || text,
    shifted: characterOf(shifted),
    base: characterOf(base),
    text,
    modifiers,
  };
  if (stroke.key === "") return undefined;
  const typed = isChord(stroke) ? "" : typedBy(stroke);
  const name = typed === "" ? chordName(stroke) : typedName(stroke, typed);
  return { type: "key", name, code, text: phase === "release" ? "" : typed, phase };
}

function numbersIn(field = ""): number[] {
  return field.split(":").map(Number);
}

function characterOf(codePoint = 0): string {
  const character = codePoint <= 0x10ffff ? String.fromCodePoint(codePoint) : "";
  return TYPABLE.test(character) ? character : "";
}

function prefix(modifiers: number): string {
  return [
    modifiers & SUPER ? "super+" : "",
    modifiers & CTRL ? "ctrl+" : "",
    modifiers & ALT ? "alt+" : "",
    modifiers & SHIFT ? "shift+" : "",
  ].join("");
}

/** Alt makes a chord unless it chose another character, as a Mac's option key does. */
function isChord({ key, text, modifiers }: TypingKey): boolean {
  if (modifiers & (CTRL | SUPER)) return true;
  return (modifiers & ALT) !== 0 && (text === "" || text.toLowerCase() === key);
}

function chordName({ key, base, modifiers }: TypingKey): string {
  const latin = NON_LATIN_LETTER.test(key) ? base || key : key;
  return prefix(modifiers) + (latin === " " ? "space" : latin);
}

/** Releases carry no text, nor in old versions of kitty does any key outside ASCII. */
function typedBy({ key, shifted, text, modifiers }: TypingKey): string {
  if (text !== "") return text;
  const isShifted = (modifiers & SHIFT) !== 0;
  const isComposedCapital = key !== key.toLowerCase();
  if (isComposedCapital) return key;
  const character = isShifted ? shifted || key : key;
  return inCase(character, isShifted !== ((modifiers & CAPS_LOCK) !== 0));
}

/** Symbols go by what they type, wherever the layout puts them. Letters ignore CapsLock. */
function typedName({ base, modifiers }: TypingKey, typed: string): string {
  if (typed === " ") return "space";
  if (!LETTER.test(typed)) return typed;
  const isShifted = (modifiers & SHIFT) !== 0;
  if (base === "" || !NON_LATIN_LETTER.test(typed)) return inCase(typed, isShifted);
  return isShifted ? (US_SHIFTED[US_UNSHIFTED.indexOf(base)] ?? base.toUpperCase()) : base;
}

/** Leaves alone a letter such as ß, whose capital is two. */
function inCase(character: string, isCapital: boolean): string {
  const changed = isCapital ? character.toUpperCase() : character.toLowerCase();
  return changed.length === character.length ? changed : character;
}
