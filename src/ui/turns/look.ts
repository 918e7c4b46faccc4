import { THEME } from "../../art/theme.ts";
import { type Point, samePoint } from "../../core/geometry.ts";
import { span } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { KeyTable } from "../keys.ts";
import type { Narration } from "../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../scene.ts";
import { bearingWords } from "../words/bearings.ts";
import { compassKeys } from "./compass.ts";
import { Cursor } from "./cursor.ts";
import type { PlaceView } from "./view.ts";

export const LOOK_KEYS = {
  next: { keys: ["tab"], help: "Look at the next or the previous thing", hint: "next" },
  previous: { keys: ["shift+tab"], help: "Look at the next or the previous thing" },
  ...compassKeys({ help: "Move the cursor", hint: "look about" }, { help: "Move it five cells" }),
  go: { keys: ["enter", ".", "G"], help: "Go there", hint: "go there" },
  close: { keys: ["esc", "x"], help: "Stop looking", hint: "done" },
} as const satisfies KeyTable;

type Action = keyof typeof LOOK_KEYS;

export interface Looking {
  start: Point;
  /** The cells that `next` visits. */
  stops: readonly Point[];
  /** Called after the scene has closed. */
  go(cell: Point): void;
}

/** A cursor that tells what is in any cell, and can send you there. Looking takes no time. */
export class LookScene implements Scene<Action> {
  readonly title = "Looking";
  readonly keys = LOOK_KEYS;
  private readonly cursor: Cursor;

  constructor(
    private readonly navigator: Navigator,
    private readonly view: PlaceView,
    private readonly looking: Looking,
  ) {
    this.cursor = new Cursor(view.place.size, looking.stops, looking.start);
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (this.cursor.steer(action) || isRepeat) return;
    if (action === "go") this.go(this.cursor.at);
    else this.navigator.pop();
  }

  offers(action: Action): boolean {
    if (action === "go") return !samePoint(this.cursor.at, this.view.place.you);
    return action !== "next" || this.cursor.hasElsewhere;
  }

  draw(screen: Surface): void {
    const { view, cursor } = this;
    const { at } = cursor;
    view.draw(screen, {
      ...view.marking(at),
      cursor: at,
      writeSide: (side) => {
        side.heading("Looking");
        view.place.describe(at, side);
        side.line([span(bearingWords(view.place.you, at), THEME.faint)]);
        side.gap();
      },
      hover: (cell) => cursor.pointAt(cell),
      click: (cell) => this.go(cell),
    });
  }

  narrate(): Narration {
    const { place } = this.view;
    return this.cursor.narrate(place.you, (notes) => place.describe(this.cursor.at, notes));
  }

  private go(cell: Point): void {
    this.navigator.pop();
    this.looking.go(cell);
  }
}
