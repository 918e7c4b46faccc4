/** Each people's space: a wash and a stipple in their colour, both stronger toward a border. */
import { PEOPLES } from "../../content/peoples.ts";
import { mix } from "../../core/colour.ts";
import { boundsOf, cellsOf, type Point, plus } from "../../core/geometry.ts";
import { lerp, smoothstep, wrapIndex } from "../../core/numbers.ts";
import type { Surface } from "../../core/surface.ts";
import { THEME } from "../theme.ts";
import type { Atlas, Claim } from "./atlas.ts";
import { deepened, middleOf } from "./ink.ts";
import { STIPPLES } from "./marks.ts";

/** In lanes: how far a claim reaches from its system, and a border's light from the border. */
const CLAIM = { firm: 0.55, gone: 1.15 };
const BORDER_GLOW = 0.34;
const WASH = { heartland: 0.05, starlit: 0.075, border: 0.25 };
/** What the washes are laid over. */
const NIGHT = 0x050a1a;
const STIPPLE = { heartland: 0.24, border: 0.7 };
/** The stipple thickens within this many columns of a border. */
const HEM = 1.6;

/** How firmly a point is held, from 0 in the void to 1. */
export function holdOf({ toSystem }: Claim): number {
  return 1 - smoothstep(CLAIM.firm, CLAIM.gone, toSystem);
}

/** Fills a view whose top left is the atlas's cell `camera`. */
export function paintTerritories(view: Surface, atlas: Atlas, camera: Point): void {
  for (const spot of cellsOf(boundsOf(view))) {
    const cell = plus(spot, camera);
    const claim = atlas.claimAt(middleOf(cell));
    const hold = holdOf(claim);
    if (hold === 0) continue;
    const { colour } = PEOPLES[claim.people];
    const edge = (1 - smoothstep(0, BORDER_GLOW, claim.toBorder)) ** 2;
    const inland =
      WASH.heartland + WASH.starlit * (1 - smoothstep(0, CLAIM.firm * 1.4, claim.toSystem));
    const full = mix(NIGHT, deepened(colour, 1.5), lerp(inland, WASH.border, edge));
    const wash = mix(THEME.space, full, hold);
    const ink = mix(wash, colour, hold * lerp(STIPPLE.heartland, STIPPLE.border, edge));
    const isMarked = isOnLattice(cell, columnsToHem(claim, atlas) < 0 ? 2 : 6);
    view.put(spot.x, spot.y, isMarked ? STIPPLES[claim.people] : " ", ink, wash);
  }
}

/** Only the stipple along the borders, for a view of the whole atlas that has no colour. */
export function paintBorders(view: Surface, atlas: Atlas): void {
  for (let y = 0; y < view.height; y++) {
    for (let x = 0; x < view.width; x++) {
      if (!isOnLattice({ x, y }, 2)) continue;
      const claim = atlas.claimAt(middleOf({ x, y }));
      const gap = columnsToHem(claim, atlas);
      // No border is nearer than that, so the cells on the way needn't be asked whose they are.
      if (gap >= 0) x += Math.floor(gap);
      else if (holdOf(claim) > 0) view.put(x, y, STIPPLES[claim.people], THEME.text);
    }
  }
}

/** Negative within the hem. */
function columnsToHem({ toBorder }: Claim, atlas: Atlas): number {
  return toBorder * atlas.laneColumns - HEM;
}

/** One cell in every `spacing` across, with each row staggered from the last. */
function isOnLattice({ x, y }: Point, spacing: number): boolean {
  return wrapIndex(x + (y * spacing) / 2, spacing) === 0;
}
