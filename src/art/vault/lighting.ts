import { TERRAIN } from "../../content/vault/terrain.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { cellsOf, type Point, pointOf, samePoint } from "../../core/geometry.ts";
import { clamp, wrapIndex } from "../../core/numbers.ts";
import { isInView, type VaultView } from "../../game/vault/view.ts";
import { falloff, type Glow, Light } from "../light.ts";
import { gradient } from "../shaders.ts";
import { type Stone, stoneOf } from "./stone.ts";

/** Radii are in columns. */
const LAMP = { colour: 0xffac58, radius: 11, strength: 5.5, inLitRoom: 0.25 };
const SCONCE = { radius: 13, strength: 2.2, spacing: 11 };
const GLEAM = { gold: { radius: 3, strength: 0.9 }, prize: { radius: 8, strength: 6 } };
/** Where sight goes by lines, the lamp is paler and carries further. */
const LANTERN = { colour: 0xffc080, radius: 22, strength: 1.9 };
const LAVA = { colour: 0xff4810, radius: 7, strength: 1.1, most: 24 };
const PORTAL = { radius: 6, strength: 3 };
const DAYLIGHT = 0.55;
const GLOAMING = 0.85;
/** How much less of a lit room's light spills past what is in sight than the lamp's does. */
const THROUGH_WALLS = 0.25;
const TIGHTNESS = 7;
const BRIGHTEST = 4.6;
export const PRIZE_LIGHT = 0x70e0ff;
const RAINBOW = [0xff4060, 0xffc030, 0x40ff80, 0x30c0ff, 0xc050ff, 0xff4060];

/** The light in the hero's sight: the lamp, a lit room's sconces, treasure and passing effects. */
export class Lighting {
  private readonly sconces: Point[];
  private readonly glows: Glow[];
  private readonly light = new Light();
  readonly isBlind: boolean;
  private readonly isHallucinating: boolean;
  readonly stone: Stone;

  constructor(
    private readonly view: VaultView,
    private readonly flashes: readonly Glow[],
  ) {
    const { conditions } = view.hero;
    this.isBlind = conditions.includes("blind");
    this.isHallucinating = conditions.includes("hallucinating");
    this.stone = stoneOf(view);
    this.sconces = sconcesOf(view);
    const flames = this.sconces.map((at) => ({ ...SCONCE, ...at, colour: this.stone.flame }));
    this.glows = this.isBlind ? [] : [lampOf(view), ...flames, ...gleamsOf(view), ...firesOf(view)];
  }

  isSconce(cell: Point): boolean {
    return this.sconces.some((sconce) => samePoint(sconce, cell));
  }

  /** `share` of the steady light on a cell and all of any flash, good until the next call. */
  at(cell: Point, share = 1): Light {
    const light = this.light.clear();
    const vision = this.isHallucinating ? this.visionAt(cell) : undefined;
    if (share === 1 && !this.isBlind) light.add(vision ?? this.stone.flame, ambienceOf(this.view));
    const { room, lines } = this.view.sight;
    const part = share < 1 && (room || lines) ? share * THROUGH_WALLS : share;
    for (const glow of this.glows) this.shine(cell, glow, vision ?? glow.colour, part);
    for (const flash of this.flashes) this.shine(cell, flash, flash.colour, Math.max(share, 0.5));
    return light.peak > 0 ? light.soften(BRIGHTEST) : light;
  }

  private shine({ x, y }: Point, glow: Glow, colour: Colour, part: number): void {
    const amount = falloff(x - glow.x, y - glow.y, glow.radius, TIGHTNESS);
    if (amount > 0) this.light.add(colour, amount * glow.strength * part);
  }

  /** Bands of colour, which swim as the turns go by. */
  private visionAt({ x, y }: Point): Colour {
    const { turn } = this.view;
    const phase = x / 22 + Math.sin(y / 2 + turn / 3) / 7 + turn / 17;
    return gradient(RAINBOW, wrapIndex(phase, 1));
  }
}

function ambienceOf({ sight }: VaultView): number {
  if (sight.room) return DAYLIGHT;
  return sight.lines ? GLOAMING : 0;
}

/** Lava and portals in sight. A lake is lit from a few of its cells, each the brighter for it. */
function firesOf(view: VaultView): Glow[] {
  const { lines } = view.sight;
  if (!lines) return [];
  const box = { ...pointOf(lines), width: lines.rows[0]?.length ?? 0, height: lines.rows.length };
  const isLava = (cell: Point) => view.rows[cell.y]?.[cell.x] === TERRAIN.lava;
  const lava = [...cellsOf(box)].filter((cell) => isLava(cell) && isInView(view, cell));
  const every = Math.ceil(lava.length / LAVA.most);
  const { colour, radius } = LAVA;
  const fires = lava
    .filter((_, index) => index % every === 0)
    .map((cell) => ({ ...cell, colour, radius, strength: LAVA.strength * every }));
  const portals = view.stairs
    .filter((stair) => stair.isPortal && isInView(view, stair))
    .map((portal) => ({ ...pointOf(portal), colour: portal.colour, ...PORTAL }));
  return [...fires, ...portals];
}

function lampOf({ hero, sight }: VaultView): Glow {
  if (sight.lines) return { ...pointOf(hero), ...LANTERN };
  const colour = hero.hasPrize ? mix(LAMP.colour, PRIZE_LIGHT, 0.7) : LAMP.colour;
  const strength = LAMP.strength * (sight.room ? LAMP.inLitRoom : 1);
  return { x: hero.x, y: hero.y, colour, radius: LAMP.radius, strength };
}

/** Evenly along a lit room, on its upper and lower walls by turns. */
function sconcesOf({ sight: { room }, rows, width }: VaultView): Point[] {
  if (!room) return [];
  const count = clamp(Math.round(room.width / SCONCE.spacing + 0.3), 1, width);
  return Array.from({ length: count }, (_, index) => {
    const x = room.x + Math.floor(((index + 0.5) * room.width) / count);
    const y = (index + room.x) % 2 === 0 ? room.y : room.y + room.height - 1;
    return { x: rows[y]?.[x] === TERRAIN.wallAcross ? x : x - 1, y };
  }).filter(({ x, y }) => rows[y]?.[x] === TERRAIN.wallAcross);
}

function gleamsOf(view: VaultView): Glow[] {
  return view.things.flatMap((thing) => {
    if ((thing.class !== "gold" && thing.class !== "prize") || !isInView(view, thing)) return [];
    const colour = thing.class === "prize" ? PRIZE_LIGHT : thing.colour;
    return [{ x: thing.x, y: thing.y, colour, ...GLEAM[thing.class] }];
  });
}
