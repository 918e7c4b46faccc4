import { THEME } from "../../art/theme.ts";
import type { Point } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import type { Scene } from "../scene.ts";

/** Draws the stage as words, for a screen reader. The stage keeps one for as long as it lives. */
export class Reader {
  /** Call this before each key or click is acted on: what has been told so far is then old news. */
  noteCommand(): void {}

  /** Draws the top scene over the whole screen, keys and all, and returns where the cursor goes. */
  draw(screen: Surface, scene: Scene, warning?: string): Point {
    const { status = [], items = [] } = scene.narrate?.() ?? {};
    const lines = [warning ?? scene.title, ...status, ...items];
    for (const [y, line] of lines.entries()) screen.write(0, y, line, THEME.bright);
    return { x: 0, y: 0 };
  }
}
