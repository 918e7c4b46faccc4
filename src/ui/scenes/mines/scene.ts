import type { Surface } from "../../../core/surface.ts";
import type { Navigator, Scene } from "../../scene.ts";
import type { Descent } from "./descent.ts";
import { MINE_KEYS, type MineAction } from "./keys.ts";

export class MineScene implements Scene<MineAction> {
  readonly title = "In a mine";
  readonly keys = MINE_KEYS;

  constructor(
    readonly navigator: Navigator,
    private readonly descent: Descent,
  ) {}

  act(action: MineAction): void {
    if (action === "menu") this.descent.quit();
  }

  draw(screen: Surface): void {
    for (const [y, row] of this.descent.state.chart.entries()) screen.write(0, y, row, 0xffffff);
  }
}
