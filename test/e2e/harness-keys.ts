/** What a terminal sends for a key, given the name that key tables use for it. US layout. */

const CSI = "\x1b[";
const MODIFIER_BITS = { shift: 1, alt: 2, ctrl: 4 };
const PHASE_NUMBERS = { press: 1, repeat: 2, release: 3 };

// biome-ignore format: a table
const SEQUENCES = {
  up: "1A", down: "1B", right: "1C", left: "1D", begin: "1E", end: "1F", home: "1H",
  insert: "2~", delete: "3~", pageup: "5~", pagedown: "6~",
  f1: "11~", f2: "12~", f3: "13~", f4: "14~", f5: "15~", f6: "17~",
  f7: "18~", f8: "19~", f9: "20~", f10: "21~", f11: "23~", f12: "24~",
};
const CHARACTERS = { enter: "\r", esc: "\x1b", tab: "\t", backspace: "\x7f", space: " " };
const UNSHIFTED = "`1234567890-=[]\\;',./";
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';

export function legacyBytes(name) {
  const { key, modifiers } = parse(name);
  if (key in SEQUENCES) return sequence(key, modifiers ? `;${modifiers + 1}` : "");
  if (name === "shift+tab") return `${CSI}Z`;
  const character = CHARACTERS[key] ?? key;
  const isControl = modifiers & MODIFIER_BITS.ctrl;
  return isControl ? String.fromCharCode(character.charCodeAt(0) & 0x1f) : character;
}

/** With all the flags of the kitty keyboard protocol set. */
export function kittyBytes(name, phase) {
  const { key, modifiers } = parse(name);
  const state = (bits) => `;${bits + 1}:${PHASE_NUMBERS[phase]}`;
  if (key in SEQUENCES) return sequence(key, state(modifiers));

  const character = CHARACTERS[key] ?? key;
  const code = character.codePointAt(0);
  const unshifted = (UNSHIFTED[SHIFTED.indexOf(character)] ?? character.toLowerCase()).codePointAt(
    0,
  );
  const types = modifiers === 0 && phase !== "release" && !/\p{Cc}/u.test(character);
  const text = types ? `;${code}` : "";
  if (unshifted === code) return `${CSI}${code}${state(modifiers)}${text}u`;
  return `${CSI}${unshifted}:${code}${state(modifiers | MODIFIER_BITS.shift)}${text}u`;
}

/** As an SGR report. A button that goes down comes up again. */
export function mouseBytes(gesture, { x, y }) {
  const button = { click: 0, rightClick: 2, move: 35, wheelUp: 64, wheelDown: 65 }[gesture];
  const report = `${CSI}<${button};${x + 1};${y + 1}`;
  return /click/i.test(gesture) ? `${report}M${report}m` : `${report}M`;
}

function parse(name) {
  const [, prefix, key] = /^((?:ctrl\+|alt\+|shift\+)*)(.+)$/su.exec(name);
  if ([...key].length > 1 && !(key in SEQUENCES) && !(key in CHARACTERS)) {
    throw new Error(`No key is called "${name}". For text, use type().`);
  }
  const modifiers = prefix.split("+").reduce((bits, word) => bits | (MODIFIER_BITS[word] ?? 0), 0);
  return { key, modifiers };
}

function sequence(key, state) {
  const number = SEQUENCES[key].slice(0, -1);
  return CSI + (number === "1" && state === "" ? "" : number) + state + SEQUENCES[key].at(-1);
}
