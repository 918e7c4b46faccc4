/** A building is a roof, a door, and perhaps a chimney or a sign. */
import { LANDMARKS } from "../../../../content/town/buildings.ts";
import type { RoofForm } from "../../../../content/town/streets/peoples.ts";
import { type Colour, scale } from "../../../../core/colour.ts";
import type { Dice } from "../../../../core/dice.ts";
import { plus, samePoint } from "../../../../core/geometry.ts";
import { isNameIn } from "../../../../core/tables.ts";
import type { Building } from "../../../../world/town/types.ts";
import { SIGN_BOARD, STYLES } from "../../../town/buildings.ts";
import type { Townscape } from "../../../town/townscape.ts";
import { drawingOf, turnsToward } from "../drawings.ts";
import { inksOf, raised } from "../inks.ts";
import { lettering } from "../lettering.ts";
import type { Mosaic } from "../mosaic.ts";
import { SIDE, Sprite } from "../sprite.ts";
import { type Roof, raiseDome, roofSprite } from "./roofs.ts";

/** What stands on a form of roof. */
const FITTINGS: Partial<Record<RoofForm, string>> = {
  gable: "chimney",
  hip: "chimney",
  patchwork: "tank",
  terrace: "hatch",
};
const FITTING_CHANCE = 0.6;
const ROOF_FROST = 0.16;
const SIGN_MARGIN = 3;

export function layBuildings(mosaic: Mosaic, scape: Townscape): void {
  const dice = scape.dice("tiles");
  for (const building of scape.town.buildings) {
    const isGreat = building.kind === "palace" || building.kind === "temple";
    if (isGreat) layGreatRoof(mosaic, scape, building, dice);
    else layRoof(mosaic, scape, building, dice);
    laySign(mosaic, building);
    layDoor(mosaic, scape, building);
  }
}

function roofOf(scape: Townscape, { kind, width, height }: Building, dice: Dice): Roof {
  const { roofs, accent } = scape.masonry;
  const { means } = STYLES[kind];
  const colour = scape.frosted(dice.pick(roofs[means]), ROOF_FROST);
  return {
    width: width * SIDE,
    height: height * SIDE,
    colour,
    trim: accent,
    patches: roofs[means],
  };
}

function layRoof(mosaic: Mosaic, scape: Townscape, building: Building, dice: Dice): void {
  const { x, y, width, height, kind } = building;
  const { forms } = STYLES[kind];
  const form = forms ? dice.pick(forms) : dice.weighted(scape.masonry.forms);
  const roof = roofOf(scape, building, dice);
  mosaic.lay(building, `${form} ${JSON.stringify(roof)}`, () => roofSprite(form, roof), width);
  const fitting = FITTINGS[form];
  if (!fitting || isNameIn(LANDMARKS, kind) || !dice.chance(FITTING_CHANCE)) return;
  const cell = { x: x + dice.pick([1, width - 2]), y: y + dice.pick([1, height - 2]) };
  mosaic.lay(cell, `roof ${fitting}`, () =>
    raised(drawingOf(fitting), inksOf(scape.masonry.stone)),
  );
}

/** Two wings cross it, and a great dome stands between them. */
function layGreatRoof(mosaic: Mosaic, scape: Townscape, building: Building, dice: Dice): void {
  const { greatForm } = scape.masonry;
  const roof = roofOf(scape, building, dice);
  const draw = () => {
    const whole = roofSprite(greatForm, { ...roof, colour: scale(roof.colour, 0.9) });
    const wing = roofSprite(greatForm === "terrace" ? "dome" : greatForm, {
      ...roof,
      width: 4 * SIDE,
    });
    whole.draw(wing).draw(wing, roof.width - wing.width);
    raiseDome(whole, Math.min(roof.width, roof.height) - 3 * SIDE, roof.trim);
    return whole;
  };
  mosaic.lay(building, `building ${building.id}`, draw, building.width);
}

function laySign(mosaic: Mosaic, building: Building): void {
  const { id, kind, width, height } = building;
  if (!isNameIn(LANDMARKS, kind)) return;
  const { sign, colour } = LANDMARKS[kind];
  const words = lettering(sign, colour);
  const plate = (fill: Colour, margin: number) =>
    Sprite.of(() => fill, words.width + 2 * margin, words.height + 2 * margin);
  const board = plate(colour, SIGN_MARGIN + 1).drawInMiddle(plate(SIGN_BOARD, SIGN_MARGIN));
  const draw = () =>
    new Sprite(width * SIDE, height * SIDE).drawInMiddle(board.drawInMiddle(words));
  mosaic.lay(building, `sign ${id}`, draw, width);
}

/** It is drawn opening to the south, and turned to its doorstep. */
function layDoor(mosaic: Mosaic, scape: Townscape, { door, doorstep, isBarred }: Building): void {
  const turns = turnsToward((way) => samePoint(plus(doorstep, way), door));
  const drawing = isBarred ? "barred-door" : "porch";
  const inks = () => inksOf(scape.masonry.stone, scape.tiles.door.colour);
  mosaic.lay(door, `${drawing} ${turns}`, () => raised(drawingOf(drawing, turns), inks()));
}
