/** Choosing where to go in a wreck. */
import { THEME } from "../../../art/theme.ts";
import { TILES } from "../../../content/tiles.ts";
import type { Point } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { destinationsInWreck, type WreckGoal } from "../../../game/crawl/wayfinding.ts";
import type { Navigator } from "../../scene.ts";
import { type Place, paintCursor, showGoTo } from "../../turns/go-to.ts";
import { labelled, stackLabel } from "../../words/labels.ts";
import type { CrawlView, Overlay } from "./view.ts";

export function showPlaces(navigator: Navigator, view: CrawlView, go: (cell: Point) => void): void {
  const { crawl } = view;
  const destinations = destinationsInWreck(crawl);
  const places = destinations.map((goal) => ({
    ...nameOf(goal),
    steps: goal.steps,
    go: () => go(goal.at),
  }));
  showGoTo(navigator, places, {
    size: crawl.wreck.deck,
    you: crawl.player,
    stops: destinations.map(({ at }) => at),
    draw: (screen, cursor) => view.draw(screen, overlayAt(cursor)),
    go,
  });
}

function nameOf(goal: WreckGoal): Pick<Place, "label" | "key"> {
  if (goal.kind === "thing") return { label: stackLabel(goal.stack) };
  if (goal.kind === "log") return { label: labelled("¶", THEME.key, "Unread log"), key: "l" };
  return { label: labelled(TILES.airlock.glyph, TILES.airlock.colour, "Airlock"), key: "a" };
}

function overlayAt(cursor: Point): Overlay {
  return {
    cursor,
    paintUnder: () => undefined,
    paintOver: (map) => paintCursor(map, cursor),
    writeSide: (side) => {
      side.heading("Go to");
      side.paragraph([span("Choose a cell that you have seen.", THEME.label)]);
      side.gap();
    },
  };
}
