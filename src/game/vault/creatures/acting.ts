import type { Point } from "../../../core/geometry.ts";
import type { Turn } from "../turn.ts";

/** Every creature's part in one turn, and the coming of wanderers. */
export function creaturesAct(_turn: Turn): void {}

/** The hero has just moved from a cell, by any means, or (with null) come to the level. */
export function noticeHero(_turn: Turn, _from: Point | null): void {}
