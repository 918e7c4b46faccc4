import { ORES } from "../../content/ores.ts";
import { type Box, contains, ORIGIN, type Point, type Size } from "../../core/geometry.ts";
import { lineWidth } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import { angleOf, movedToward } from "../../core/vectors.ts";
import { type Controls, type FlightEvent, HANDS_OFF } from "../../game/flight/controls.ts";
import { rockInSights } from "../../game/flight/laser.ts";
import { type Flight, isAtRest } from "../../game/flight/state.ts";
import type { Locale } from "../../world/space/locale.ts";
import type { Place } from "../../world/space/types.ts";
import { SPECTACLE_COLOUR } from "../space/tableau.ts";
import { type Backdrop, backdropOf } from "./backdrop.ts";
import { Camera } from "./camera.ts";
import { Canvas, cellAt, inCells, middleOf } from "./canvas.ts";
import { DART_RADIUS, Dart } from "./dart.ts";
import { FlightEffects } from "./effects.ts";
import type { Disc } from "./hanging.ts";
import { paintBrakeJets, paintPlume } from "./jets.ts";
import { paintFiring, paintSights } from "./laser.ts";
import { type Marker, paintMarkers } from "./markers.ts";
import { RockSprites } from "./rocks.ts";
import { Scenery } from "./scenery.ts";
import type { SkySight } from "./showpiece.ts";

/** Something to point at while no part of it within `radius` is in view. `at` is on the map. */
export interface Landmark extends Marker {
  radius: number;
  /** It isn't pointed at while one of these is in view, either. */
  kin?: readonly Point[];
}

const ROCK_REACH = 9;
/** How much of a wreck, or of the rock in your sights, a caption keeps off. */
const SUBJECT_RADIUS = 4;
const NUGGET_GLOW = { radius: 2.4, strength: 0.22 };
/** In rows, from the middle of a wreck. */
const BADGE_DROP = 4;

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
    private readonly sight: SkySight | undefined,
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
    return cellAt(this.camera.project(point));
  }

  /** Returns the cells taken by the label of each landmark that is out of view. */
  paint<T extends Landmark>(view: Surface, landmarks: readonly T[]): Map<T, Box> {
    const backdrop = this.fitTo(view);
    const { canvas, camera, flight } = this;
    camera.frame(flight.craft, canvas);
    backdrop.paint(canvas, this.isStill() ? ORIGIN : camera.focus);
    this.scenery.paint(canvas, camera, this.ticks, this.isStill());
    this.paintRocks();
    this.paintBadges(landmarks);
    const showpiece = this.scenery.hiddenSpectacle(camera) ? undefined : this.scenery.showpiece;
    showpiece?.paintCaption(canvas, this.subjects());
    this.effects.paintBursts(canvas, camera);
    if (this.controls.isFiring) paintFiring(canvas, camera, flight, this.ticks);
    else paintSights(canvas, camera, flight);
    this.paintNuggets();
    this.paintCraft();
    this.effects.paintWord(canvas, camera.craft);
    canvas.copyTo(view);
    return this.pointOut(view, landmarks, showpiece ? [inCells(showpiece.box)] : []);
  }

  /** Gives the backdrop, having made it and the canvas anew if the view has changed size. */
  private fitTo(view: Size): Backdrop {
    const { width, height } = this.canvas.glyphs;
    if (this.backdrop && view.width === width && view.height === height) return this.backdrop;
    this.canvas = new Canvas(view.width, view.height);
    this.backdrop = backdropOf(this.locale, view);
    return this.backdrop;
  }

  /** What a caption mustn't cover, in the view's pixels. */
  private subjects(): Disc[] {
    const { camera, locale, flight } = this;
    const target = rockInSights(flight);
    const others = target ? [...locale.wrecks, target] : locale.wrecks;
    return [
      { ...camera.craft, radius: DART_RADIUS },
      ...others.map((each) => ({ ...camera.project(each), radius: SUBJECT_RADIUS })),
    ];
  }

  private pointOut<T extends Landmark>(
    view: Surface,
    landmarks: readonly T[],
    occupied: readonly Box[],
  ): Map<T, Box> {
    const { camera } = this;
    const marked = landmarks.map((landmark) => ({ ...landmark, at: camera.project(landmark.at) }));
    const outOfView = marked.filter((each) => !this.isInView(each));
    const labels = paintMarkers(view, camera.craft, outOfView, occupied);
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
      const at = this.camera.project(nugget);
      const { colour } = ORES[nugget.ore];
      this.canvas.glow(middleOf(cellAt(at)), NUGGET_GLOW.radius, colour, NUGGET_GLOW.strength);
      this.canvas.put(at, "◆", colour);
    }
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
