/** The worlds on the almanac's dial. Those of the chosen event are lit globes, and the rest beads. */
import { TERRAINS } from "../../content/terrains.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { type Box, type Point, plus } from "../../core/geometry.ts";
import { span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { SkyEvent } from "../../world/sky/types.ts";
import { placeIn } from "../../world/space/system.ts";
import type { Place, StarSystem } from "../../world/space/types.ts";
import type { Dial } from "../maps/dial.ts";
import { paintGlobe, paintStar } from "../maps/globes.ts";
import { boxOfDisc, cellOf, deepened, Ink } from "../maps/ink.ts";
import { cellBox, type Labels } from "../maps/labels.ts";
import { placeMark, YOU_COLOUR } from "../maps/marks.ts";
import { THEME } from "../theme.ts";

export interface SkyPicture {
  system: StarSystem;
  day: number;
  /** Its bodies are sighted on any day, so that they can be watched drawing together. */
  event: SkyEvent | undefined;
  /** The id of the place where you are, if it is in this system. */
  here: string | undefined;
}

/** From this radius, the dial has room to name what takes no part in the event. */
const ROOMY_DIAL = 20;
const HIDING_THE_SUN = 40;

/** A place's own colour, or for any other id, the sun's. */
export function lightOf(system: StarSystem, id: string): Colour {
  const world = placeIn(system, id)?.world;
  return world ? mix(TERRAINS[world.terrain].colour, THEME.bright, 0.25) : THEME.money;
}

export class Lights {
  private readonly boxes = new Map<Place, Box>();
  private readonly cast: string[];

  /** `offset` takes the dial's points to the view's. */
  constructor(
    private readonly view: Surface,
    private readonly labels: Labels,
    private readonly dial: Dial,
    private readonly offset: Point,
    private readonly picture: SkyPicture,
  ) {
    const { event } = picture;
    this.cast = event ? [event.seenFrom, ...event.bodies] : [];
  }

  paint(): void {
    const { view, dial, cast, picture, offset } = this;
    paintStar(view, dial, offset);
    this.labels.avoid(boxOfDisc(plus(dial.centre, offset), dial.starRadius), HIDING_THE_SUN);
    const shown = dial.system.places.filter(
      ({ id, type }) => type === "planet" || id === picture.here || cast.includes(id),
    );
    const isGlobe = (place: Place) => cast.includes(place.id) && dial.sizeOf(place) > 0;
    for (const place of shown.filter(isGlobe)) {
      this.keep(place, paintGlobe(view, dial, place, picture.day, offset));
    }
    for (const place of shown.filter((each) => !isGlobe(each))) this.paintBead(place);
  }

  nameCast(): void {
    const { system, event } = this.picture;
    for (const id of new Set(this.cast)) {
      this.name(id, id === event?.seenFrom ? THEME.key : lightOf(system, id));
    }
  }

  nameOthers(): void {
    const { cast, dial, picture } = this;
    const ids = [...this.boxes.keys()].map(({ id }) => id);
    const others = new Set([picture.here ?? "", ...(dial.radius >= ROOMY_DIAL ? ids : [])]);
    for (const id of others) if (!cast.includes(id)) this.name(id, THEME.label);
  }

  private name(id: string, colour: Colour): void {
    const { system, here } = this.picture;
    const place = placeIn(system, id);
    const box = place && this.boxes.get(place);
    const you = id === here ? [span("@ ", YOU_COLOUR)] : [];
    if (box) this.labels.write(box, [...you, span(place.name, colour)]);
  }

  private paintBead(place: Place): void {
    const { system, day } = this.picture;
    const point = plus(this.dial.pointOf(place, day), this.offset);
    const cell = cellOf(point);
    const colour = lightOf(system, place.id);
    new Ink(this.view).glow(point, 3, deepened(colour, 2), 0.3);
    this.view.put(cell.x, cell.y, beadOf(place), colour);
    this.keep(place, cellBox(cell));
  }

  private keep(place: Place, box: Box): void {
    this.boxes.set(place, box);
    this.labels.avoid(box);
  }
}

function beadOf(place: Place): string {
  if (!place.world) return placeMark(place).text;
  return place.parent ? "•" : "●";
}
