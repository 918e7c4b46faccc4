/** A city's legend: its landmarks and quarters by name, and what the map's colours stand for. */
import { BUILDINGS } from "../../../../content/town/buildings.ts";
import { QUARTERS } from "../../../../content/town/quarters.ts";
import { STREETS, type StreetKind } from "../../../../content/town/streets/tiles.ts";
import type { Colour } from "../../../../core/colour.ts";
import { ORIGIN } from "../../../../core/geometry.ts";
import { namesOf } from "../../../../core/tables.ts";
import { landmarksOf } from "../../../../world/town/landmarks.ts";
import { centredBox } from "../../boxes.ts";
import type { LegendEntry, LegendSection } from "../legend.ts";
import { path } from "../markup.ts";
import { filled, stroked } from "../paints.ts";
import { disc, rectangle, rounded } from "../shapes.ts";
import { yardOf } from "./ground.ts";
import { badge } from "./names.ts";
import { roofSample } from "./roofs.ts";
import type { Survey } from "./survey.ts";
import { ball, gateway, parkedShip, tower } from "./things.ts";

const swatch = (colour: Colour) => path(rounded(centredBox(ORIGIN, 22, 14), 2), filled(colour));
const dot = (colour: Colour, radius = 3) => path(disc(ORIGIN, radius), filled(colour));

function features(survey: Survey): LegendEntry[] {
  const { palette, scape } = survey;
  const { tiles, masonry, town } = scape;
  const symbols: Partial<Record<StreetKind, string>> = {
    roof: roofSample(masonry.roofs.common[0] ?? masonry.stone),
    door: path(rectangle(centredBox(ORIGIN, 7, 4)), filled(tiles.door.colour)),
    wall: swatch(palette.wall),
    tower: tower(survey, ORIGIN, 9),
    gate: gateway(survey, centredBox(ORIGIN, 22, 8)),
    avenue: swatch(palette.avenue) + path("M-11-6h22M-11 6h22", stroked(tiles.kerb.colour, 2)),
    street: swatch(palette.street),
    square: swatch(palette.square),
    court: swatch(palette.court),
    stall: path(rectangle(centredBox(ORIGIN, 16, 8)), filled(tiles.stall.colour)),
    monument: dot(masonry.stone, 9) + dot(tiles.monument.colour, 6),
    lamp: dot(tiles.lamp.colour, 2),
    crates: dot(tiles.crates.colour, 2.5),
    lawn: swatch(palette.lawn),
    tree: ball(tiles.tree.colour, 8),
    pond: swatch(palette.pond),
    sea: swatch(palette.sea),
    wild: swatch(palette.wild),
    growth: dot(tiles.growth.colour),
    boulder: ball(tiles.boulder.colour, 6),
    field: swatch(palette.field),
    ship: parkedShip(),
  };
  return namesOf(symbols)
    .filter((kind) => town.map.rows.some((row) => row.includes(STREETS[kind].code)))
    .map((kind) => ({ symbol: symbols[kind] ?? "", label: tiles[kind].name }));
}

export function keyOf(survey: Survey): LegendSection[] {
  const { town } = survey.scape;
  const landmarks = landmarksOf(town).map(({ kind, name }, index) => ({
    symbol: badge(kind, index, ORIGIN, 9.5),
    label: `${name} · ${BUILDINGS[kind].name}`,
  }));
  const quarters = town.quarters.map(({ kind, name }) => ({
    symbol: swatch(yardOf(survey, kind)),
    label: `${name} · ${QUARTERS[kind].name}`,
  }));
  return [
    { heading: "Landmarks", entries: landmarks },
    { heading: "Quarters", entries: quarters },
    { heading: "Features", entries: features(survey) },
  ];
}
