/** The one painter of a vault, for a game and for a recording of one. */
import { cellsOf, type Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { VaultView } from "../../game/vault/view.ts";
import type { VaultEffects } from "./effects.ts";
import { paintCreature, paintHero, paintSounds, paintThings } from "./figures.ts";
import { patchAt } from "./ground.ts";
import { Lighting } from "./lighting.ts";

interface Painting {
  view: VaultView;
  effects: VaultEffects;
  /** The cell at the top left. */
  camera: Point;
  /** Called after the ground, and before the figures. */
  underlay(): void;
}

export function paintVault(screen: Surface, { view, effects, camera, underlay }: Painting): void {
  const lighting = new Lighting(view, effects.glows());
  for (const cell of cellsOf({ ...camera, width: screen.width, height: screen.height })) {
    const { glyph, ink, ground } = patchAt(view, lighting, cell);
    screen.put(cell.x - camera.x, cell.y - camera.y, glyph, ink, ground);
  }
  const map = screen.part({ x: -camera.x, y: -camera.y, width: view.width, height: view.height });
  effects.paint("under", map);
  underlay();
  paintSounds(screen, view, camera);
  paintThings(map, view);
  for (const creature of view.creatures) paintCreature(map, creature);
  paintHero(map, view);
  effects.paint("over", map);
}
