import { type Point, plus, type Size } from "../../core/geometry.ts";
import { clamp, lerp } from "../../core/numbers.ts";
import { lengthOf, polar, times } from "../../core/vectors.ts";
import { type Craft, TICK_SECONDS } from "../../game/flight/state.ts";
import type { Locale } from "../../world/space/locale.ts";

/** How far ahead of the craft the middle of the view is, as shares of the view. */
const LEAD = { flying: 0.2, cutting: 0.17, onArrival: 0.33 };
/** The share of the way to its new lead that the camera moves: for each unit flown, or tick of cutting. */
const EASING = { flying: 0.018, cutting: 0.02 };
/** The camera starts on a port whose edge is this near. */
const PORT_IN_SIGHT = 32;
const USUAL_VIEW = { width: 92, height: 74 };

/**
 * Looks ahead of the craft. It moves by whole cells, so that a terminal can slide what it is already
 * showing; and it moves only while the craft does something, so that a craft at rest is a still picture.
 */
export class Camera {
  /** The point of the map in the middle of the view. */
  focus: Point = { x: 0, y: 0 };
  /** Where to draw the craft. It is rounded apart from the map, or it would shake as the map steps. */
  craft: Point = { x: 0, y: 0 };
  private corner: Point = { x: 0, y: 0 };
  private lead: Point = { x: 0, y: 0 };

  constructor(craft: Point, { portRadius }: Locale) {
    if (portRadius === 0 || lengthOf(craft) > portRadius + PORT_IN_SIGHT) return;
    const share = (part: number) => clamp(part, -LEAD.onArrival, LEAD.onArrival);
    this.lead = { x: share(-craft.x / USUAL_VIEW.width), y: share(-craft.y / USUAL_VIEW.height) };
  }

  tick(craft: Craft, isCutting: boolean): void {
    const speed = lengthOf(craft.velocity);
    if (isCutting) this.ease(polar(craft.heading, LEAD.cutting), EASING.cutting);
    else if (speed > 0) {
      this.ease(times(craft.velocity, LEAD.flying / speed), EASING.flying * speed * TICK_SECONDS);
    }
  }

  /** Settles on the craft, for a view of some size in pixels. */
  frame(craft: Point, { width, height }: Size): void {
    const at = { x: width * (0.5 - this.lead.x), y: height * (0.5 - this.lead.y) };
    this.craft = { x: Math.round(at.x), y: Math.round(at.y) };
    this.corner = { x: Math.round(craft.x - at.x), y: 2 * Math.round((craft.y - at.y) / 2) };
    this.focus = { x: this.corner.x + width / 2, y: this.corner.y + height / 2 };
  }

  /** Where a point of the map is in the view, in pixels. */
  project({ x, y }: Point): Point {
    return { x: x - this.corner.x, y: y - this.corner.y };
  }

  /** The point of the map at a pixel of the view. */
  unproject(pixel: Point): Point {
    return plus(pixel, this.corner);
  }

  private ease(to: Point, share: number): void {
    this.lead = { x: lerp(this.lead.x, to.x, share), y: lerp(this.lead.y, to.y, share) };
  }
}
