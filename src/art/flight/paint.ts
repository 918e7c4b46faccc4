import { ORES } from "../../content/ores.ts";
import { type Box, contains, distanceBetween, type Point, plus } from "../../core/geometry.ts";
import { lineWidth } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { angleOf, lengthOf, minus, movedToward, polar } from "../../core/vectors.ts";
import { type Controls, type FlightEvent, HANDS_OFF } from "../../game/flight/controls.ts";
import { LASER_RANGE, rockInSights } from "../../game/flight/laser.ts";
import { type Flight, isAtRest } from "../../game/flight/state.ts";
import type { Locale } from "../../world/space/locale.ts";
import { ROCK_RADIUS } from "../../world/space/locale-rocks.ts";
import type { Place } from "../../world/space/types.ts";
import { SPECTACLE_COLOUR } from "../space/tableau.ts";
import { type Backdrop, backdropOf } from "./backdrop.ts";
import { Camera } from "./camera.ts";
import { Canvas } from "./canvas.ts";
import { Dart } from "./dart.ts";
import { FlightEffects } from "./effects.ts";
import { paintBeam, paintBrakeJets, paintPlume } from "./jets.ts";
import { type Marker, paintMarkers } from "./markers.ts";
import { RockSprites } from "./rocks.ts";
import { Scenery } from "./scenery.ts";
import type { Billing } from "./showpiece.ts";

/** Something to point at while no part of it within `radius` is in view. `at` is on the map. */
export interface Landmark extends Marker {
  radius: number;
  /** It isn't pointed at while one of these is in view, either. */
  kin?: readonly Point[];
}

const ROCK_REACH = 9;
/** In rows, from the middle of a wreck. */
const BADGE_DROP = 4;
const ORIGIN = { x: 0, y: 0 };
const SIGHTS = { colour: 0x48a8a0, gap: 2 };

/** Paints flight at one place, and keeps what only the eye needs: the camera, sprites and effects. */
export class FlightPainter {
  private readonly camera: Camera;
  private readonly scenery: Scenery;
  private readonly dart: Dart;
  private readonly rocks: RockSprites;
  private readonly effects = new FlightEffects();
  private canvas = new Canvas(0, 0);
  private backdrop: Backdrop | undefined;
  private controls = HANDS_OFF;
  private ticks = 0;

  constructor(
    private readonly flight: Flight,
    private readonly locale: Locale,
    /** While this is true, only the ship and what it works on move: no parallax, sparks or blinking. */
    private readonly isStill: () => boolean,
    private readonly sight: (Billing & { kind: string; when: string }) | undefined,
  ) {
    this.camera = new Camera(flight.craft, locale);
    this.scenery = new Scenery(locale, sight);
    this.dart = new Dart(locale.sky.sunward);
    this.rocks = new RockSprites(locale.sky.sunward);
  }

  /** Whether the picture would change in a tick, even if the flight did not. */
  get isAnimated(): boolean {
    const isLit = this.controls.thrust > 0 || this.controls.isFiring;
    const isBlinking = !this.isStill() && this.scenery.isAnimated(this.canvas, this.camera);
    return isLit || isBlinking || this.effects.isRunning;
  }

  /** Catches up with a tick that has just been played. */
  tick(controls: Controls, events: readonly FlightEvent[]): void {
    const isStill = this.isStill();
    this.ticks = isStill ? 0 : this.ticks + 1;
    this.controls = controls;
    const isCutting = controls.isFiring && rockInSights(this.flight) !== undefined;
    this.camera.tick(this.flight.craft, isCutting && !isStill);
    this.effects.tick();
    if (!isStill) for (const event of events) this.effects.show(event);
  }

  /** The point of the map that was last painted in a cell of the view. */
  pointAt(cell: Point): Point {
    return this.camera.unproject(middleOf(cell));
  }

  /** The neighbouring world that was last painted behind a cell of the view. */
  neighbourAt(cell: Point): Place | undefined {
    return this.scenery.neighbourAt(middleOf(cell));
  }

  /** Whether the event in the sky was last painted in a cell of the view. */
  hasSpectacleAt(cell: Point): boolean {
    const { showpiece } = this.scenery;
    return showpiece !== undefined && contains(showpiece.box, middleOf(cell));
  }

  /** The cell of the view where a point of the map was last painted. */
  cellOf(point: Point): Point {
    const { x, y } = this.camera.project(point);
    return { x: Math.round(x), y: Math.round(y) >> 1 };
  }

  /** Returns the cells taken by the label of each landmark that is out of view. */
  paint<T extends Landmark>(view: Surface, landmarks: readonly T[]): Map<T, Box> {
    if (
      !this.backdrop ||
      view.width !== this.canvas.width ||
      2 * view.height !== this.canvas.height
    ) {
      this.canvas = new Canvas(view.width, view.height);
      this.backdrop = backdropOf(this.locale, view);
    }
    const { canvas, camera, flight } = this;
    camera.frame(flight.craft, canvas);
    this.backdrop.paint(canvas, this.isStill() ? ORIGIN : camera.focus);
    this.scenery.paint(canvas, camera, this.ticks, this.isStill());
    this.paintRocks();
    this.paintBadges(landmarks);
    const shown = this.scenery.hiddenSpectacle(camera) ? undefined : this.scenery.showpiece;
    const target = rockInSights(flight);
    const subjects = [...this.locale.wrecks, ...(target ? [target] : [])];
    shown?.paintCaption(canvas, [camera.craft, ...subjects.map((each) => camera.project(each))]);
    this.effects.paintBursts(canvas, camera);
    this.paintLaser();
    this.paintNuggets();
    this.paintCraft();
    this.effects.paintWord(canvas, camera.craft);
    canvas.copyTo(view);

    const marked = landmarks.map((landmark) => ({ ...landmark, at: camera.project(landmark.at) }));
    const outOfView = marked.filter((each) => !this.isInView(each));
    const labels = paintMarkers(view, camera.craft, outOfView, shown ? [inCells(shown.box)] : []);
    paintMarkers(view, camera.craft, this.spectacleMarkers(), [...labels.values()]);
    return labels;
  }

  /** The event in the sky is pointed at while something hides it. */
  private spectacleMarkers(): Marker[] {
    const { sight, scenery, camera } = this;
    const at = scenery.hiddenSpectacle(camera);
    if (!sight || !at) return [];
    return [{ at, name: sight.kind, distance: sight.when, colour: SPECTACLE_COLOUR }];
  }

  private isInView({ at, radius, kin }: Landmark): boolean {
    const { canvas, camera } = this;
    if (canvas.shows(movedToward(at, camera.craft, radius))) return true;
    return kin?.some((other) => canvas.shows(camera.project(other))) ?? false;
  }

  private paintBadges(landmarks: readonly Landmark[]): void {
    for (const { at, badges = [] } of landmarks) {
      const { x, y } = this.cellOf(at);
      this.canvas.label({ x: x - (lineWidth(badges) >> 1), y: y + BADGE_DROP }, badges);
    }
  }

  private paintRocks(): void {
    for (const rock of this.flight.rocks) {
      const at = this.camera.project(rock);
      if (this.canvas.shows(at, ROCK_REACH)) this.canvas.draw(this.rocks.of(rock), at);
    }
  }

  private paintNuggets(): void {
    for (const nugget of this.flight.nuggets) {
      const { x, y } = this.camera.project(nugget);
      const middleOfCell = { x: Math.round(x), y: 2 * (Math.round(y) >> 1) + 0.5 };
      this.canvas.glow(middleOfCell, 2.4, ORES[nugget.ore].colour, 0.22);
      this.canvas.put({ x, y }, "◆", ORES[nugget.ore].colour);
    }
  }

  private paintLaser(): void {
    const { canvas, camera, flight, ticks } = this;
    const { heading } = flight.craft;
    const rock = rockInSights(flight);
    if (!this.controls.isFiring) {
      if (rock) paintSights(canvas, camera.project(rock), ROCK_RADIUS[rock.size]);
      return;
    }
    const end = rock
      ? struckAt(camera.project(rock), ROCK_RADIUS[rock.size], camera.craft, heading)
      : plus(camera.craft, polar(heading, LASER_RANGE));
    paintBeam(canvas, camera.craft, heading, end, rock !== undefined, ticks);
  }

  private paintCraft(): void {
    const { canvas, camera, controls, ticks } = this;
    const { craft } = this.flight;
    if (controls.isBraking) {
      if (!isAtRest(craft)) paintBrakeJets(canvas, camera.craft, angleOf(craft.velocity), ticks);
    } else if (controls.thrust > 0) {
      paintPlume(canvas, camera.craft, craft.heading, controls.thrust, ticks);
    }
    canvas.draw(this.dart.facing(craft.heading), camera.craft);
  }
}

function inCells({ x, y, width, height }: Box): Box {
  return { x, y: y >> 1, width, height: height >> 1 };
}

/** A cell's middle, in pixels. */
function middleOf({ x, y }: Point): Point {
  return { x, y: 2 * y + 0.5 };
}

/** The point on a rock's near face that is closest to where the craft points. */
function struckAt(rock: Point, radius: number, craft: Point, heading: number): Point {
  const abreast = plus(craft, polar(heading, distanceBetween(craft, rock)));
  const aim = movedToward(rock, abreast, radius * 0.6);
  const depth = Math.sqrt((radius * 0.9) ** 2 - lengthOf(minus(aim, rock)) ** 2);
  return movedToward(aim, craft, depth);
}

/** Corners round the rock that the laser would cut. */
function paintSights(canvas: Canvas, { x, y }: Point, radius: number): void {
  const across = Math.ceil(radius) + SIGHTS.gap;
  const [left, right] = [Math.round(x) - across, Math.round(x) + across];
  canvas.put({ x: left, y: y - across + 1 }, "┌", SIGHTS.colour);
  canvas.put({ x: right, y: y - across + 1 }, "┐", SIGHTS.colour);
  canvas.put({ x: left, y: y + across - 1 }, "└", SIGHTS.colour);
  canvas.put({ x: right, y: y + across - 1 }, "┘", SIGHTS.colour);
}
