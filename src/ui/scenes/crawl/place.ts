import { CrawlEffects } from "../../../art/crawl/effects.ts";
import { fireGlows, paintFigures } from "../../../art/crawl/figures.ts";
import { WreckPainter } from "../../../art/derelict/paint.ts";
import { DRAUGHT_GLYPH, RuinPainter } from "../../../art/ruin/paint.ts";
import { THEME } from "../../../art/theme.ts";
import type { TileKind } from "../../../content/tiles.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { EIGHT_WAYS, type Point, plus, type Size } from "../../../core/geometry.ts";
import { canStep } from "../../../core/paths.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised } from "../../../core/words.ts";
import type { CrawlCommand } from "../../../game/crawl/commands.ts";
import { destinationsInWreck, type WreckGoal } from "../../../game/crawl/destinations.ts";
import type { CrawlEvent } from "../../../game/crawl/events.ts";
import type { Crawl } from "../../../game/crawl/state.ts";
import { monsterAt, walkableIn } from "../../../game/crawl/terrain.ts";
import { goInWreck, headFor, searchAt, track } from "../../../game/crawl/trips.ts";
import { lampRadius, lookAround } from "../../../game/crawl/vision.ts";
import { wayInWreck } from "../../../game/crawl/wayfinding.ts";
import { hasSeen } from "../../../game/turns/memory.ts";
import type { Trip } from "../../../game/turns/trip.ts";
import { isRuin, tileIn } from "../../../world/ruin/ruin.ts";
import type { Notes } from "../../turns/notes.ts";
import type { Place, Sight, Stop } from "../../turns/place.ts";
import type { Column, Text } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { labelled, stackLabel } from "../../words/labels.ts";
import { wordsFor } from "../../words/premises.ts";
import { describeCell } from "./describe.ts";
import { writeInSight } from "./in-sight.ts";
import { sightsInWreck } from "./sights.ts";
import { statusWords, writeBriefStatus, writeStatus } from "./status.ts";
import { monsterLabel, survivorLabel } from "./vitals.ts";

export class WreckPlace implements Place<CrawlCommand, CrawlEvent> {
  readonly ways = EIGHT_WAYS;
  readonly cellWidth = 1;
  readonly isSafe = false;
  readonly size: Size;
  readonly you: Point;
  readonly effects = new CrawlEffects();
  sight: CellSet;
  private readonly painter: WreckPainter | RuinPainter;

  constructor(readonly crawl: Crawl) {
    this.size = crawl.wreck.deck;
    this.you = crawl.player;
    this.sight = lookAround(crawl);
    const shown = { ...crawl.wreck, deck: crawl.lastSeen.deck };
    this.painter = isRuin(shown) ? new RuinPainter(shown) : new WreckPainter(shown);
  }

  /** Catches up with a command that has just been played. */
  refresh(): void {
    this.sight = lookAround(this.crawl);
  }

  status(): string[] {
    return statusWords(this.crawl, this.sight);
  }

  isOpen(way: Point): boolean {
    const { crawl, you } = this;
    return canStep(you, way, walkableIn(crawl)) && !monsterAt(crawl, plus(you, way));
  }

  inSight(): Sight[] {
    return sightsInWreck(this.crawl, this.sight);
  }

  describe(cell: Point, notes: Notes): void {
    describeCell(notes, this.crawl, this.sight, cell);
  }

  stops(): Stop<CrawlCommand, CrawlEvent>[] {
    return destinationsInWreck(this.crawl).map((goal) => ({
      ...nameOf(this.crawl, goal),
      steps: goal.steps,
      trip: () => tripFor(this.crawl, goal),
    }));
  }

  routeTo(cell: Point): Point[] {
    const way = wayInWreck(this.crawl, cell, this.sight);
    return typeof way === "string" ? [] : way;
  }

  tripTo(cell: Point): Trip<CrawlCommand, CrawlEvent> {
    return headFor(this.crawl, cell);
  }

  paint(view: Surface, camera: Point, underlay: () => void): void {
    const { crawl, sight, effects, size } = this;
    this.painter.paint(view, {
      camera,
      lamp: { at: crawl.player, radius: lampRadius(crawl) },
      isVisible: (x, y) => sight.has(x, y),
      isSeen: (x, y) => hasSeen(crawl.memory, x, y),
      glows: [...fireGlows(crawl, sight), ...effects.glows()],
    });
    const map = view.part({ x: -camera.x, y: -camera.y, width: size.width, height: size.height });
    effects.paint("under", map, sight);
    underlay();
    paintFigures(map, crawl, sight);
    effects.paint("over", map, sight);
  }

  writeSide(frame: Frame, aside?: (side: Column) => void): void {
    if (aside) {
      writeBriefStatus(frame, this.crawl);
      aside(frame.side);
    } else {
      writeStatus(frame, this.crawl);
    }
    writeInSight(frame, this.crawl, this.sight);
  }
}

function nameOf({ wreck }: Crawl, goal: WreckGoal): { label: Text; key?: string } {
  const marked = (kind: TileKind, name = capitalised(tileIn(wreck, kind).name)) => {
    const { glyph, colour } = tileIn(wreck, kind);
    return labelled(glyph, colour, name);
  };
  switch (goal.kind) {
    case "thing":
      return { label: stackLabel(goal.stack) };
    case "survivor":
      return { label: survivorLabel(goal.survivor) };
    case "quarry":
      return { label: monsterLabel(goal.monster) };
    case "draught":
      return { label: labelled(DRAUGHT_GLYPH, THEME.key, "Search at a draught"), key: "s" };
    case "log":
      return { label: marked("log-terminal", wordsFor(wreck).unread), key: "l" };
    case "airlock":
      return { label: marked("airlock"), key: "a" };
  }
}

function tripFor(crawl: Crawl, { kind, at }: WreckGoal): Trip<CrawlCommand, CrawlEvent> {
  if (kind === "quarry") return track(crawl);
  return kind === "draught" ? searchAt(crawl, [at]) : goInWreck(crawl, at);
}
