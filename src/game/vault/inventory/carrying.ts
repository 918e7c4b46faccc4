/** The inventory: its letters, its stacks and its room. */
import type { ItemClass } from "../../../content/vault/rules.ts";
import { sumOf } from "../../../core/numbers.ts";
import { itemKind } from "../../../world/pack/kinds.ts";
import type { Item } from "../../../world/vault/types.ts";
import { shown } from "../knowledge/names.ts";
import type { Carried, Game, Slot } from "../state.ts";
import { classOf } from "../state.ts";
import type { Turn } from "../turn.ts";

const LETTERS = [..."abcdefghijklmnopqrstuvwxyz"];

/** One of these is like any other of its kind. */
const ALIKE: readonly ItemClass[] = ["potion", "scroll", "food"];

export function carriedAs({ state }: Game, letter: string): Carried | undefined {
  return state.hero.inventory.find((item) => item.letter === letter);
}

export function equipped({ state }: Game, slot: Slot): Carried | undefined {
  return state.hero.inventory.find((item) => item.slot === slot);
}

export function hasPrize(game: Game): boolean {
  return game.state.hero.inventory.some((item) => classOf(game, item) === "prize");
}

export function slotsUsed(game: Game): number {
  return sumOf(game.state.hero.inventory, (item) => (takesOneSlot(game, item) ? 1 : item.count));
}

export function weightOf({ pack }: Game, item: Item): number {
  return itemKind(pack, item.kind).weight * item.count;
}

/** Null unless weight limits what can be carried. */
export function loadOf(game: Game): { weight: number; most: number } | null {
  if (game.pack.rules.carrying !== "weight") return null;
  const weight = sumOf(game.state.hero.inventory, (item) => weightOf(game, item));
  return { weight, most: game.pack.figures.mostWeight };
}

export function isTooHeavy(game: Game, item: Item): boolean {
  const load = classOf(game, item) === "gold" ? null : loadOf(game);
  return load !== null && load.weight + weightOf(game, item) > load.most;
}

export function hasRoomFor(game: Game, item: Item): boolean {
  if (classOf(game, item) === "gold") return true;
  if (isTooHeavy(game, item)) return false;
  const room = game.pack.figures.slots - slotsUsed(game);
  if (!takesOneSlot(game, item)) return item.count <= room;
  return room > 0 || stackFor(game, item) !== undefined;
}

/** There must be room. Gold goes in the purse, and gives no entry. */
export function stow(turn: Turn, item: Item): Carried | undefined {
  const { hero } = turn;
  if (classOf(turn, item) === "gold") {
    hero.gold += item.count;
    return undefined;
  }
  const stack = stackFor(turn, item);
  if (stack) {
    stack.count += item.count;
    return stack;
  }
  const letter = LETTERS.find((free) => !carriedAs(turn, free));
  if (!letter) throw new RangeError("there is no room for the item");
  const carried = { ...item, wasCarried: true, letter, slot: null };
  hero.inventory = inOrder([...hero.inventory, carried]);
  return carried;
}

/** Takes some of an entry, or all of it, out of the inventory. It minds no curse. */
export function takeOut({ hero }: Turn, carried: Carried, count = carried.count): Item {
  const { letter: _letter, slot: _slot, ...item } = carried;
  if (count < carried.count) carried.count -= count;
  else hero.inventory = hero.inventory.filter((other) => other !== carried);
  return { ...item, count };
}

/** Joins the stacks that have come to be alike. */
export function restack(turn: Turn): void {
  for (const item of turn.hero.inventory.toReversed()) {
    const stack = item.slot === null && stackFor(turn, item);
    if (stack) stack.count += takeOut(turn, item).count;
  }
}

export function isLetter(text: string): boolean {
  return LETTERS.includes(text);
}

/** Whatever had the letter takes the item's old one. */
export function reassign(turn: Turn, item: Carried, letter: string): void {
  const other = carriedAs(turn, letter);
  if (other) other.letter = item.letter;
  item.letter = letter;
  turn.hero.inventory = inOrder(turn.hero.inventory);
  for (const moved of new Set([item, other ?? item])) {
    turn.tell({ type: "reassigned", item: shown(turn, moved), letter: moved.letter });
  }
}

function inOrder(inventory: readonly Carried[]): Carried[] {
  return inventory.toSorted((a, b) => (a.letter < b.letter ? -1 : 1));
}

function takesOneSlot(game: Game, item: Item): boolean {
  return game.pack.rules.carrying === "weight" || isBundle(game, item);
}

function isBundle({ pack }: Game, item: Item): boolean {
  return itemKind(pack, item.kind).bundle !== null;
}

function stackFor(game: Game, item: Item): Carried | undefined {
  const isAlike = ALIKE.includes(classOf(game, item));
  if (!isAlike && !isBundle(game, item)) return undefined;
  return game.state.hero.inventory.find(
    (other) => other !== item && other.kind === item.kind && (isAlike || isSameMake(other, item)),
  );
}

function isSameMake(a: Item, b: Item): boolean {
  const traits = ["plus", "damagePlus", "charges", "isCursed", "isKnown"] as const;
  return traits.every((trait) => a[trait] === b[trait]);
}
