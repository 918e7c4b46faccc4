/** Buildings from above, in the colours that they have in the game, lit from the north-west. */
import type { BuildingKind } from "../../../../content/town/buildings.ts";
import type { RoofForm } from "../../../../content/town/streets/peoples.ts";
import { type Colour, mix } from "../../../../core/colour.ts";
import { type Box, inset, ORIGIN, type Point, plus } from "../../../../core/geometry.ts";
import { finished } from "../../../../core/gradual.ts";
import { minus, times } from "../../../../core/vectors.ts";
import type { Building } from "../../../../world/town/types.ts";
import { raiseBuildings } from "../../../town/buildings.ts";
import { Model } from "../../../town/model.ts";
import { centredBox, cornersOf, middleOf } from "../../boxes.ts";
import { group, path } from "../markup.ts";
import { filled, stroked } from "../paints.ts";
import { disc, line, polygon, rectangle } from "../shapes.ts";
import { INK, type Survey } from "./survey.ts";

/** The outlines of a roof's slopes away from the sun, its ridges, and its domes. */
interface Relief {
  shade?: string;
  ridges?: string;
  domes?: Box[];
}

const SHADOW = { x: 3, y: 2.5 };
const BAY = 11;
/** Where a kind is missing, its people's own. */
const FORMS_BY_KIND: Partial<Record<BuildingKind, RoofForm>> = {
  shipyard: "vault",
  workshop: "sawtooth",
  shrine: "dome",
  bathhouse: "dome",
  barracks: "terrace",
  glasshouse: "glass",
};

/** The part of a box between two shares of its breadth, running its whole length. */
function strip(box: Box, from: number, to: number): Box {
  const { x, y, width, height } = box;
  if (width >= height) return { x, y: y + height * from, width, height: height * (to - from) };
  return { x: x + width * from, y, width: width * (to - from), height };
}

/** A box cut across its length into even bays. */
function baysOf(box: Box): Box[] {
  const [along, length] =
    box.width >= box.height ? (["x", "width"] as const) : (["y", "height"] as const);
  const count = Math.max(2, Math.round(box[length] / BAY));
  const each = Math.round((box[length] / count) * 10) / 10;
  return Array.from({ length: count }, (_, bay) => ({
    ...box,
    [along]: box[along] + bay * each,
    [length]: each,
  }));
}

function hip(box: Box): Relief {
  const { x, y, width, height } = box;
  const reach = Math.min(width, height) / 2;
  const corner = { x: x + width, y: y + height };
  const topRight = { x: corner.x, y };
  const bottomLeft = { x, y: corner.y };
  const near = { x: x + reach, y: y + reach };
  const far = { x: corner.x - reach, y: corner.y - reach };
  const ridge = width >= height ? [far, near] : [near, far];
  return {
    shade: polygon([topRight, ...ridge, bottomLeft, corner]),
    ridges: line(box, near, far, corner) + line(topRight, ...ridge, bottomLeft),
  };
}

function gable(box: Box): Relief {
  const slope = rectangle(strip(box, 0.5, 1));
  return { shade: slope, ridges: slope };
}

function terrace(box: Box): Relief {
  const deck = inset(box, 3);
  const shade = rectangle({ ...deck, width: 2.5 }) + rectangle({ ...deck, height: 2.5 });
  return { shade, ridges: rectangle(deck) };
}

function domeOn(box: Box, share: number): Box {
  const across = Math.round(Math.min(box.width, box.height) * share);
  return centredBox(middleOf(box), across, across);
}

const outlines = (boxes: Box[]) => boxes.map(rectangle).join("");

const FORMS: Record<RoofForm, (box: Box) => Relief> = {
  gable,
  hip,
  terrace,
  dome: (box) => ({ ...terrace(box), domes: [domeOn(box, 0.6)] }),
  vault: (box) => ({ shade: rectangle(strip(box, 0.68, 1)), ridges: outlines(baysOf(box)) }),
  glass: (box) => ({ ridges: outlines([...baysOf(box), strip(box, 0.5, 1)]) }),
  sawtooth: (box) => ({
    shade: outlines(baysOf(box).map((bay) => strip(bay, 0.55, 1))),
    ridges: outlines(baysOf(box)),
  }),
  patchwork: (box) => ({
    ...gable(box),
    ridges: outlines([strip(box, 0.5, 1), ...baysOf(box).filter((_, bay) => bay % 3 === 1)]),
  }),
};

/** A palace has a turret at each corner, and both it and a temple have a great dome. */
function greatRoof(box: Box, { kind }: Building, form: RoofForm): Relief {
  const turrets = cornersOf(inset(box, 11)).map((corner) => centredBox(corner, 15, 15));
  return { ...FORMS[form](box), domes: [domeOn(box, 0.62), ...(kind === "palace" ? turrets : [])] };
}

/** The side of a ball that is turned from the sun. */
export function crescent(middle: Point, radius: number): string {
  const reach = Math.round(radius * Math.SQRT1_2 * 10) / 10;
  const start = plus(middle, { x: reach, y: -reach });
  const wider = Math.round(radius * 14) / 10;
  const rim = `a${reach} ${reach} 0 0 1 ${-2 * reach} ${2 * reach}`;
  return `${line(start)}${rim}a${wider} ${wider} 0 0 0 ${2 * reach} ${-2 * reach}z`;
}

export function roofSample(colour: Colour): string {
  const box = centredBox(ORIGIN, 22, 14);
  return path(rectangle(box), filled(colour)) + path(hip(box).shade ?? "", filled(INK, 0.3));
}

/** A notch in the wall, on the side that the doorstep is. */
function doorOf({ grid }: Survey, { door, doorstep }: Building): string {
  const way = minus(doorstep, door);
  const sill = grid.middle(plus(door, times(way, 0.5)));
  return rectangle(way.x === 0 ? centredBox(sill, 4, 2.4) : centredBox(sill, 2.4, 4));
}

export function roofsOf(survey: Survey): string {
  const { scape, grid } = survey;
  const { masonry, town } = scape;
  const model = new Model(town.map);
  finished(raiseBuildings(model, scape));
  const dice = scape.dice("map-roofs");

  const roofs = town.buildings.map((building) => {
    const { kind, x, y } = building;
    const box = inset(grid.box(building), 0.5);
    const isGreat = kind === "palace" || kind === "temple";
    const relief = isGreat
      ? greatRoof(box, building, masonry.greatForm)
      : FORMS[FORMS_BY_KIND[kind] ?? dice.weighted(masonry.forms)](box);
    const colour = model.colours[(y * 2 + 1) * model.width + x] ?? INK;
    return { ...relief, box, colour: mix(colour, 0xffffff, 0.08) };
  });
  const domes = roofs.flatMap((roof) => roof.domes ?? []);
  const onDomes = (shape: typeof disc) =>
    domes.map((dome) => shape(middleOf(dome), dome.width / 2));
  const doors = town.buildings.filter(({ isBarred }) => !isBarred);
  return group(
    { id: "buildings" },
    path(outlines(roofs.map(({ box }) => ({ ...box, ...plus(box, SHADOW) }))), filled(INK, 0.32)),
    ...roofs.map(({ box, colour }) => path(rectangle(box), filled(colour))),
    path(roofs.map(({ shade }) => shade).join(""), filled(INK, 0.26)),
    path(roofs.map(({ ridges }) => ridges).join(""), stroked(INK, 0.6, 0.5)),
    path(outlines(roofs.map(({ box }) => box)), stroked(INK, 1.1)),
    path(onDomes(disc).join(""), {
      ...stroked(INK, 0.9),
      ...filled(mix(masonry.accent, masonry.stone, 0.35)),
    }),
    path(onDomes(crescent).join(""), filled(INK, 0.28)),
    path(doors.map((building) => doorOf(survey, building)).join(""), {
      ...stroked(INK, 0.6),
      ...filled(scape.tiles.door.colour),
    }),
  );
}
