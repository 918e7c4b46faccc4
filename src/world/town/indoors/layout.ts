/** Turns a building's sketch to face its street, and stretches it into rooms. */
import { FIRST_ROOM, PLANS } from "../../../content/town/indoors/plans.ts";
import { TOWN_ROOMS, type TownRoomKind } from "../../../content/town/rooms.ts";
import type { Dice } from "../../../core/dice.ts";
import type { Box, Point, Size } from "../../../core/geometry.ts";
import { sumOf } from "../../../core/numbers.ts";
import type { Building } from "../types.ts";

export interface Chamber extends Box {
  kind: TownRoomKind;
}

/** The room that the street door opens into comes first. */
export interface Layout extends Size {
  rooms: [Chamber, ...Chamber[]];
}

/** A room's claim on some neighbouring columns or rows of a sketch. */
interface Claim {
  first: number;
  last: number;
  length: number;
}

/** An inside is stretched to this many times its roof each way, so far as it then fits the usual view. */
const ENLARGEMENT = 1.7;
const VIEW = { width: 90, height: 35 };
/** Sketches are likeliest when they have about this many cells to each of the roof's. */
const CELLS_PER_ROOF_CELL = 9;
const LEAST_TRACK = 1;

/** `outward` is the step from the street door to the street. */
export function layOut(building: Building, outward: Point, dice: Dice): Layout {
  const layouts = PLANS[building.kind].sketches.map((sketch) =>
    stretch(facing(sketch, outward, dice), building, outward, dice),
  );
  const wanted = building.width * building.height * CELLS_PER_ROOF_CELL;
  return dice.pickBy(layouts, ({ width, height }) => {
    const likeness = Math.min(wanted, width * height) / Math.max(wanted, width * height);
    return likeness * likeness;
  });
}

/** Rows swapped for columns. */
export function transposed(rows: readonly string[]): string[] {
  return [...(rows[0] ?? "")].map((_, x) => rows.map((row) => row.charAt(x)).join(""));
}

function facing(sketch: string, outward: Point, dice: Dice): string[] {
  const isMirrored = dice.chance(0.5);
  const rows = sketch.split(" ").map((row) => (isMirrored ? [...row].reverse().join("") : row));
  if (outward.x + outward.y < 0) rows.reverse();
  return outward.x === 0 ? rows : transposed(rows);
}

function stretch(sketch: string[], building: Building, outward: Point, dice: Dice): Layout {
  const turned = transposed(sketch);
  const claimOf = (letter: string) => {
    const kind = dice.pick([PLANS[building.kind].rooms[letter] ?? []].flat());
    const { size, turnedSize = size } = TOWN_ROOMS[kind];
    const { width, height } = outward.x === 0 ? size : turnedSize;
    return { kind, across: claim(turned, letter, width), down: claim(sketch, letter, height) };
  };
  const letters = new Set(sketch.join("").replaceAll(".", "").replaceAll(FIRST_ROOM, ""));
  const first = claimOf(FIRST_ROOM);
  const others = [...letters].map(claimOf);
  const all = [first, ...others];

  const columns = tracksFor(all.map(({ across }) => across));
  const rows = tracksFor(all.map(({ down }) => down));
  widen(columns, lengthOf(columns) + dice.pick([0, 0, 2, 4]), dice);
  widen(columns, enlarged(building.width, VIEW.width), dice);
  widen(rows, enlarged(building.height, VIEW.height), dice);

  const roomOf = ({ kind, across, down }: typeof first): Chamber => ({
    kind,
    x: lengthOf(columns.slice(0, across.first)),
    y: lengthOf(rows.slice(0, down.first)),
    width: spanOf(columns, across),
    height: spanOf(rows, down),
  });
  return {
    width: lengthOf(columns),
    height: lengthOf(rows),
    rooms: [roomOf(first), ...others.map(roomOf)],
  };
}

function claim(lines: string[], letter: string, length: number): Claim {
  const hasLetter = (line: string) => line.includes(letter);
  return { first: lines.findIndex(hasLetter), last: lines.findLastIndex(hasLetter), length };
}

/** The least floor in each column or row that meets every claim. All are odd, so each room has a middle. */
function tracksFor(claims: Claim[]): number[] {
  const count = Math.max(...claims.map(({ last }) => last)) + 1;
  const tracks = new Array<number>(count).fill(LEAST_TRACK);
  for (const each of claims.toSorted((a, b) => a.last - a.first - (b.last - b.first))) {
    while (spanOf(tracks, each) < each.length) {
      const least = Math.min(...tracks.slice(each.first, each.last + 1));
      tracks[tracks.indexOf(least, each.first)] = least + 2;
    }
  }
  return tracks;
}

function widen(tracks: number[], length: number, dice: Dice): void {
  for (let next = dice.int(0, tracks.length - 1); lengthOf(tracks) < length; next++) {
    const track = next % tracks.length;
    tracks[track] = (tracks[track] ?? 0) + 2;
  }
}

function enlarged(roof: number, view: number): number {
  return Math.max(roof + 2, Math.min(view, roof * ENLARGEMENT));
}

/** With a wall before and after each. */
function lengthOf(tracks: number[]): number {
  return 1 + sumOf(tracks, (track) => track + 1);
}

function spanOf(tracks: number[], { first, last }: Claim): number {
  return lengthOf(tracks.slice(first, last + 1)) - 2;
}
