/** Choosing where to go: from a menu, or with a cursor. */
import { paintBrackets, paintFocus } from "../../art/crawl/reticle.ts";
import { THEME } from "../../art/theme.ts";
import type { Point, Size } from "../../core/geometry.ts";
import type { Surface } from "../../core/surface.ts";
import { counted } from "../../core/words.ts";
import type { Binding, KeyTable } from "../keys.ts";
import { type Choice, MenuPanel } from "../panels/menu-panel.ts";
import type { KeyPress, Navigator, Scene } from "../scene.ts";
import type { Text } from "../widgets/column.ts";
import { compassKeys, headingOf, isCompassAction } from "./compass.ts";
import { Cursor } from "./cursor.ts";

export const GO_TO = {
  keys: ["G"],
  help: "Go to a place, or any cell; any key stops you",
  hint: "go to",
} as const satisfies Binding;

export const CHOOSE_CELL_KEYS = {
  ...compassKeys({ help: "Move the cursor", hint: "move" }, { help: "Move it five cells" }),
  go: { keys: ["enter", ".", "G"], help: "Go there", hint: "go there" },
  next: { keys: ["tab"], help: "Move it to the next or the previous place", hint: "next" },
  previous: { keys: ["shift+tab"], help: "Move it to the next or the previous place" },
  close: { keys: ["esc"], help: "Stay where you are", hint: "cancel" },
} as const satisfies KeyTable;

type Action = keyof typeof CHOOSE_CELL_KEYS;

/** For places that have no letter of their own, or whose letter is taken. */
const SPARE_KEYS = [..."123456789fimnqruvwz"];

export interface Place {
  label: Text;
  key?: string | undefined;
  steps: number;
  go(): void;
}

/** The map that a cell is chosen from. */
export interface Chart {
  size: Size;
  you: Point;
  /** The cells that `tab` visits. */
  stops: readonly Point[];
  /** Draws the whole screen with the cursor in view. */
  draw(screen: Surface, cursor: Point): void;
  go(cell: Point): void;
}

/** Of places that want the same key, the first gets it. */
export function showGoTo(navigator: Navigator, places: readonly Place[], chart: Chart): void {
  const spare = [...SPARE_KEYS];
  const choices: Choice[] = [];
  for (const { label, key: wanted, steps, go } of places) {
    const key = wanted && !choices.some((choice) => choice.key === wanted) ? wanted : spare.shift();
    const note = steps === 0 ? "here" : counted(steps, "step");
    choices.push({ label, key, note, choose: go });
  }
  const choose = () => navigator.push(new ChooseCellScene(navigator, chart));
  choices.push({ label: "Any cell you have seen", key: "x", choose });
  navigator.push(new MenuPanel(navigator, { title: "Go to", choices }));
}

/** `map` is in the map's own coordinates. */
export function paintCursor(map: Surface, cursor: Point): void {
  paintBrackets(map, cursor, THEME.key);
  paintFocus(map, cursor, false);
}

class ChooseCellScene implements Scene<Action> {
  readonly title = "Choosing a cell";
  readonly keys = CHOOSE_CELL_KEYS;
  private readonly cursor: Cursor;

  constructor(
    private readonly navigator: Navigator,
    private readonly chart: Chart,
  ) {
    this.cursor = new Cursor(chart.size, chart.stops, chart.you);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (isCompassAction(action)) {
      this.cursor.move(headingOf(action));
    } else if (action === "next" || action === "previous") {
      this.cursor.cycle(action === "next" ? 1 : -1);
    } else if (!isRepeat) {
      this.navigator.pop();
      if (action === "go") this.chart.go(this.cursor.at);
    }
  }

  offers(action: Action): boolean {
    return action !== "next" || this.chart.stops.length > 0;
  }

  draw(screen: Surface): void {
    this.chart.draw(screen, this.cursor.at);
  }
}
