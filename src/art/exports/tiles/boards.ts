import type { Size } from "../../../core/geometry.ts";
import { checkPictureSize, type ExportOptions, type Subject } from "../subject.ts";
import type { Board } from "./board.ts";
import { dungeonBoard } from "./dungeon.ts";
import { mineBoard } from "./mine.ts";
import { shipBoard } from "./ship/board.ts";
import { townBoard } from "./town/board.ts";

/** Whole multiples of the size of the art keep it crisp. */
const CRISP_SIZES = [64, 48, 32, 16];
const SMALL_SIZES = [16, 8];
const SMALLEST_SIZE = 4;
/** A map takes the largest size that keeps it under this many pixels. */
const COMFORTABLE_PIXELS = 12e6;
const TOLERABLE_PIXELS = 64e6;

export function boardOf(subject: Subject, { isForPlayers }: ExportOptions): Board {
  switch (subject.kind) {
    case "ship":
      return shipBoard(subject.derelict, isForPlayers);
    case "town":
      return townBoard(subject.town, subject.weather);
    case "dungeon":
      return dungeonBoard(subject.dungeon, isForPlayers);
    case "mine":
      return mineBoard(subject.mine, subject.floor, isForPlayers);
    default:
      throw new TypeError(`a ${subject.kind} has no tile map`);
  }
}

/** The side of a square: as asked, or else one that suits the map. Refuses too large a picture. */
export function cellSizeOf(map: Size, { cellSize }: ExportOptions, largest: number): number {
  const within = (pixels: number) => (size: number) =>
    size <= largest && map.width * map.height * size * size <= pixels;
  const size =
    cellSize ??
    CRISP_SIZES.find(within(COMFORTABLE_PIXELS)) ??
    SMALL_SIZES.find(within(TOLERABLE_PIXELS)) ??
    SMALLEST_SIZE;
  checkPictureSize(map.width * size, map.height * size);
  return size;
}
