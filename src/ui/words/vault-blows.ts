/** What is said of fighting, of what creatures do, and of traps. */
import { THEME } from "../../art/theme.ts";
import type { TrapName } from "../../content/vault/calls.ts";
import { type Line, type Span, span } from "../../core/spans.ts";
import { signed, withArticle } from "../../core/words.ts";
import type { Blow, Sum } from "../../game/vault/events.ts";
import { say } from "./say.ts";
import {
  bad,
  type EventOf,
  named,
  type Occasion,
  theFoe,
  theItem,
  type Wordings,
} from "./vault-names.ts";

/** "7 (5+1+1)": the dice, then whatever adds to them. */
function damageWords({ rolled, terms, total }: Sum, colour: number = THEME.bright): Line {
  const sum = ` (${rolled}${terms.map(({ amount }) => signed(amount)).join("")})`;
  return [span(String(total), colour), span(terms.length > 0 ? sum : "", THEME.label)];
}

function shortfall({ aim, needs }: Blow): Span {
  return span(`(${aim.total}, needing ${needs})`, THEME.label);
}

const harm = (amount: number) => span(String(amount), THEME.danger);

function struck({ who, blow, missile }: EventOf<"struck">, { pick, next }: Occasion): Line {
  const foe = theFoe(who);
  const { damage } = blow;
  if (missile && !damage) return say`${theItem(missile)} misses ${foe} ${shortfall(blow)}.`;
  if (!damage)
    return say`You ${pick("miss", "swing wide of", "fail to touch")} ${foe} ${shortfall(blow)}.`;
  const sum = damageWords(damage);
  if (missile) return say`${theItem(missile)} ${pick("hits", "finds")} ${foe} for ${sum}.`;
  const verb = next?.type === "killed" ? "hit" : pick("hit", "strike", "catch", "land one on");
  return say`You ${verb} ${foe} for ${sum}.`;
}

function attacked({ who, blow }: EventOf<"attacked">, { pick, previous, next }: Occasion): Line {
  const isAgain = previous?.type === "attacked" && previous.who?.id === who?.id;
  const foe = isAgain ? "it" : theFoe(who);
  if (!blow.damage) return say`${foe} ${pick("misses", "lunges and misses", "just misses you")}.`;
  if (next?.type === "absorbed") return say`${foe} hits, but your protection holds.`;
  const isSoftened = blow.damage.terms.some(({ source }) => source === "armour");
  if (blow.damage.total === 0)
    return say`${foe} ${isSoftened ? "hits, but your armour holds" : "touches you"}.`;
  const sum = damageWords(blow.damage, THEME.danger);
  return say`${foe} ${pick("hits", "wounds", "catches")} you for ${sum}.`;
}

function shot({ who, item, isFired, blow }: EventOf<"shot">): Line {
  const deed = say`${theFoe(who)} ${isFired ? "looses" : "throws"} ${named(item)}`;
  if (!blow.damage) return say`${deed}, and misses.`;
  return say`${deed}, and hits you for ${damageWords(blow.damage, THEME.danger)}.`;
}

function killed({ who, damage, xp }: EventOf<"killed">, { pick, previous }: Occasion): Line {
  const prize = span(`+${xp} xp`, THEME.good);
  const fate = pick("dies", "falls", "drops dead", "is slain");
  if (previous?.type === "struck") return say`It ${fate}: ${prize}.`;
  return say`${theFoe(who)} takes ${damage} and ${fate}: ${prize}.`;
}

const AFFLICTIONS: Record<EventOf<"afflicted">["by"], [worked: string, resisted: string]> = {
  freezes: ["Its cold goes to the bone.", "You shake off its cold."],
  sapsStrength: ["Venom burns in the wound.", "Its venom doesn't take."],
  drainsLevel: ["Its touch steals your years.", "Its touch slides off you."],
  drainsHealth: ["It drinks your life.", "It gets nothing from you."],
};

/** For a trap that shoots, what it shoots. */
const SPRINGS: Record<TrapName, string> = {
  fall: "The floor swings open under you!",
  arrow: "An arrow",
  gas: "Sweet white gas wells up round you.",
  snare: "Iron jaws snap shut on your leg.",
  teleport: "A rune flares underfoot.",
  dart: "A dart",
  rust: "Brine pours from the roof.",
  mystery: "Something clicks.",
};

function trapSprung({ does, blow, saying }: EventOf<"trapSprung">): Line {
  if (!blow) return saying ? say`${saying}` : bad(SPRINGS[does]);
  const shot = bad(`${SPRINGS[does]} flies from the wall`);
  if (!blow.damage) return say`${shot}, and misses.`;
  return say`${shot}, and hits you for ${harm(blow.damage.total)}.`;
}

/** These have given the figure already. */
const COUNTED = ["attacked", "trapSprung", "shot"];

export const BLOW_WORDS = {
  struck,
  attacked,
  killed,
  shot,
  trapSprung,
  wounded: ({ who, damage }, { previous }) =>
    previous?.type === "struck" ? undefined : say`${theFoe(who)} takes ${damage}.`,
  hurt: ({ damage }, { previous }) =>
    COUNTED.includes(previous?.type ?? "") ? undefined : say`You take ${harm(damage)}.`,
  dazed: ({ who }) => say`The glow leaps from your hands, and ${theFoe(who)} reels.`,
  threw: ({ item, isFired }, { next }) =>
    next?.type === "struck" ? undefined : say`You ${isFired ? "loose" : "throw"} ${named(item)}.`,
  woke: ({ who }, { pick }) =>
    say`${theFoe(who)} ${pick("wakes", "stirs", "has seen you", "turns your way")}.`,
  unmasked: ({ who }) => say`It moves! It is ${named({ ...who, name: withArticle(who.name) })}.`,
  gazed: ({ who }) => say`${theFoe(who)} meets your eye.`,
  recovered: ({ who }) => say`${theFoe(who)} steadies itself.`,
  angered: ({ who }) => say`${theFoe(who)} ${bad("turns on you")}!`,
  creatureEquipped: ({ who, item }) =>
    say`${theFoe(who)} ${item.class === "armour" ? "puts on" : "wields"} ${named(item)}.`,
  gripped: ({ who }) => say`${theFoe(who)} has hold of you.`,
  squeezed: ({ who }) => say`${theFoe(who)} squeezes.`,
  vanished: ({ who }) => say`${theFoe(who)} is gone.`,
  afflicted: ({ by, isResisted }) =>
    isResisted ? say`${AFFLICTIONS[by][1]}` : bad(AFFLICTIONS[by][0]),
  stole: ({ who, item }) => say`${theFoe(who)} ${bad("steals")} ${named(item)}!`,
  collected: ({ who, item }) => say`${theFoe(who)} picks up ${named(item)}.`,
} satisfies Partial<Wordings>;
