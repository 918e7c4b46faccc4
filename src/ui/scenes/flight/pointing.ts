/** The mouse in flight: it names what it is over, and a click sends the autopilot there. */
import type { FlightPainter } from "../../../art/flight/paint.ts";
import { THEME } from "../../../art/theme.ts";
import { type Box, contains, type Point } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import { clipLine, type Line, lineWidth, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { type Destination, openSpaceAt } from "../../../game/flight/autopilot.ts";
import type { Locale } from "../../../world/space/locale.ts";
import { offerPointer } from "../../pointer.ts";
import type { Lookout } from "./lookout.ts";
import type { Subject } from "./nearby.ts";

/** The labels round the edge of the view, and the cells that each takes. */
type Labels = ReadonlyMap<{ destination: Destination }, Box>;

interface Orders {
  flyTo(destination: Destination): void;
  /** A neighbour in the sky is too far for the autopilot. */
  plotTrip(): void;
  readAlmanac(): void;
}

/** What is under the pointer: its name, unless it is empty space, and what a click does. */
interface Spot {
  tag?: Line;
  choose(): void;
}

/** How many rows from the pointer its tag is, so that neither hides the other. */
const TAG_RISE = 3;
const GAP = span("  ", THEME.label);

export class Pointing {
  /** The cell of the view that the pointer rests on. */
  private cell: Point | undefined;

  constructor(
    private readonly painter: FlightPainter,
    private readonly lookout: Lookout,
    private readonly locale: Locale,
    private readonly orders: Orders,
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
    const tag = this.cell && this.spotAt(this.cell, labels).tag;
    if (this.cell && tag) drawTag(view, this.cell, tag);

    offerPointer(screen, { hover: () => this.forget() });
    offerPointer(view, {
      hover: (cell) => {
        this.cell = cell;
      },
      click: (cell) => {
        this.forget();
        this.spotAt(cell, labels).choose();
      },
    });
  }

  /** Makes a row of the side panel do what a click on the thing itself does. */
  offerRow(row: Surface, subject: Subject): void {
    const { orders } = this;
    const click = () => {
      if (subject === "sky") orders.readAlmanac();
      else if (subject === "neighbour") orders.plotTrip();
      else orders.flyTo(subject);
    };
    offerPointer(row, { click });
  }

  private spotAt(cell: Point, labels: Labels): Spot {
    const { painter, lookout, orders } = this;
    const point = painter.pointAt(cell);
    const [label] = [...labels].find(([, box]) => contains(box, cell)) ?? [];
    const thing = label?.destination ?? lookout.thingAt(point);
    if (thing) {
      const [name, distance] = lookout.rowFor(thing);
      const tag = [
        ...name,
        ...lookout.remarkOn(thing),
        ...lookout.errandsAt(thing),
        GAP,
        ...distance,
      ];
      return { tag, choose: () => orders.flyTo(thing) };
    }
    const neighbour = painter.neighbourAt(cell);
    const [name, trip] = (neighbour && lookout.neighbours.get(neighbour)) ?? [];
    if (name && trip) {
      const tag = [...name, GAP, ...trip, span(" away", THEME.label)];
      return { tag, choose: orders.plotTrip };
    }
    const { sight } = lookout.portents;
    const choose = () => orders.flyTo(openSpaceAt(point, this.locale));
    // It takes up much of the view, so a click still flies that way.
    return sight && painter.hasSpectacleAt(cell) ? { tag: sight.tag, choose } : { choose };
  }
}

function drawTag(view: Surface, cell: Point, tag: Line): void {
  const line = clipLine(tag, view.width - 2);
  const width = lineWidth(line) + 2;
  const x = clamp(cell.x - (width >> 1), 0, view.width - width);
  const y = cell.y + (cell.y < TAG_RISE ? TAG_RISE : -TAG_RISE);
  view.part({ x, y, width, height: 1 }).fill(THEME.keyLine);
  view.writeLine(x + 1, y, line);
}
