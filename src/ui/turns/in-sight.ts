import { THEME } from "../../art/theme.ts";
import type { Point } from "../../core/geometry.ts";
import { clamp, wrapIndex } from "../../core/numbers.ts";
import { span } from "../../core/spans.ts";
import { Surface } from "../../core/surface.ts";
import type { KeyTable } from "../keys.ts";
import { offerPointer, offerWheel } from "../pointer.ts";
import type { Narration } from "../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../scene.ts";
import { asLine, Column } from "../widgets/column.ts";
import type { Sight } from "./place.ts";
import { bearing, sightWords } from "./sights.ts";
import type { PlaceView } from "./view.ts";

export const IN_SIGHT_KEYS = {
  up: { keys: ["up", "k", "shift+tab"], help: "Pick out a thing", hint: "move", shown: "↑↓" },
  down: { keys: ["down", "j", "tab"], help: "Pick out a thing" },
  go: {
    keys: ["enter", "G"],
    help: "Go to it and use it; for a monster, take one step toward it or hit it",
    hint: "go to it",
  },
  look: { keys: ["x"], help: "Look at it", hint: "look" },
  close: { keys: ["esc", "v"], help: "Close the list", hint: "close" },
} as const satisfies KeyTable;

type Action = keyof typeof IN_SIGHT_KEYS;

/** Each is called after the list has closed. */
type Uses = Record<"go" | "look", (cell: Point) => void>;

/** A list of what is in sight, with the way to whatever is picked out marked on the map. */
export class InSightScene implements Scene<Action> {
  readonly title = "In sight";
  readonly keys = IN_SIGHT_KEYS;
  private readonly sights: Sight[];
  private picked = 0;
  private top = 0;

  constructor(
    private readonly navigator: Navigator,
    private readonly view: PlaceView,
    private readonly uses: Uses,
  ) {
    this.sights = view.place.inSight();
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    if (action === "up" || action === "down") this.move(action === "up" ? -1 : 1);
    else if (isRepeat) return;
    else if (action === "close") this.navigator.pop();
    else this.use(action, this.pickedCell);
  }

  draw(screen: Surface): void {
    const { view, pickedCell } = this;
    view.draw(screen, {
      ...view.marking(pickedCell, view.place.routeTo(pickedCell)),
      cursor: pickedCell,
      writeSide: (side, rowHere) => this.writeList(side, rowHere),
      click: (cell) => this.use("go", cell),
    });
  }

  narrate(): Narration {
    const items = this.sights.map((sight) => sightWords(this.view.place.you, sight));
    return { status: [], items, focus: this.picked };
  }

  private get pickedCell(): Point {
    return this.sights[this.picked]?.at ?? this.view.place.you;
  }

  private move(by: 1 | -1): void {
    this.picked = wrapIndex(this.picked + by, Math.max(1, this.sights.length));
  }

  private use(how: keyof Uses, cell: Point): void {
    this.navigator.pop();
    this.uses[how](cell);
  }

  /** Only if all of it fits. */
  private writePicked(side: Column): void {
    const write = (notes: Column) => this.view.place.describe(this.pickedCell, notes);
    const draft = new Column(Surface.blank(side.width, Math.max(0, side.rowsLeft)));
    write(draft);
    if (draft.rowsLeft >= 0) write(side);
  }

  /** It takes the rest of the panel. */
  private writeList(side: Column, rowHere: () => Surface): void {
    const { sights, picked } = this;
    const { place } = this.view;
    side.heading("In sight");
    const rows = sights.length > side.rowsLeft ? side.rowsLeft - 1 : sights.length;
    this.top = clamp(clamp(this.top, picked - rows + 1, picked), 0, sights.length - rows);
    for (const [index, { at, label, note }] of sights.entries()) {
      if (index < this.top || index >= this.top + rows) continue;
      const row = rowHere();
      if (index === picked) {
        row.fill(THEME.selection);
        row.put(0, 0, "▸", THEME.key);
      }
      side.pair(label, asLine(note ?? bearing(place.you, at, place.cellWidth), THEME.label));
      offerWheel(row, (by) => this.move(by));
      const hover = () => {
        this.picked = index;
      };
      offerPointer(row, { hover, click: () => this.use("go", at) });
    }
    if (rows < sights.length)
      side.pair("", [span(`${picked + 1} of ${sights.length}`, THEME.label)]);
    side.gap();
    this.writePicked(side);
    side.gap(side.rowsLeft);
  }
}
