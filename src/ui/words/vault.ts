/** Puts a vault's events into words. */
import { chosen, speckle } from "../../art/noise.ts";
import { THEME } from "../../art/theme.ts";
import { stepsBetween } from "../../core/geometry.ts";
import { type Line, span } from "../../core/spans.ts";
import { capitalised, counted, signed, withArticle } from "../../core/words.ts";
import type { Refusal, VaultEvent } from "../../game/vault/events.ts";
import { HUNGERS, type Hunger, type VaultView } from "../../game/vault/view.ts";
import { bearingWords } from "./bearings.ts";
import { say } from "./say.ts";
import { BLOW_WORDS } from "./vault-blows.ts";
import { GROUND_WORDS } from "./vault-ground.ts";
import { MAGIC_WORDS } from "./vault-magic.ts";
import {
  bad,
  dire,
  type EventOf,
  good,
  named,
  type Occasion,
  quiet,
  theItem,
  type Wordings,
  yourItem,
} from "./vault-names.ts";

/** A wall speaks for itself. */
const REFUSALS: Record<Refusal, string> = {
  wall: "",
  corner: "You can't cut that corner.",
  notEightWays: "That is no direction.",
  held: "You are held. Fight your way free.",
  levitating: "You are floating out of reach of it.",
  noStairs: "No stairs lead that way from here.",
  noPrize: "The way up is sealed until you have what you came for.",
  nothingHere: "There is nothing here to pick up.",
  packFull: "Your pack is full.",
  noRoom: "There is no room to put it down here.",
  noSuchItem: "You have no such thing.",
  wrongClass: "It is no good for that.",
  cursed: "It is cursed, and won't let go of you.",
  equipped: "You are using that already.",
  notEquipped: "You aren't using that.",
  armourOn: "Take off the armour that you have on first.",
  handsFull: "There is a ring there already.",
  alreadyKnown: "You know what that is.",
  unanswered: "Choose something first.",
  noQuestion: "There is nothing to choose.",
  lava: "That is lava.",
  noDoor: "There is no such door there.",
  doorBlocked: "Something is in the doorway.",
  noSuchSpell: "You know no such spell.",
  noMagic: "You haven't the magic points.",
  noLauncher: "You must wield the weapon that fires it.",
  tooHeavy: "It is more than you can carry.",
  notALetter: "That is no letter from a to z.",
  foeLives: "You can't leave while your foe lives.",
};

const PANGS: Record<Hunger, Line> = {
  fed: [],
  hungry: bad("Your stomach growls."),
  weak: bad("Hunger is making you weak."),
  faint: dire("You are starving."),
};

const TRAPS_TOLD = 3;
const WEARING = { weapon: "wield", armour: "put on", left: "slip on", right: "slip on" };
const SHEDDING = { weapon: "put away", armour: "take off", left: "slip off", right: "slip off" };

function levelChanged({ by, to, health, strength }: EventOf<"levelChanged">): Line {
  const changes = Object.entries({ Hp: health, Str: strength })
    .filter(([, amount]) => amount !== 0)
    .map(([name, amount]) => `${signed(amount)} ${name}`);
  const figures = changes.length > 0 ? `: ${changes.join(", ")}` : "";
  return by > 0 ? good(`You reach level ${to}${figures}.`) : dire(`You sink to level ${to}.`);
}

function pickedUp({ item, letter }: EventOf<"pickedUp">, { pick }: Occasion): Line {
  if (letter === null) return say`You ${pick("pocket", "scoop up", "find")} ${named(item)}.`;
  const got = say`You pick up ${named(item)} (${span(letter, THEME.key)}).`;
  return item.class === "prize" ? [...got, ...good(" Now climb.")] : got;
}

function changeIn(what: string, { by, to }: { by: number; to: number }): Line {
  return by > 0 ? good(`Your ${what} rises to ${to}.`) : bad(`Your ${what} falls to ${to}.`);
}

const WORDS: Wordings = {
  ...BLOW_WORDS,
  ...MAGIC_WORDS,
  ...GROUND_WORDS,
  levelChanged,
  pickedUp,
  refused: ({ reason }) => (REFUSALS[reason] ? quiet(REFUSALS[reason]) : undefined),
  moved: () => undefined,
  rested: () => undefined,
  searched: () => undefined,
  teleported: (_, { pick }) => say`${pick("The world blinks.", "You are somewhere else.")}`,
  stumbled: (_, { pick }) => quiet(pick("You blunder into the wall.", "You stagger.")),
  struggled: (_, { pick }) => quiet(pick("You heave at the trap.", "The trap holds.")),
  found: ({ what, name }) =>
    what === "trap" ? bad(`You spot ${withArticle(name)}.`) : good(`You find a hidden ${name}.`),
  healed: ({ amount }) => (amount > 0 ? good(`You heal ${counted(amount, "point")}.`) : undefined),
  fullHealthChanged: (change) => changeIn("full health", change),
  strengthChanged: (change) => changeIn("strength", change),
  hungerChanged: ({ from, to }) =>
    HUNGERS.indexOf(to) > HUNGERS.indexOf(from) ? PANGS[to] : undefined,
  died: () => dire("You die."),
  won: (_, { view }) => good(view.victory === "foe" ? "It is done. You have won!" : "Daylight!"),
  gaveUp: () => quiet("You give up."),
  passedOver: ({ item, isPackFull }, { view }) =>
    isPackFull
      ? say`${bad(view.load ? "You can't carry" : "Your pack has no room for")} ${named(item)}.`
      : say`Here: ${named(item)}.`,
  dropped: ({ item }) => say`You drop ${named(item)}.`,
  crumbled: ({ item }) => say`${theItem(item)} falls to dust in your hand.`,
  lost: ({ item }) => say`You lose sight of ${theItem(item)} for good.`,
  reassigned: ({ item, letter }) =>
    say`Letter ${span(letter, THEME.key)} is now ${yourItem(item)}.`,
  landed: () => undefined,
  equipped: ({ item, slot }) => say`You ${WEARING[slot]} ${named(item)}.`,
  removed: ({ item, slot }) => say`You ${SHEDDING[slot]} ${yourItem(item)}.`,
  curseFelt: () => dire("It clings to you. It is cursed."),
  rusted: ({ item }) => say`${bad("Rust")} eats into ${yourItem(item)}.`,
  rustResisted: ({ item }) => say`No rust takes on ${yourItem(item)}.`,
};

export function describeVaultEvents(all: readonly VaultEvent[], view: VaultView): Line[] {
  const events = inOneLeap(all);
  return events.flatMap((event, index) => {
    const occasion: Occasion = {
      previous: events.slice(Math.max(0, index - 2), index).findLast(isNotAside(event)),
      next: events[index + 1],
      view,
      pick: (...ways) => chosen(ways, speckle(view.turn, index)),
    };
    const word = WORDS[event.type] as (event: VaultEvent, occasion: Occasion) => Line | undefined;
    const line = word(event, occasion);
    return line ? [line] : [];
  });
}

/** Several levels gained at once are told as one. */
function inOneLeap(events: readonly VaultEvent[]): VaultEvent[] {
  const merged: VaultEvent[] = [];
  for (const event of events) {
    const last = merged.at(-1);
    if (event.type === "levelChanged" && last?.type === event.type && last.by > 0 && event.by > 0) {
      const [health, strength] = [last.health + event.health, last.strength + event.strength];
      merged.splice(-1, 1, { ...event, health, strength });
    } else merged.push(event);
  }
  return merged;
}

/** "Arrow trap, 2 north; trapdoor, 7 east." */
export function describeTraps({ traps, hero }: VaultView): string {
  const nearest = traps
    .toSorted((a, b) => stepsBetween(a, hero) - stepsBetween(b, hero))
    .slice(0, TRAPS_TOLD)
    .map((trap) => `${trap.name}, ${bearingWords(hero, trap)}`);
  return `${capitalised(nearest.join("; ") || "you know of no traps here")}.`;
}

/** A wound between two attacks goes unsaid, so the second follows on from the first. */
function isNotAside({ type }: VaultEvent): (other: VaultEvent) => boolean {
  return (other) => type !== "attacked" || other.type !== "hurt";
}
