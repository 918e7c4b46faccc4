/** A pack's entries by name. Reading a pack checks its names, so one that is missing is a bug. */
import type { Branch, CreatureKind, ItemKind, Pack, Place, Spell, TrapKind } from "./types.ts";

export function creatureKind({ creatures }: Pack, name: string): CreatureKind {
  return creatures.find((kind) => kind.name === name) ?? missing(name);
}

export function itemKind({ items }: Pack, id: string): ItemKind {
  return items.find((kind) => kind.id === id) ?? missing(id);
}

export function trapKind({ traps }: Pack, name: string): TrapKind {
  return traps.find((kind) => kind.name === name) ?? missing(name);
}

export function branchOf({ branches }: Pack, id: string): Branch {
  return branches.find((branch) => branch.id === id) ?? missing(id);
}

export function spellOf({ spells }: Pack, name: string): Spell {
  return spells.find((spell) => spell.name === name) ?? missing(name);
}

/** How deep a level counts as, for what is found there. */
export function dangerOf(pack: Pack, { branch, depth }: Place): number {
  return branchOf(pack, branch).danger + depth - 1;
}

/** Whether it is one of a kind: some branch's boss. */
export function isBoss({ branches }: Pack, name: string): boolean {
  return branches.some(({ boss }) => boss === name);
}

function missing(name: string): never {
  throw new RangeError(`the pack has no ${name}`);
}
