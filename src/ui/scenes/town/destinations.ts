/** How a city's destinations are named in the menu. */

import { THEME } from "../../../art/theme.ts";
import { LANDMARKS } from "../../../content/town/buildings.ts";
import type { Point, Size } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { isNameIn } from "../../../core/tables.ts";
import { capitalised } from "../../../core/words.ts";
import type { TownGoal } from "../../../game/town/trips.ts";
import type { Town } from "../../../world/town/types.ts";
import type { Text } from "../../widgets/column.ts";
import { labelled } from "../../words/labels.ts";
import { fixtureLabel, fixtureNote } from "./fixtures.ts";
import { shipLabel } from "./sights.ts";

/** A gate this far from the middle, as a share of the map, is named for that side. */
const OFF_CENTRE = 0.15;
const KIND_WIDTH = 12;

export function nameInTown(town: Town, goal: TownGoal): { label: Text; key?: string } {
  if (goal.kind === "ship") return { label: shipLabel("Your ship"), key: "b" };
  if (goal.kind === "fixture") {
    const { fixture } = goal;
    const isBoard = fixture.kind === "board";
    const label = fixtureLabel(fixture, (isBoard ? "Notices" : "Trader").padEnd(KIND_WIDTH));
    const note = span(isBoard ? boardPlace(fixture.board) : fixtureNote(fixture), THEME.label);
    return { label: [...label, note], ...(isBoard && { key: "n" }) };
  }
  if (goal.kind !== "landmark" || !isNameIn(LANDMARKS, goal.building.kind)) {
    return { label: labelled("∩", THEME.label, gateName(town.map, goal.at)) };
  }
  const { mark, colour, name } = LANDMARKS[goal.building.kind];
  // A landmark's key is its mark on the map, but the temple's can't be typed.
  const key = goal.building.kind === "temple" ? "e" : mark.toLowerCase();
  const sign = span(goal.building.name, THEME.label);
  return { label: [...labelled(mark, colour, capitalised(name).padEnd(KIND_WIDTH)), sign], key };
}

function boardPlace(board: string): string {
  return board === "dock" ? "On the landing field" : `In this ${board}`;
}

function gateName({ width, height }: Size, { x, y }: Point): string {
  const side = (share: number, near: string, far: string) => {
    if (Math.abs(share - 0.5) < OFF_CENTRE) return [];
    return [share < 0.5 ? near : far];
  };
  const sides = [...side(y / height, "north", "south"), ...side(x / width, "west", "east")];
  return capitalised(`${sides.join("-")} gate`.trim());
}
