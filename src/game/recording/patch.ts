/**
 * The difference between two pieces of JSON. docs/recordings.md gives the notation. Whole numbers
 * go by how much they changed, so that one step east is written like any other, and compresses.
 */

type Fields = Record<string, unknown>;

export type Patch =
  | number
  | []
  | [value: unknown]
  | [at: number, cut: number, text: string]
  | { [key: string]: Patch };

/** A patch that doesn't fit what it was applied to. */
export class PatchError extends Error {}

/** Shorter text is given whole. */
const SPLICED_FROM = 16;
/** Copying an object's field takes about this many times as long as copying a list's entry. */
const FIELD_COST = 32;
/** An object with more fields than this is kept as a hash table, which is far slower to copy. */
const MANY_FIELDS = 64;
const HASHED_FIELD_COST = 600;

/** As JSON sees it: the order of keys doesn't count, and an undefined field isn't there. */
export function isSame(a: unknown, b: unknown): boolean {
  return diff(a, b) === undefined;
}

/** Undefined if there is no difference. The patch may share parts of `after`. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (isWhole(before) && isWhole(after) && isWhole(after - before)) return after - before;
  if (typeof before === "string" && typeof after === "string") return diffText(before, after);
  if (Array.isArray(before) && Array.isArray(after)) return diffList(before, after);
  if (isFields(before) && isFields(after)) return diffFields(before, after);
  return [after];
}

function diffText(before: string, after: string): Patch {
  const shorter = Math.min(before.length, after.length);
  if (shorter < SPLICED_FROM) return [after];
  let start = 0;
  while (start < shorter && before[start] === after[start]) start++;
  let end = 0;
  while (end < shorter - start && before.at(-1 - end) === after.at(-1 - end)) end++;
  return [start, before.length - start - end, after.slice(start, after.length - end)];
}

function diffList(before: readonly unknown[], after: readonly unknown[]): Patch | undefined {
  let patch: Record<string, Patch> | undefined;
  if (after.length < before.length) patch = { length: after.length };
  for (let index = 0; index < after.length; index++) {
    const change = diff(before[index], after[index]);
    if (change === undefined) continue;
    patch ??= {};
    patch[index] = change;
  }
  return patch;
}

function diffFields(before: Fields, after: Fields): Patch | undefined {
  // Things of different types have little in common, and compress better whole.
  if (typeof after.type === "string" && before.type !== after.type) return [after];
  const changes: [string, Patch][] = [];
  for (const key of Object.keys(after)) {
    const change = diff(own(before, key), after[key]);
    if (change !== undefined) changes.push([key, change]);
  }
  for (const key of Object.keys(before)) {
    if (before[key] !== undefined && !Object.hasOwn(after, key)) changes.push([key, []]);
  }
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Told how much is about to be copied, in list entries. It may throw. */
export type Charge = (cost: number) => void;

/** Leaves `before` as it is, and shares what didn't change. The patch may be anything at all. */
export function patched(before: unknown, patch: unknown, charge: Charge = () => {}): unknown {
  if (isWhole(patch) && isWhole(before) && isWhole(before + patch)) return before + patch;
  if (Array.isArray(patch) && patch.length === 1) return patch[0];
  if (Array.isArray(patch) && typeof before === "string") return spliced(before, patch, charge);
  if (isFields(patch) && Array.isArray(before)) return patchedList(before, patch, charge);
  if (isFields(patch) && isFields(before)) return patchedFields(before, patch, charge);
  throw new PatchError();
}

function spliced(before: string, patch: readonly unknown[], charge: Charge): string {
  const [at, cut, text] = patch;
  const fits = isIndex(at, before.length) && isIndex(cut, before.length - at);
  if (!fits || typeof text !== "string" || patch.length !== 3) throw new PatchError();
  charge(before.length);
  return before.slice(0, at) + text + before.slice(at + cut);
}

/** Keys that are numbers come in rising order, so a list grows by one entry at a time. */
function patchedList(before: readonly unknown[], patch: Fields, charge: Charge): unknown[] {
  const { length = before.length } = patch;
  if (!isIndex(length, before.length)) throw new PatchError();
  charge(length);
  const after = before.slice(0, length);
  for (const key of Object.keys(patch)) {
    if (key === "length") continue;
    const index = Number(key);
    if (!isIndex(index, after.length)) throw new PatchError();
    after[index] = patched(after[index], patch[key], charge);
  }
  return after;
}

function patchedFields(before: Fields, patch: Fields, charge: Charge): Fields {
  const count = Object.keys(before).length;
  charge(count * (count > MANY_FIELDS ? HASHED_FIELD_COST : FIELD_COST));
  const after = { ...before };
  for (const key of Object.keys(patch)) {
    const change = patch[key];
    if (key === "__proto__") throw new PatchError();
    if (Array.isArray(change) && change.length === 0) delete after[key];
    else after[key] = patched(own(before, key), change, charge);
  }
  return after;
}

function own(fields: Fields, key: string): unknown {
  return Object.hasOwn(fields, key) ? fields[key] : undefined;
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isWhole(value: unknown): value is number {
  return Number.isSafeInteger(value);
}

function isIndex(value: unknown, most: number): value is number {
  return isWhole(value) && value >= 0 && value <= most;
}
