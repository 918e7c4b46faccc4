/** The large things at a place, each baked once: the sun, the neighbours, the port and the wrecks. */
import type { Colour } from "../../core/colour.ts";
import { type Box, distanceBetween, ORIGIN, type Point, type Size } from "../../core/geometry.ts";
import { finished } from "../../core/gradual.ts";
import type { Hulk, Locale } from "../../world/space/locale.ts";
import type { Neighbour } from "../../world/space/locale-sky.ts";
import { hasSun, isLightOf } from "../../world/space/locale-spectacle.ts";
import type { Place } from "../../world/space/types.ts";
import { Camera } from "./camera.ts";
import type { Canvas } from "./canvas.ts";
import { clearOf, type Disc, discOf, type Hanging, spreadOut } from "./hanging.ts";
import { hulkPicture, portPicture, sunPicture, worldPicture } from "./pictures.ts";
import { Showpiece, type SkySight } from "./showpiece.ts";
import { Sprite } from "./sprite.ts";

const BEACON_RED = 0xff4038;
const BLINK = { period: 36, ticksLit: 14, glow: 6.5, ember: 1.8 };
const LAMP = { lit: lampOf(0xffd0c0), dark: lampOf(0xa02820) };
const HULK_REACH = 14;
const CRAFT_RADIUS = 7;
const RINGS_REACH = 1.5;

const SUN = { out: 0.9, parallax: 0.04 };
const MOON = { out: 0.78, parallax: 0.2, further: 0.07 };
/** From this size a neighbour looms: it hangs partly out of the view, behind everything else. */
const LOOMING = { from: 16, out: 0.75, parallax: 0.16 };

interface Body extends Hanging {
  sprite: Sprite;
  /** The sun has none. */
  place?: Place;
}

interface Sky {
  /** From the back. */
  bodies: Body[];
  showpiece: Showpiece | undefined;
  /** Where the camera looks as you arrive. */
  focus: Point;
}

/** Whatever has to be baked. */
interface Cast {
  sun: Body;
  neighbours: Body[];
  port: Sprite | undefined;
  hulks: { at: Hulk; sprite: Sprite }[];
}

export class Scenery {
  /** It is baked for the first painting, which never comes if another screen opens on top. */
  private cast: Cast | undefined;
  private laidOut: (Size & Sky) | undefined;
  /** The sky as it was last painted, from the back. */
  private hung: (Disc & { place: Place | undefined })[] = [];

  constructor(
    private readonly locale: Locale,
    private readonly sight: SkySight | undefined,
  ) {}

  /** With `isStill`, the sky stays as it was when you arrived. */
  paint(canvas: Canvas, camera: Camera, tick: number, isStill: boolean): void {
    this.cast ??= bakeCast(this.locale, this.sight);
    const { port, hulks } = this.cast;
    const sky = this.skyIn(canvas, this.cast);
    this.hung = [];
    sky.showpiece?.paint(canvas);
    for (const body of sky.bodies) {
      const at = discOf(body, canvas, isStill ? sky.focus : camera.focus);
      this.hung.push({ ...at, place: body.place });
      canvas.draw(body.sprite, { x: at.x, y: 2 * Math.round(at.y / 2) });
    }
    if (port) canvas.draw(port, camera.project(ORIGIN));
    for (const { at, sprite } of hulks) {
      canvas.draw(sprite, camera.project(at));
      paintBeacon(canvas, camera.project(at), tick);
    }
  }

  /** The neighbouring world that hangs at a pixel of the view. */
  neighbourAt(pixel: Point): Place | undefined {
    return this.hung.findLast((disc) => distanceBetween(disc, pixel) <= disc.radius)?.place;
  }

  /** The event in the sky, as it was last painted. */
  get showpiece(): Showpiece | undefined {
    return this.laidOut?.showpiece;
  }

  /** Where the event in the sky is, while the port or a neighbour stands in front of it. */
  hiddenSpectacle(camera: Camera): Point | undefined {
    const centre = this.showpiece?.centre;
    const port = { ...camera.project(ORIGIN), radius: this.locale.portRadius };
    const hides = (disc: Disc) => centre && distanceBetween(disc, centre) < disc.radius;
    return [port, ...this.hung].some(hides) ? centre : undefined;
  }

  /** Whether a beacon is blinking in view. */
  isAnimated(canvas: Canvas, camera: Camera): boolean {
    return this.locale.wrecks.some((at) => canvas.shows(camera.project(at), HULK_REACH));
  }

  /** Moons are moved aside so that, as you arrive, nothing hides them, and they hide no event. */
  private skyIn({ width, height }: Size, { sun, neighbours }: Cast): Sky {
    const { locale, sight, laidOut } = this;
    if (laidOut?.width === width && laidOut.height === height) return laidOut;
    const view = { width, height };
    const camera = new Camera(locale.entry, locale);
    camera.frame(locale.entry, view);
    const suns = sight && hasSun(sight.spectacle) ? [] : [sun];
    const discsOf = (bodies: Body[]) => bodies.map((body) => discOf(body, view, camera.focus));
    const obstacles = [
      ...discsOf(suns),
      { ...camera.project(ORIGIN), radius: locale.portRadius },
      { ...camera.craft, radius: CRAFT_RADIUS },
    ];
    const looming = neighbours.filter(({ radius }) => radius >= LOOMING.from);
    const small = neighbours.filter(({ radius }) => radius < LOOMING.from);
    const showpiece = sight && new Showpiece(locale, sight, view, obstacles);
    if (showpiece) obstacles.push(discAround(showpiece.picture));
    const hung = [...looming, ...spreadOut(small, obstacles, view, camera.focus)];
    const giveWay = (body: Body) =>
      showpiece ? clearOf(showpiece.picture, body, reachOf(body), view, camera.focus) : body;
    const bodies = [...suns, ...hung.map(giveWay)];
    this.laidOut = { ...view, bodies, showpiece, focus: camera.focus };
    return this.laidOut;
  }
}

function bakeCast(locale: Locale, sight: SkySight | undefined): Cast {
  const { sky, wrecks } = locale;
  const { sunward, sunRadius } = sky;
  const sun = Sprite.from(finished(sunPicture(locale)), sunRadius);
  return {
    sun: { ...SUN, sprite: sun, radius: sunRadius, direction: sunward, beyond: 0 },
    neighbours: sky.neighbours
      .filter(({ place }) => !(sight && isLightOf(sight.spectacle, place)))
      .map((neighbour, index) => hang(locale, neighbour, index)),
    port: bakePort(locale),
    hulks: wrecks.map((at) => ({ at, sprite: Sprite.from(finished(hulkPicture(locale, at))) })),
  };
}

/** How much of it would spoil an event that it stood in front of. */
function reachOf({ radius, place }: Body): number {
  return radius * (place?.world?.hasRings ? RINGS_REACH : 1);
}

function discAround({ x, y, width, height }: Box): Disc {
  return { x: x + width / 2, y: y + height / 2, radius: Math.max(width, height) / 2 };
}

function hang(locale: Locale, neighbour: Neighbour, index: number): Body {
  const { place, direction, radius } = neighbour;
  const sprite = Sprite.from(finished(worldPicture(locale, place, radius)), radius);
  const body = { sprite, place, radius, direction };
  if (radius >= LOOMING.from) return { ...LOOMING, ...body, beyond: radius * 0.45 };
  return { ...body, beyond: 0, out: MOON.out, parallax: MOON.parallax + index * MOON.further };
}

function bakePort(locale: Locale): Sprite | undefined {
  const picture = finished(portPicture(locale));
  return picture && Sprite.from(picture, locale.place.world ? locale.portRadius : undefined);
}

function paintBeacon(canvas: Canvas, at: Point, tick: number): void {
  const isLit = tick % BLINK.period < BLINK.ticksLit;
  const lamp = { x: Math.round(at.x), y: Math.round(at.y) };
  canvas.glow(lamp, isLit ? BLINK.glow : BLINK.ember, BEACON_RED, 0.8);
  canvas.draw(isLit ? LAMP.lit : LAMP.dark, lamp);
}

function lampOf(colour: Colour): Sprite {
  return Sprite.square(0, () => ({ colour, cover: 1 }));
}
