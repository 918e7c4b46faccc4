import type { Dice } from "../../../core/dice.ts";
import type { Level, LevelOrder } from "../types.ts";
import type { Area } from "./spots.ts";

/** A level while things are being put in it. */
export interface Stocking extends LevelOrder {
  level: Level;
  areas: Area[];
  /** How deep the level counts as. */
  danger: number;
  /** Whether its rooms are all bare boxes, with nothing in them to walk round. */
  isPlain: boolean;
  /** A stream of this level's own, so that what one matter rolls never shifts another. */
  diceFor(matter: string): Dice;
}
