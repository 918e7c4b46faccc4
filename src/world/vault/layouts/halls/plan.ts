/** Rooms of many shapes, with doors and loops. Each level is built in one of a few styles. */
import type { Dice } from "../../../../core/dice.ts";
import { type Box, inset, type Size } from "../../../../core/geometry.ts";
import type { Room } from "../../types.ts";
import { Draft } from "../draft.ts";
import type { Brief, Plan } from "../layout.ts";
import { faceWalls } from "../walls.ts";
import { shapeFor } from "./chambers.ts";
import { type Chamber, digCorridors } from "./corridors.ts";
import { wardsOf } from "./wards.ts";

interface Style {
  odds: number;
  leastWard: Size;
  /** The most of a ward's width or height that its room leaves as rock. */
  slack: number;
  /** The chance that neighbours are joined when they needn't be. */
  loops: number;
  /** Whether its wings mirror each other across a nave. */
  isMirrored: boolean;
}

const STYLES: Record<string, Style> = {
  chambers: {
    odds: 3,
    leastWard: { width: 12, height: 7 },
    slack: 0.45,
    loops: 0.4,
    isMirrored: false,
  },
  cells: {
    odds: 2,
    leastWard: { width: 9, height: 5 },
    slack: 0.6,
    loops: 0.25,
    isMirrored: false,
  },
  keep: { odds: 2, leastWard: { width: 9, height: 5 }, slack: 0, loops: 0.3, isMirrored: false },
  temple: { odds: 2, leastWard: { width: 9, height: 6 }, slack: 0.3, loops: 0.5, isMirrored: true },
};

const LEAST_FLOOR = 3;
const NAVE_WIDTH = 11;

export function halls(brief: Brief, dice: Dice): Plan {
  const draft = new Draft(brief);
  const style = dice.pickBy(Object.values(STYLES), ({ odds }) => odds);
  const chambers: Chamber[] = [];
  const build = (ward: Box, isTwinned: boolean) => {
    const box = floorIn(ward, style.slack, dice);
    const shape = shapeFor(box, brief.hasLava, dice);
    const twins = isTwinned ? [{ ward: mirrored(ward, brief), box: mirrored(box, brief) }] : [];
    for (const each of [{ ward, box }, ...twins]) {
      shape.dig(draft, each.box);
      chambers.push({ ...each, exits: [] });
    }
  };

  const wing = { ...draft.inside, width: Math.floor((draft.inside.width - NAVE_WIDTH) / 2) - 1 };
  const nave = style.isMirrored ? inset(draft.inside, wing.width + 1, 0) : draft.inside;
  const leastNave = style.isMirrored ? { width: nave.width, height: NAVE_WIDTH } : style.leastWard;
  for (const ward of wardsOf(nave, leastNave, dice)) build(ward, false);
  if (style.isMirrored) for (const ward of wardsOf(wing, style.leastWard, dice)) build(ward, true);

  digCorridors(draft, chambers, style.loops, dice);
  faceWalls(draft);
  return { rows: draft.rows(), rooms: chambers.map(roomOf), secrets: [] };
}

function floorIn(ward: Box, slack: number, dice: Dice): Box {
  const shrunk = (length: number) =>
    Math.max(LEAST_FLOOR, length - Math.round(length * dice.between(slack / 3, slack)));
  const width = shrunk(ward.width);
  const height = shrunk(ward.height);
  const x = ward.x + dice.int(0, ward.width - width);
  const y = ward.y + dice.int(0, ward.height - height);
  return { x, y, width, height };
}

function mirrored(box: Box, level: Size): Box {
  return { ...box, x: level.width - box.x - box.width };
}

function roomOf({ box, exits }: Chamber): Room {
  return { ...inset(box, -1), isLit: true, isMaze: false, isTreasury: false, exits };
}
