/** Everything aboard a wreck that isn't the wreck: fires, things, monsters and you. */

import { DAMAGE } from "../../content/damage.ts";
import { MONSTERS } from "../../content/monsters.ts";
import { PEOPLES } from "../../content/peoples.ts";
import type { CellSet } from "../../core/cell-set.ts";
import { type Colour, mix, scale } from "../../core/colour.ts";
import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { threatOf } from "../../game/crawl/hazards.ts";
import type { Crawl, Monster } from "../../game/crawl/state.ts";
import { isDisguised } from "../../game/crawl/terrain.ts";
import { itemColour, itemGlyph } from "../../world/gear/describe.ts";
import { paintFigure } from "../derelict/figure.ts";
import type { Glow } from "../light.ts";
import { THEME } from "../theme.ts";

export const FALLEN_GLYPH = "_";
export const SURVIVOR_GLYPH = "P";
export const QUARRY_COLOUR = 0xffc860;
const QUARRY_GROUND = 0x7a1428;
const MEMORY_TINT = { colour: 0x4a6090, share: 0.4 };
const FLAME = { colours: [0xffe070, 0xffb040, 0xfff0b0], ground: 0xd04c10, light: 0xff6820 };
const THREAT = { colour: 0xd02818, share: 0.5 };

/** The light of everything that is on fire, where you can see it. */
export function fireGlows(crawl: Crawl, sight: CellSet): Glow[] {
  const alight = [crawl.player, ...crawl.monsters].filter((creature) => creature.burning > 0);
  return [...crawl.fires, ...alight]
    .filter(({ x, y }) => sight.has(x, y))
    .map(({ x, y }) => ({ x, y, colour: FLAME.light, radius: 6, strength: 0.8 }));
}

/** `map` is in the wreck's own coordinates. */
export function paintFigures(map: Surface, crawl: Crawl, sight: CellSet): void {
  const isInSight = ({ x, y }: Point) => sight.has(x, y);
  for (const { x, y } of crawl.fires.filter(isInSight)) {
    const colour = FLAME.colours[(x + y + crawl.turn) % FLAME.colours.length] ?? FLAME.light;
    map.put(x, y, "▲", colour, FLAME.ground);
  }
  const monsters = crawl.monsters.filter(isInSight);
  for (const cell of monsters.flatMap((monster) => threatOf(crawl, monster)).filter(isInSight)) {
    map.put(
      cell.x,
      cell.y,
      "×",
      THEME.bright,
      mix(map.backgroundAt(cell.x, cell.y), THREAT.colour, THREAT.share),
    );
  }
  for (const { x, y, kind } of monsters.filter((monster) => monster.awareness === "fallen")) {
    paintFigure(map, x, y, FALLEN_GLYPH, MONSTERS[kind].colour);
  }
  paintThings(map, crawl, sight);
  for (const monster of monsters) {
    if (monster.awareness === "fallen" || isDisguised(monster)) continue;
    const { glyph, colour } = MONSTERS[monster.kind];
    paintCreature(map, monster, glyph, colour);
    if (monster.quarry && monster.burning === 0 && monster.footing === "firm")
      map.put(monster.x, monster.y, glyph, QUARRY_COLOUR, QUARRY_GROUND);
  }
  for (const { x, y, people } of crawl.survivors.filter(isInSight)) {
    // Dark on their people's colour, so that they are never taken for you.
    map.put(x, y, SURVIVOR_GLYPH, THEME.panel, PEOPLES[people].colour);
  }
  paintCreature(map, crawl.player, "@", THEME.bright);
}

function paintThings(map: Surface, crawl: Crawl, sight: CellSet): void {
  for (const { x, y, stacks } of crawl.lastSeen.piles) {
    const item = stacks.at(-1)?.item;
    if (!item) continue;
    const colour = itemColour(item);
    if (sight.has(x, y)) paintFigure(map, x, y, itemGlyph(item), colour);
    else map.put(x, y, itemGlyph(item), mix(colour, MEMORY_TINT.colour, MEMORY_TINT.share));
  }
}

function paintCreature(
  map: Surface,
  body: Crawl["player"] | Monster,
  glyph: string,
  colour: Colour,
) {
  paintFigure(map, body.x, body.y, glyph, colour);
  if (body.burning > 0) map.put(body.x, body.y, glyph, THEME.bright, scale(FLAME.ground, 0.8));
  else if (body.footing !== "firm")
    map.put(body.x, body.y, glyph, colour, scale(DAMAGE.shock.colour, 0.35));
}
