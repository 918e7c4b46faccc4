import type { TrapName } from "../../../content/vault/calls.ts";
import type { Point } from "../../../core/geometry.ts";
import type { Blow } from "../events.ts";

/** What it does to the hero follows. */
export type TrapEvent = {
  type: "trapSprung";
  does: TrapName;
  name: string;
  at: Point;
  blow: Blow | null;
  saying: string | null;
};
