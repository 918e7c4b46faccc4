import { inBounds, type Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { Journey } from "../journey.ts";
import { offerPointer } from "../pointer.ts";
import type { Narration } from "../reader/narration.ts";
import type { Column } from "../widgets/column.ts";
import { drawFrame } from "../widgets/frame.ts";
import { waysWords } from "../words/surroundings.ts";
import { cameraFor } from "./camera.ts";
import { drawTooltip, paintCursorOver, paintCursorUnder, paintRoute } from "./marks.ts";
import type { Place } from "./place.ts";
import { sightWords } from "./sights.ts";

/** What a scene adds to the picture of a place. Its maps start at the map's own top left. */
export interface Overlay {
  /** A cell to keep in view. */
  cursor?: Point;
  /** A cell to describe in a tooltip. */
  tooltip?: Point | undefined;
  paintUnder?(map: Surface): void;
  paintOver?(map: Surface): void;
  /** `rowHere` gives the row of the screen that the panel will write next. */
  writeSide?(side: Column, rowHere: () => Surface): void;
  click?(cell: Point): void;
  /** There is no cell when the pointer has left the map. */
  hover?(cell: Point | undefined): void;
}

/** As much of a journey as a place needs, so that one can be played without a voyage. */
export interface Outing extends Pick<Journey, "navigator" | "messages"> {
  readonly guide: Pick<Journey["guide"], "draw" | "narrate">;
}

export const NO_GUIDE: Outing["guide"] = { draw: () => {}, narrate: () => [] };

/** A place in the frame and in words, shared by walking, looking and aiming. */
export class PlaceView {
  constructor(
    private readonly journey: Pick<Outing, "messages" | "guide">,
    readonly place: Place,
  ) {}

  draw(whole: Surface, overlay: Overlay): void {
    const screen = this.underBar(whole);
    const frame = drawFrame(screen);
    const { side, main } = frame;
    const rowHere = () =>
      screen.part({
        x: main.width,
        y: screen.height - side.rowsLeft,
        width: screen.width - main.width,
        height: 1,
      });
    offerPointer(whole, { hover: () => overlay.hover?.(undefined) });
    this.paint(frame.view, overlay);
    this.journey.messages.draw(frame);
    this.place.writeSide(frame, overlay.writeSide && (() => overlay.writeSide?.(side, rowHere)));
    if (!overlay.writeSide) this.journey.guide.draw(frame);
  }

  /** The map alone. */
  paint(view: Surface, overlay: Overlay = {}): void {
    const { place } = this;
    const { size, you, cellWidth } = place;
    const room = { width: Math.floor(view.width / cellWidth), height: view.height };
    const camera = cameraFor(room, size, you, overlay.cursor, place.overshoot);
    const inView = ({ x, y }: Point) => ({ x: (x - camera.x) * cellWidth, y: y - camera.y });
    const map = view.part({
      ...inView({ x: 0, y: 0 }),
      width: size.width * cellWidth,
      height: size.height,
    });
    place.paint(view, camera, () => overlay.paintUnder?.(map));
    overlay.paintOver?.(map);

    const { tooltip, click, hover } = overlay;
    if (tooltip && inBounds(size, tooltip.x, tooltip.y))
      drawTooltip(view, inView(tooltip), inView(you), (notes) => place.describe(tooltip, notes));
    const cellAt = ({ x, y }: Point) => ({ x: Math.floor(x / cellWidth), y });
    if (!click) return;
    offerPointer(map, { click: (at) => click(cellAt(at)), hover: (at) => hover?.(cellAt(at)) });
  }

  /** Marks a cell, and the way to it. */
  marking(cell: Point, route: readonly Point[] = []): Overlay {
    const { cellWidth, you } = this.place;
    const wouldHideYou = cellWidth === 1 && cell.y === you.y && Math.abs(cell.x - you.x) === 1;
    return {
      paintUnder: (map) => {
        paintRoute(map, route, cellWidth);
        if (!wouldHideYou) paintCursorUnder(map, cell, cellWidth);
      },
      paintOver: (map) => paintCursorOver(map, cell, cellWidth),
    };
  }

  narrate(): Narration {
    const { place, journey } = this;
    const ways = waysWords(place.ways, (way) => place.isOpen(way));
    return {
      status: [...place.status(), ways, ...journey.guide.narrate()],
      items: place.inSight().map((sight) => sightWords(place.you, sight)),
      news: journey.messages,
    };
  }

  /** Draws the place's bar, if it has one, and returns the rest of the screen. */
  private underBar(screen: Surface): Surface {
    if (!this.place.writeBar) return screen;
    const { width, height } = screen;
    this.place.writeBar(screen.part({ x: 0, y: 0, width, height: 1 }));
    return screen.part({ x: 0, y: 1, width, height: height - 1 });
  }
}
