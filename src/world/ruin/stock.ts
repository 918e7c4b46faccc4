/** What lies on a ruin's daises and among its bones. */
import { MAX_DANGER } from "../../content/dangers.ts";
import type { Habitat } from "../../content/ruins/habitats.ts";
import type { Dice } from "../../core/dice.ts";
import { EIGHT_WAYS, type Point } from "../../core/geometry.ts";
import { DistanceMap } from "../../core/paths.ts";
import type { Contents } from "../derelict/derelict.ts";
import { type Item, MEDPATCH } from "../gear/item.ts";
import { rollArmour, rollArtifact, rollFood, rollSalvage, rollWeapon } from "../gear/roll.ts";
import type { Dig } from "./dig.ts";
import { type Grounds, placeDwellers } from "./dwellers.ts";

const CELLS_PER_BODY = 220;
const MOST_BODIES = 100;
/** From this danger up, the gear in a secret room is a named relic. Below, it is only fine. */
const RELIC_DANGER = 3;

export function stock(grounds: Grounds, habitat: Habitat, dice: Dice): Contents {
  const { dig, stair, daises, danger } = grounds;
  const steps = new DistanceMap(dig, stair, { ways: EIGHT_WAYS, isOpen: dig.isOpen });
  const floor = dig.cellsWhere((x, y) => dig.isGround(x, y) && steps.at({ x, y }) < Infinity);
  const items = daises.flatMap((dais) => {
    const finds = steps.at(dais) < Infinity ? offering(danger, dice) : hoard(danger, dice);
    return finds.map((item) => ({ ...dais, item, count: 1 }));
  });
  items.push(...layBodies(dig, floor, danger, dice));

  return { items, monsters: placeDwellers({ ...grounds, steps, floor }, habitat, dice) };
}

/** Leaves the bones of those who came before you, and returns what lies on them. */
function layBodies(
  dig: Dig,
  floor: readonly Point[],
  danger: number,
  dice: Dice,
): Contents["items"] {
  const count = Math.min(MOST_BODIES, Math.round(floor.length / CELLS_PER_BODY));
  return Array.from({ length: count }, () => {
    const cell = dice.pick(floor);
    dig.set(cell, "remains");
    return { ...cell, item: belonging(danger, dice), count: 1 };
  });
}

function qualityOf(danger: number): number {
  return danger / (MAX_DANGER + 1);
}

function offering(danger: number, dice: Dice): Item[] {
  return [rollArtifact(dice, { quality: qualityOf(danger) })];
}

function hoard(danger: number, dice: Dice): Item[] {
  const condition = danger >= RELIC_DANGER ? "relic" : "fine";
  const rollGear = dice.pick([rollWeapon, rollArmour]);
  return [
    rollGear(dice, { condition, source: "sacred" }),
    rollArtifact(dice, { quality: qualityOf(danger + 1) }),
  ];
}

/** What someone who came before you had on them. */
function belonging(danger: number, dice: Dice): Item {
  const medpatch = () => ({ ...MEDPATCH });
  const roll = dice.pick([medpatch, medpatch, rollFood, rollSalvage, rollWeapon, rollArmour]);
  return roll(dice, { quality: qualityOf(danger - 1) });
}
