/** The one painter of a mine, for a game and for a recording of one. */
import { MINE_GLYPHS } from "../../content/mines/glyphs.ts";
import { mix, scale } from "../../core/colour.ts";
import { cellsOf, type Point } from "../../core/geometry.ts";
import { UPPER_HALF } from "../../core/glyphs.ts";
import { putHalves } from "../../core/pixels.ts";
import type { Surface } from "../../core/surface.ts";
import { THEME } from "../theme.ts";
import type { MineEffects } from "./effects.ts";
import { glowsIn, paintDemon, paintHero, paintWake, paintWeapons } from "./figures.ts";
import { paintGround } from "./ground.ts";
import { remotePixel, rockPixel } from "./rock.ts";
import { CELL, type Survey } from "./survey.ts";
import { Torchlight } from "./torchlight.ts";

export interface Painting {
  survey: Survey;
  effects: MineEffects;
  /** The cell at the top left. */
  camera: Point;
  /** Walls and floors are spelled out, for a screen without blocks or without the colours to shade them. */
  isSpelled: boolean;
  /** Called after the ground, and before the figures. */
  underlay(): void;
}

export function paintMine(screen: Surface, painting: Painting): void {
  const { survey, effects, camera } = painting;
  const { view } = survey;
  const cells = { ...camera, width: Math.ceil(screen.width / CELL), height: screen.height };
  const window = { ...cells, x: camera.x * CELL, width: cells.width * CELL };
  const torch = new Torchlight(survey, window, [...glowsIn(survey, cells), ...effects.glows()]);

  for (const cell of cellsOf(cells)) {
    if (survey.isRemote(cell.x, cell.y)) paintRemote(screen, painting, cell);
    else if (!survey.isDug(cell.x, cell.y)) paintRock(screen, painting, torch, cell);
  }
  const map = screen.part({
    x: -window.x,
    y: -window.y,
    width: view.mine.width * CELL,
    height: view.mine.height,
  });
  for (const cell of cellsOf(cells)) {
    if (survey.isDug(cell.x, cell.y)) paintGround(map, painting, torch, cell);
  }
  paintWake(map, view.hero);
  painting.underlay();
  paintWeapons(map, survey);
  effects.paint("under", map);
  effects.paint("label", map);
  for (const demon of view.demons) if (!effects.standsInFor(demon.id)) paintDemon(map, demon);
  paintHero(map, { ...view.hero, ...effects.carriedTo() });
  effects.paint("over", map);
  effects.paintCaption(screen, { x: view.hero.x * CELL - window.x, y: view.hero.y - window.y });
}

function paintRemote(screen: Surface, { survey, camera }: Painting, cell: Point): void {
  const y = cell.y * CELL;
  for (let x = cell.x * CELL; x < (cell.x + 1) * CELL; x++) {
    const upper = remotePixel(survey, x, y);
    const lower = remotePixel(survey, x, y + 1);
    putHalves(screen, x - camera.x * CELL, cell.y - camera.y, upper, lower);
  }
}

/** Rock runs on past the edge of the map, so this draws on the screen itself. */
function paintRock(screen: Surface, painting: Painting, torch: Torchlight, cell: Point): void {
  const { survey, camera, isSpelled } = painting;
  const row = cell.y - camera.y;
  for (let x = cell.x * CELL; x < (cell.x + 1) * CELL; x++) {
    const column = x - camera.x * CELL;
    const upper = rockPixel(survey, torch, x, cell.y * CELL);
    const lower = rockPixel(survey, torch, x, cell.y * CELL + 1);
    if (!survey.isWall(cell.x, cell.y)) {
      putHalves(screen, column, row, upper, lower);
    } else if (isSpelled) {
      const both = mix(upper, lower, 0.5);
      screen.put(
        column,
        row,
        MINE_GLYPHS.wall.text.charAt(0),
        mix(scale(both, 1.5), THEME.label, 0.35),
        scale(both, 0.5),
      );
    } else {
      screen.putCode(column, row, UPPER_HALF, upper, lower);
    }
  }
}
