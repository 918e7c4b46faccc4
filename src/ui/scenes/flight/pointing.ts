/** The mouse in flight: it names what it is over, and a click sends the autopilot there. */
import type { FlightPainter } from "../../../art/flight/paint.ts";
import { THEME } from "../../../art/theme.ts";
import { type Box, contains, type Point } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import { clipLine, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { type Destination, openSpaceAt } from "../../../game/flight/autopilot.ts";
import type { Locale } from "../../../world/space/locale.ts";
import { offerPointer } from "../../pointer.ts";
import type { Lookout } from "./lookout.ts";

/** The labels round the edge of the view, and the cells that each takes. */
type Labels = ReadonlyMap<{ destination: Destination }, Box>;

/** How many rows from the pointer its tag is, so that neither hides the other. */
const TAG_RISE = 2;

export class Pointing {
  /** The cell of the view that the pointer rests on. */
  private cell: Point | undefined;

  constructor(
    private readonly painter: FlightPainter,
    private readonly lookout: Lookout,
    private readonly locale: Locale,
    private readonly engage: (destination: Destination) => void,
  ) {}

  /** Until the pointer next moves, it names nothing that drifts under it. */
  forget(): void {
    this.cell = undefined;
  }

  /** Call it once the view is painted. `bound` is where the autopilot is going. */
  draw(screen: Surface, view: Surface, labels: Labels, bound: Destination | undefined): void {
    if (bound?.type === "point") {
      const { x, y } = this.painter.cellOf(bound.at);
      view.put(x, y, "×", THEME.key);
    }
    const thing = this.cell && this.thingIn(this.cell, labels);
    if (this.cell && thing) this.drawTag(view, this.cell, thing);

    offerPointer(screen, { hover: () => this.forget() });
    offerPointer(view, {
      hover: (cell) => {
        this.cell = cell;
      },
      click: (cell) => {
        this.forget();
        const point = this.painter.pointAt(cell);
        this.engage(this.thingIn(cell, labels) ?? openSpaceAt(point, this.locale));
      },
    });
  }

  private thingIn(cell: Point, labels: Labels): Destination | undefined {
    const [label] = [...labels].find(([, box]) => contains(box, cell)) ?? [];
    return label?.destination ?? this.lookout.thingAt(this.painter.pointAt(cell));
  }

  private drawTag(view: Surface, cell: Point, thing: Destination): void {
    const [name, distance] = this.lookout.rowFor(thing);
    const words = [...name, ...this.lookout.remarkOn(thing), span("  ", 0), ...distance];
    const line = clipLine(words, view.width - 2);
    const width = lineWidth(line) + 2;
    const x = clamp(cell.x - (width >> 1), 0, view.width - width);
    const y = cell.y + (cell.y < TAG_RISE ? TAG_RISE : -TAG_RISE);
    view.part({ x, y, width, height: 1 }).fill(THEME.keyLine);
    view.writeLine(x + 1, y, line);
  }
}
