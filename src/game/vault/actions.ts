/** Each command: why it might be refused, and what it does if it isn't. */
import { type Point, plus } from "../../core/geometry.ts";
import { printable } from "../../core/text.ts";
import { throwItem, throwRefusal } from "./combat/throwing.ts";
import { type CommandOf, LONGEST_LABEL, type VaultCommand } from "./commands.ts";
import { doorRefusal, swingDoor } from "./doors.ts";
import type { Refusal } from "./events.ts";
import { cast, castRefusal } from "./hero/casting.ts";
import { spellsKnown } from "./hero/magic.ts";
import { searchAround } from "./hero/searching.ts";
import { stairsRefusal, takeStairs } from "./hero/stairs.ts";
import { isWay, stepRefusal, takeStep, wayTaken } from "./hero/walking.ts";
import { carriedAs, isLetter, reassign } from "./inventory/carrying.ts";
import { equip, equipRefusal, handFor, removeRefusal, unequip } from "./inventory/equipment.ts";
import { comeUpon, drop, dropRefusal, pickUpRefusal } from "./inventory/gathering.ts";
import { answer, answerRefusal, consume, usingRefusal, zap } from "./inventory/using.ts";
import { callKind, knowsKind } from "./knowledge/learning.ts";
import type { Carried, Slot } from "./state.ts";
import type { Turn } from "./turn.ts";

/** What a command comes to as things stand. Working it out changes nothing. */
export interface Action {
  refusal?: Refusal | undefined;
  /** How many of the hero's moves it takes. */
  moves: number;
  perform(): void;
}

type ItemCommand = Extract<VaultCommand, { letter: string }>;

const FREE = 0;
const ARMOUR_MOVES = 2;

export function actionOf(turn: Turn, command: VaultCommand): Action {
  const { type } = command;
  if (turn.state.question && type !== "choose" && type !== "giveUp") return refused("unanswered");
  switch (command.type) {
    case "step":
      return action(stepRefusal(turn, command), () => takeStep(turn, command));
    case "rest":
      return action(undefined, () => turn.tell({ type: "rested" }));
    case "search":
      return action(undefined, () => search(turn));
    case "descend":
      return action(stairsRefusal(turn, "down"), () => takeStairs(turn, "down"), FREE);
    case "ascend":
      return action(stairsRefusal(turn, "up"), () => takeStairs(turn, "up"), FREE);
    case "pickUp":
      return action(pickUpRefusal(turn), () => comeUpon(turn, false));
    case "open":
    case "close":
      return swinging(turn, command.type, command.aim);
    case "cast":
      return casting(turn, command);
    case "choose":
      return action(answerRefusal(turn, command.letter), () => answer(turn, command.letter), FREE);
    case "giveUp":
      return action(undefined, () => turn.end({ type: "gaveUp" }), FREE);
    default: {
      const item = carriedAs(turn, command.letter);
      return item ? itemAction(turn, command, item) : refused("noSuchItem");
    }
  }
}

function itemAction(turn: Turn, command: ItemCommand, item: Carried): Action {
  const movesToShed = item.slot === "armour" ? ARMOUR_MOVES : 1;
  switch (command.type) {
    case "quaff":
    case "read":
    case "eat": {
      const use = command.type;
      return action(usingRefusal(turn, item, use), () => consume(turn, item, use));
    }
    case "zap":
      return aimed(turn, command.aim, usingRefusal(turn, item, "zap"), (aim) =>
        zap(turn, item, aim),
      );
    case "throw": {
      const refusal = throwRefusal(turn, item);
      const hurl = aimed(turn, command.aim, refusal, (aim) => throwItem(turn, item, aim));
      return { ...hurl, moves: movesToShed };
    }
    case "wield":
      return equipping(turn, item, "weapon");
    case "wear":
      return equipping(turn, item, "armour");
    case "putOn":
      return equipping(turn, item, handFor(turn, command.hand));
    case "remove":
      return action(removeRefusal(item), () => unequip(turn, item), movesToShed);
    case "drop":
      return action(dropRefusal(turn, item), () => drop(turn, item), movesToShed);
    case "reassign": {
      const refusal = isLetter(command.to) ? undefined : "notALetter";
      return action(refusal, () => reassign(turn, item, command.to), FREE);
    }
    case "call": {
      const label = [...printable(command.label).trim()].slice(0, LONGEST_LABEL).join("");
      const refusal = knowsKind(turn, item.kind) ? "alreadyKnown" : undefined;
      return action(refusal, () => callKind(turn, item, label), FREE);
    }
  }
}

function action(refusal: Refusal | undefined, perform: () => void, moves = 1): Action {
  return { refusal, moves, perform };
}

function refused(refusal: Refusal): Action {
  return action(refusal, () => {}, FREE);
}

function aimed(
  turn: Turn,
  aim: Point,
  refusal: Refusal | undefined,
  loose: (aim: Point) => void,
): Action {
  if (!isWay(aim)) return refused("notEightWays");
  return action(refusal, () => loose(wayTaken(turn, aim, turn.pack.figures.confusedAims)));
}

function swinging(turn: Turn, swing: "open" | "close", aim: Point): Action {
  if (!isWay(aim)) return refused("notEightWays");
  const at = plus(turn.hero, aim);
  return action(doorRefusal(turn, swing, aim), () => swingDoor(turn, swing, at, true));
}

function casting(turn: Turn, { spell: letter, aim }: CommandOf<"cast">): Action {
  const spell = spellsKnown(turn).find((known) => known.letter === letter);
  if (!spell) return refused("noSuchSpell");
  const refusal = castRefusal(turn, spell);
  if (!spell.isAimed) return action(refusal, () => cast(turn, spell, null));
  if (!aim) return refused("notEightWays");
  return aimed(turn, aim, refusal, (way) => cast(turn, spell, way));
}

function equipping(turn: Turn, item: Carried, slot: Slot): Action {
  const moves = slot === "armour" ? ARMOUR_MOVES : 1;
  return action(equipRefusal(turn, item, slot), () => equip(turn, item, slot), moves);
}

function search(turn: Turn): void {
  turn.tell({ type: "searched" });
  searchAround(turn);
}
