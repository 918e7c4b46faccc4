/** Words for a scene that has none of its own, taken from its picture. */
import { THEME } from "../../art/theme.ts";
import type { Size } from "../../core/geometry.ts";
import { Surface } from "../../core/surface.ts";
import type { Scene } from "../scene.ts";
import type { Narration } from "./narration.ts";
import { spoken } from "./speech.ts";

/** How a picture marks a text field's end, and a choice that is picked out. */
const CARET = "▏";
const POINTER = "▸";
/** The rows of the screen that go to the title and the keys. */
const ROWS_SPARED = 4;

/** Each row that has words in it is an item. The focus is on the caret, or else on the selection. */
export function transcriptOf(scene: Scene, { width, height }: Size): Narration {
  const picture = Surface.blank(width, height - ROWS_SPARED);
  scene.draw(picture);
  const rows = picture
    .rows()
    .map((drawn, y) => ({ drawn, words: wordsIn(drawn), isSelected: isSelected(picture, y) }))
    .filter(({ words }) => words !== "" && words.toUpperCase() !== scene.title.toUpperCase());
  const focus = [
    rows.findIndex(({ drawn }) => drawn.includes(CARET)),
    rows.findIndex((row) => row.isSelected),
    rows.findIndex(({ drawn }) => drawn.includes(POINTER)),
  ].find((index) => index >= 0);
  return { status: [], items: rows.map(({ words }) => words), focus };
}

/** The gaps between columns become pauses. */
function wordsIn(row: string): string {
  const columns = row.split(/ {2,}/).map(spoken);
  return columns.filter((words) => words !== "").join(", ");
}

function isSelected({ cells: { backgrounds, width } }: Surface, y: number): boolean {
  return backgrounds.subarray(y * width, (y + 1) * width).includes(THEME.selection);
}
