import { Effects } from "../../../art/crawl/effects.ts";
import { fireGlows, paintFigures } from "../../../art/crawl/figures.ts";
import { WreckPainter } from "../../../art/derelict/paint.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { type Point, pointOf } from "../../../core/geometry.ts";
import type { Surface } from "../../../core/surface.ts";
import type { CrawlEvent } from "../../../game/crawl/events.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { lampRadius, lookAround } from "../../../game/crawl/vision.ts";
import { hasSeen } from "../../../game/turns/memory.ts";
import { cameraFor } from "../../turns/camera.ts";
import type { Column } from "../../widgets/column.ts";
import { drawFrame } from "../../widgets/frame.ts";
import type { MessageStrip } from "../../widgets/message-strip.ts";
import { writeInSight } from "./in-sight.ts";
import { writeStatus } from "./status.ts";

/** What aiming or looking adds to the screen. Its maps are in the wreck's own coordinates. */
export interface Overlay {
  cursor: Point;
  paintUnder(map: Surface): void;
  paintOver(map: Surface): void;
  writeSide(side: Column): void;
}

/** The picture of a crawl, shared by walking, aiming and looking. */
export class CrawlView {
  readonly effects = new Effects();
  sight: CellSet;
  private readonly painter: WreckPainter;

  constructor(
    readonly crawl: Crawl,
    private readonly messages: MessageStrip,
  ) {
    this.painter = new WreckPainter(crawl.wreck);
    this.sight = lookAround(crawl);
  }

  /** Catches up with a command that has just been played. */
  show(events: readonly CrawlEvent[]): void {
    this.sight = lookAround(this.crawl);
    this.effects.show(events, pointOf(this.crawl.player));
  }

  draw(screen: Surface, overlay?: Overlay): void {
    const frame = drawFrame(screen);
    this.paintMap(frame.view, overlay);
    this.messages.draw(frame);
    writeStatus(frame, this.crawl, overlay !== undefined);
    overlay?.writeSide(frame.side);
    writeInSight(frame, this.crawl, this.sight);
  }

  private paintMap(view: Surface, overlay: Overlay | undefined): void {
    const { crawl, sight, effects } = this;
    const { deck } = crawl.wreck;
    const camera = cameraFor(view, deck, crawl.player, overlay?.cursor);
    this.painter.paint(view, {
      camera,
      lamp: { at: crawl.player, radius: lampRadius(crawl) },
      isVisible: (x, y) => sight.has(x, y),
      isSeen: (x, y) => hasSeen(crawl.memory, x, y),
      glows: [...fireGlows(crawl, sight), ...effects.glows()],
    });
    const map = view.part({ x: -camera.x, y: -camera.y, width: deck.width, height: deck.height });
    effects.paint("under", map, sight);
    overlay?.paintUnder(map);
    paintFigures(map, crawl, sight);
    effects.paint("over", map, sight);
    overlay?.paintOver(map);
  }
}
