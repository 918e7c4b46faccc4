/** Keeping the log. Each of these may be called at any time, and writes only what is new. */
import type { Item, Stack } from "../../world/gear/item.ts";
import { isRelic } from "../../world/gear/item.ts";
import { wreckRumour } from "../trade/rumours.ts";
import type { Voyage } from "../voyage/voyage.ts";
import { beaconsInSystem } from "../voyage/wrecks.ts";
import { KEPT, placeNote, type WreckNote } from "./logbook.ts";

export function writeUp(voyage: Voyage): void {
  noteWhereabouts(voyage);
  noteWrecks(voyage);
  noteFinds(voyage);
}

function noteWhereabouts({ logbook, visited, whereabouts, day }: Voyage): void {
  const noted = new Set(logbook.systems.map(({ system }) => system));
  for (const system of visited) {
    if (!noted.has(system)) logbook.systems.push({ system, day });
  }
  const { system, place, isLanded } = whereabouts;
  const known = placeNote(logbook, whereabouts);
  const note = known ?? { system, place, day, landed: null };
  if (!known) logbook.places.push(note);
  if (isLanded) note.landed ??= day;
}

export function noteWrecks(voyage: Voyage): void {
  const { logbook, whereabouts, hearsay, day } = voyage;
  for (const { id, place } of beaconsInSystem(voyage)) {
    const known = logbook.wrecks.find((note) => note.id === id);
    const note = known ?? { id, day, isHeardOf: false, isSeen: false, visit: null };
    if (!known) logbook.wrecks.push(note);
    note.isSeen ||= place === whereabouts.place;
    note.isHeardOf ||= wreckRumour(hearsay, id) !== undefined;
  }
  logbook.wrecks = latestOf(logbook.wrecks);
}

function latestOf(notes: readonly WreckNote[]): WreckNote[] {
  const kept = new Set([
    ...notes.filter(({ visit }) => visit).slice(-KEPT.boardedWrecks),
    ...notes.filter(({ visit }) => !visit).slice(-KEPT.otherWrecks),
  ]);
  return notes.filter((note) => kept.has(note));
}

/** What you still own is never cut, or it would be found all over again. */
export function noteFinds({ logbook, gear, lockers, whereabouts, day }: Voyage): void {
  const { system, place } = whereabouts;
  const owned = [...gear.stacks, ...lockers].filter(({ item }) => isFind(item));
  const noted = new Set(logbook.finds.map(({ stack }) => identityOf(stack)));
  for (const { item } of owned) {
    const stack = { item: structuredClone(item), count: 1 };
    if (!noted.has(identityOf(stack))) logbook.finds.push({ system, place, day, stack });
    noted.add(identityOf(stack));
  }
  const held = new Set(owned.map(identityOf));
  const firstKept = logbook.finds.length - KEPT.finds;
  logbook.finds = logbook.finds.filter(
    ({ stack }, index) => index >= firstKept || held.has(identityOf(stack)),
  );
}

function isFind(item: Item): boolean {
  return item.category === "artifact" ? item.isIdentified : isRelic(item);
}

function identityOf({ item }: Stack): string {
  return `${item.kind}/${"title" in item ? item.title : ""}`;
}
