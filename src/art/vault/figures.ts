/** What stands and lies on the ground. `map` starts at the level's own top left. */
import { brightness, type Colour, mix } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import { clamp } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import { isPeaceful } from "../../game/vault/trips/walking.ts";
import {
  type CreatureView,
  type HeroView,
  isInView,
  type VaultView,
} from "../../game/vault/view.ts";
import type { Look } from "../../world/pack/types.ts";
import { THEME } from "../theme.ts";
import { terrainAt } from "./ground.ts";
import { PRIZE_LIGHT } from "./lighting.ts";

/** Of whatever is known by magic. */
export const SENSED = 0xc890ff;
export const SOUND = { glyph: "!!", colour: 0xffe070, ground: 0x302808 };
const SENSED_GROUND = 0x40206c;
const WARDED = 0x2868a0;
const RECALLED = { colour: 0x7890c0, share: 0.35 };
const LEAST_BRIGHTNESS = 150;
const SHADOW = { thing: 0.6, creature: 0.78 };

/** A pack's colour, paled if it wouldn't read on a dark ground. */
export function legible(colour: Colour): Colour {
  const lack = LEAST_BRIGHTNESS - brightness(colour);
  return lack > 0 ? mix(colour, 0xffffff, lack / (255 - brightness(colour))) : colour;
}

export function healthColour({ health, fullHealth }: Pick<HeroView, "health" | "fullHealth">) {
  if (health * 3 <= fullHealth) return THEME.danger;
  return health * 3 <= fullHealth * 2 ? THEME.warning : THEME.bright;
}

/** Over its own shadow, so that it stands out however bright the floor is. */
export function putFigure(map: Surface, at: Point, look: Look, shadow = SHADOW.thing): void {
  const ground = mix(map.backgroundAt(at.x, at.y), THEME.space, shadow);
  map.write(at.x, at.y, look.glyph, legible(look.colour), ground);
}

export function paintThings(map: Surface, view: VaultView): void {
  for (const thing of [...view.traps, ...view.stairs, ...view.things]) {
    const { x, y, glyph, colour } = thing;
    if (!terrainAt(view, thing)) map.write(x, y, glyph, SENSED, SENSED_GROUND);
    else if (isInView(view, thing)) putFigure(map, thing, thing);
    else map.write(x, y, glyph, mix(legible(colour), RECALLED.colour, RECALLED.share));
  }
  for (const prize of view.things.filter((thing) => thing.class === "prize"))
    map.restyle(prize.x, prize.y, THEME.space, PRIZE_LIGHT);
}

/** Each reaches away from the hero, and is kept on the screen however far off it is. */
export function paintSounds(screen: Surface, { sounds, hero }: VaultView, camera: Point): void {
  const { glyph, colour, ground } = SOUND;
  for (const sound of sounds) {
    const left = sound.x < hero.x ? sound.x - 1 : sound.x;
    const x = clamp(left - camera.x, 0, screen.width - glyph.length);
    screen.write(x, clamp(sound.y - camera.y, 0, screen.height - 1), glyph, colour, ground);
  }
}

export function paintCreature(map: Surface, creature: CreatureView): void {
  const { x, y, glyph, facts } = creature;
  if (creature.isSensed) {
    map.write(x, y, glyph, THEME.bright, SENSED_GROUND);
    return;
  }
  putFigure(map, creature, creature, SHADOW.creature);
  if (facts?.isAwake === false || isPeaceful(creature)) return;
  const ground = mix(map.backgroundAt(x, y), THEME.danger, 0.22);
  map.restyle(x, y, legible(creature.colour), ground);
}

/** Among others with the same glyph you are dark on light, so as not to differ by colour alone. */
export function paintHero(map: Surface, { hero, creatures }: VaultView): void {
  const colour = healthColour(hero);
  const look = { glyph: hero.glyph, colour: colour === THEME.bright ? 0xffffff : colour };
  putFigure(map, hero, look);
  const isShielded = hero.conditions.includes("shielded");
  if (creatures.some(({ glyph }) => glyph === hero.glyph))
    map.restyle(hero.x, hero.y, isShielded ? WARDED : THEME.space, look.colour);
  else if (isShielded) map.restyle(hero.x, hero.y, look.colour, WARDED);
}
