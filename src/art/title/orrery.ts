import { brightness, type Colour, mix } from "../../core/colour.ts";
import { DOTS_ACROSS, Dots } from "../../core/dots.ts";
import { type Box, inBounds, type Point, type Size } from "../../core/geometry.ts";
import { wrapIndex } from "../../core/numbers.ts";
import type { Pixels } from "../../core/pixels.ts";
import type { Cells, Surface } from "../../core/surface.ts";
import { speckle } from "../noise.ts";
import { gradient } from "../shaders.ts";
import { plotStar } from "../stars.ts";
import { BRASS, DIAL, paintBackdrop } from "./backdrop.ts";
import { angleOf, paintBodies } from "./bodies.ts";
import { Plane, TURN } from "./plane.ts";
import { WORLDS, type World } from "./worlds.ts";

const ORBIT_COLOUR = 0xb08c50;
const ARM_COLOUR = 0xffd488;
/** How far a world's light lingers on its orbit, in turns, and in how many shades it fades. */
const TRAIL = { length: 0.3, shades: 8 };
const GRADUATIONS = { count: 72, perSign: 6, short: 0.03, long: 0.085 };
const STARS = { share: 0.03, brightShare: 0.05, dim: 0x38446a, bright: 0xdce4ff, shades: 4 };
const TWINKLE_SECONDS = 5;
/** A cell is left without dots if it is this bright, or its two halves differ this much. */
const GLARE = 120;
const EDGE = 22;

/** A brass orrery turning in the night. What doesn't move is painted once, for one size. */
export class Orrery {
  private readonly plane: Plane;
  private readonly backdrop: Pixels;
  private readonly night: Cells;
  /** Whether each cell may have dots, once that has been asked. */
  private readonly takesDots: (boolean | undefined)[];

  /** The night covers `size`, and the instrument stands in `box`. Below it are no stars, for words. */
  constructor(
    size: Size,
    private readonly box: Box,
  ) {
    this.plane = new Plane(box);
    this.backdrop = paintBackdrop(size, this.plane);
    this.night = this.backdrop.opaqueCells();
    this.takesDots = new Array(size.width * size.height);
  }

  draw(screen: Surface, seconds: number): void {
    screen.paste(this.night);
    this.drawStars(screen, seconds);
    const dots = new Dots(screen);
    this.drawGraduations(dots);
    for (const world of WORLDS) this.drawWorks(dots, world, angleOf(world, seconds));
    paintBodies(this.backdrop, this.plane, seconds).drawOn(screen, 0, 0);
  }

  private drawStars(screen: Surface, seconds: number): void {
    const dots = new Dots(screen);
    for (let y = 0; y < this.box.y + this.box.height; y++) {
      for (let x = 0; x < screen.width; x++) {
        const rank = speckle(x, y) / STARS.share;
        if (rank >= 1 || this.plane.distanceAt(x, y * 2) < DIAL.outer * 1.2) continue;
        const phase = speckle(y, x);
        const twinkle = 0.75 + 0.25 * Math.sin(TURN * (seconds / TWINKLE_SECONDS + phase));
        const shade = Math.round((1 - rank) ** 2 * twinkle * STARS.shades) / STARS.shades;
        const colour = mix(STARS.dim, STARS.bright, shade);
        if (rank < STARS.brightShare) screen.put(x, y, "+", colour);
        else plotStar(dots, x, y, colour);
      }
    }
  }

  private drawGraduations(dots: Dots): void {
    const edge = DIAL.inner - 0.02;
    const dot = 1 / (this.plane.radius * DOTS_ACROSS);
    for (let mark = 0; mark < GRADUATIONS.count; mark++) {
      const angle = (TURN * mark) / GRADUATIONS.count;
      const isSign = mark % GRADUATIONS.perSign === 0;
      const length = isSign ? GRADUATIONS.long : GRADUATIONS.short;
      const colour = gradient(BRASS, isSign ? 0.85 : 0.55);
      for (let along = 0; along < length; along += dot) {
        this.plot(dots, this.plane.at(edge - along, angle), colour);
      }
    }
  }

  /** A world's orbit, bright where it has just been, and the arm that carries it. */
  private drawWorks(dots: Dots, world: World, angle: number): void {
    const length = world.orbit * this.plane.radius * DOTS_ACROSS;
    const steps = Math.ceil(TURN * length);
    for (let step = 0; step < steps; step++) {
      const since = wrapIndex(step / steps - angle / TURN, 1);
      const glow = Math.ceil(Math.max(0, 1 - since / TRAIL.length) * TRAIL.shades) / TRAIL.shades;
      const colour = mix(ORBIT_COLOUR, world.trail, glow);
      this.plot(dots, this.plane.at(world.orbit, (TURN * step) / steps), colour);
    }
    for (let step = 0; step < length; step++) {
      this.plot(dots, this.plane.at((world.orbit * step) / length, angle), ARM_COLOUR);
    }
  }

  /** Plots a dot at a pixel, unless it would be lost in the sun or would blur the dial's edge. */
  private plot(dots: Dots, { x, y }: Point, colour: Colour): void {
    const column = Math.floor(x);
    const row = Math.floor(y / 2);
    if (!inBounds(this.night, column, row)) return;
    const cell = row * this.night.width + column;
    this.takesDots[cell] ??= this.isCalm(cell);
    if (this.takesDots[cell]) dots.plot(x * DOTS_ACROSS, y * DOTS_ACROSS, colour);
  }

  private isCalm(cell: number): boolean {
    const upper = brightness(this.night.foregrounds[cell] ?? 0);
    const lower = brightness(this.night.backgrounds[cell] ?? 0);
    return upper <= GLARE && Math.abs(upper - lower) <= EDGE;
  }
}
