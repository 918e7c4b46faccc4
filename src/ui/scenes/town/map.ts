import { THEME } from "../../../art/theme.ts";
import { fixtureSign } from "../../../art/town/fixtures.ts";
import { paintOverview, prepareOverview } from "../../../art/town/overview.ts";
import { TRADERS_SIGN } from "../../../content/fairs.ts";
import { BUILDINGS, LANDMARKS } from "../../../content/town/buildings.ts";
import { QUARTERS } from "../../../content/town/quarters.ts";
import { STREETS } from "../../../content/town/streets/tiles.ts";
import type { Colour } from "../../../core/colour.ts";
import { cellsOf, distanceBetween, inset, type Point, type Size } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { Surface } from "../../../core/surface.ts";
import { isNameIn } from "../../../core/tables.ts";
import { counted } from "../../../core/words.ts";
import { goalOf, streetRoutes, type TownGoal } from "../../../game/town/trips.ts";
import type { Visit } from "../../../game/town/visit.ts";
import type { Routes } from "../../../game/turns/routes.ts";
import { type Destination, reachable } from "../../../game/turns/trip.ts";
import { headcount } from "../../../world/phrases.ts";
import { quarterAt, streetTileAt } from "../../../world/town/streets.ts";
import type { Quarter } from "../../../world/town/types.ts";
import type { Weather } from "../../../world/town/weather.ts";
import type { KeyTable } from "../../keys.ts";
import { offerPointer } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { drawTooltip } from "../../turns/marks.ts";
import { noteAbout } from "../../turns/notes.ts";
import { nearestTo, sightWords } from "../../turns/sights.ts";
import type { Column } from "../../widgets/column.ts";
import { drawFrame, type Frame } from "../../widgets/frame.ts";
import { labelled } from "../../words/labels.ts";
import { noteBuilding, noteFixture } from "./describe.ts";
import { fixtureLabel, fixtureName } from "./fixtures.ts";

export const CITY_MAP_KEYS = {
  close: { keys: ["esc", "m", "tab"], help: "Close the map", hint: "close" },
} as const satisfies KeyTable;

/** How far round a roof or a wall, in cells of the city, to look for a street to stand in. */
const STREET_REACH = 8;

/** The whole city, with a key to its marks and quarters. A click walks you there. */
export class CityMapScene implements Scene<keyof typeof CITY_MAP_KEYS> {
  readonly title = "City map";
  readonly keys = CITY_MAP_KEYS;
  private readonly routes: Routes;
  private pointed: Point | undefined;

  /** `go` is called after the map has closed. */
  constructor(
    private readonly navigator: Navigator,
    private readonly visit: Visit,
    private readonly weather: Weather,
    private readonly go: (goal: Destination<TownGoal>) => void,
  ) {
    this.routes = streetRoutes(visit);
  }

  act(): void {
    this.navigator.pop();
  }

  draw(screen: Surface): void {
    const frame = drawFrame(screen);
    const { main } = frame;
    paintOverview(main, this.visit.town, this.weather, this.you, this.visit.outdoors.fixtures);
    this.writeKey(frame);
    if (this.pointed) this.drawTooltip(main, this.pointed);
    offerPointer(screen, { hover: () => this.pointAt(undefined) });
    offerPointer(main, { hover: (at) => this.pointAt(at), click: (at) => this.click(main, at) });
  }

  narrate(): Narration {
    const { town } = this.visit;
    const marks = this.marks().map((goal) => ({
      at: goal.at,
      label: [span(markName(goal), THEME.text)],
    }));
    const quarters = town.quarters.map(({ name, kind }) => `${name}, ${QUARTERS[kind].name}`);
    return {
      status: [`${town.name}, ${counted(town.buildings.length, "building")}`],
      items: [...nearestTo(this.you, marks).map((mark) => sightWords(this.you, mark)), ...quarters],
    };
  }

  private get you(): Point {
    return this.visit.interior?.building.door ?? this.visit.you;
  }

  private pointAt(spot: Point | undefined): void {
    this.pointed = spot;
  }

  private click(view: Size, spot: Point): void {
    const goal = this.goalAt(view, spot);
    if (!goal) return;
    this.navigator.pop();
    this.go(goal);
  }

  private drawTooltip(view: Surface, spot: Point): void {
    const goal = this.goalAt(view, spot);
    if (!goal) return;
    drawTooltip(view, spot, spot, (notes) => {
      if (goal.kind === "landmark") noteBuilding(notes, goal.building);
      else if (goal.kind === "fixture") noteFixture(notes, goal.fixture);
      else if (goal.kind === "ship") notes.line("Your ship");
      else notes.line(quarterAt(this.visit.town, goal.at)?.name ?? "Outside the walls");
      noteAbout(notes, counted(goal.steps, "step"));
    });
  }

  private marks(): TownGoal[] {
    const { buildings, airlock } = this.visit.town;
    const landmarks = buildings
      .filter(({ kind }) => isNameIn(LANDMARKS, kind))
      .map((building): TownGoal => ({ kind: "landmark", at: building.door, building }));
    return [
      { kind: "ship", at: airlock },
      ...landmarks,
      ...this.visit.outdoors.fixtures.map(goalOf),
    ];
  }

  /** What a spot of the view stands for: the mark on it, or else the nearest street. */
  private goalAt(view: Size, spot: Point): Destination<TownGoal> | undefined {
    const { width, height } = this.visit.town.map;
    // Signs are nudged apart, so only their colour says which is under the pointer.
    const picture = Surface.blank(view.width, view.height);
    paintOverview(picture, this.visit.town, this.weather, this.you, this.visit.outdoors.fixtures);
    const ground = picture.backgroundAt(spot.x, spot.y);
    const shrink = Math.max(width / view.width, height / view.height);
    const cell = {
      x: Math.floor((spot.x + 0.5 - view.width / 2) * shrink + width / 2),
      y: Math.floor((spot.y + 0.5 - view.height / 2) * shrink + height / 2),
    };
    const marks = this.marks().filter((goal) => markColour(goal) === ground);
    const streets = cellsOf(inset({ ...cell, width: 1, height: 1 }, -STREET_REACH))
      .filter(({ x, y }) => streetTileAt(this.visit.town, x, y).ground === "open")
      .map((at): TownGoal => ({ kind: "street", at }));
    const away = (goal: TownGoal) => distanceBetween(middleOf(goal), cell);
    const goals = [marks, streets].flatMap((each) => each.sort((a, b) => away(a) - away(b)));
    return reachable(goals, ({ at }) => this.routes.stepsTo(at))[0];
  }

  private writeKey({ side, isCramped }: Frame): void {
    const { town } = this.visit;
    side.line([span(town.name.toUpperCase(), THEME.bright)]);
    side.pair(counted(town.buildings.length, "building"), "");
    if (!isCramped) side.pair(`World of ${headcount(town.population)}`, "");
    side.gap();
    for (const { mark, name, colour } of Object.values(LANDMARKS)) {
      side.line(labelled(mark, colour, name));
    }
    const [board, trader] = this.visit.outdoors.fixtures;
    if (board) side.line(fixtureLabel(board));
    if (trader) side.line(fixtureLabel(trader, TRADERS_SIGN.name));
    if (!isCramped) side.gap();
    side.heading("Quarters");
    writeQuarters(side, town.quarters);
  }
}

/** Gets its picture ready for a screen of this size. */
export function prepareCityMap(body: Size, { town }: Visit, weather: Weather): Iterable<unknown> {
  return prepareOverview(drawFrame(Surface.blank(body.width, body.height)).main, town, weather);
}

function middleOf(goal: TownGoal): Point {
  if (goal.kind !== "landmark") return goal.at;
  const { x, y, width, height } = goal.building;
  return { x: x + (width - 1) / 2, y: y + (height - 1) / 2 };
}

function markColour(goal: TownGoal): Colour {
  if (goal.kind === "fixture") return fixtureSign(goal.fixture).colour;
  const kind = goal.kind === "landmark" ? goal.building.kind : "";
  return (isNameIn(LANDMARKS, kind) ? LANDMARKS[kind] : STREETS.airlock).colour;
}

function markName(goal: TownGoal): string {
  if (goal.kind === "fixture") return fixtureName(goal.fixture);
  return goal.kind === "landmark" ? BUILDINGS[goal.building.kind].name : "your ship";
}

/** Each kind of quarter, with the names of those of that kind if there is room. */
function writeQuarters(side: Column, quarters: readonly Quarter[]): void {
  const kinds = Map.groupBy(quarters, (quarter) => quarter.kind);
  const isRoomy = side.rowsLeft >= kinds.size + quarters.length;
  for (const [kind, alike] of kinds) {
    const { name, colour } = QUARTERS[kind];
    side.line(labelled("■", colour, name));
    for (const quarter of isRoomy ? alike : []) side.line([span(`  ${quarter.name}`, colour)]);
  }
}
