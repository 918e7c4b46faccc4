/** Where guidance goes: in the side panel's spare rows, and on cards along an edge of the view. */
import { THEME } from "../../art/theme.ts";
import { type Colour, mix } from "../../core/colour.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, lineWidth, span, wrapLine } from "../../core/spans.ts";
import type { Surface } from "../../core/surface.ts";
import type { Setting } from "../../game/guide/situation.ts";
import type { Frame } from "../widgets/frame.ts";
import { type Checklist, checklistLine, writeChecklist } from "./checklist.ts";
import { quietly } from "./wording.ts";

interface Card {
  text: Line;
  accent: Colour;
}

const HINT_ACCENT = 0x68d0e0;
/** How much of its accent a card's background takes. */
const WASH = 0.1;
const WIDEST_CARD = 64;
/** A card's edge, and the gaps beside its text. */
const CARD_PADDING = 3;
/** How many rows round you a card keeps clear of, if it can. */
const ELBOW_ROOM = 3;

export function drawGuidance(
  frame: Frame,
  setting: Setting,
  checklist: Checklist | undefined,
  hint: Line | undefined,
): void {
  const cards: Card[] = [];
  // At the helm the panel grows and shrinks as you fly, and advice there would hop in and out of it.
  const room = { gap: frame.isCramped ? 0 : 1, isForAdvice: setting !== "helm" };
  if (checklist && !writeChecklist(frame.side, checklist, room))
    cards.push(stepCard(checklistLine(checklist)));
  if (hint)
    cards.push({ text: [span("Hint ", HINT_ACCENT), ...quietly(hint)], accent: HINT_ACCENT });
  if (cards.length > 0) drawCards(frame, setting, cards);
}

/** The step in hand, across the top of a map. */
export function drawReminder(view: Surface, step: Line | undefined): void {
  if (step) drawCards({ view, isCramped: view.width <= WIDEST_CARD }, "helm", [stepCard(step)]);
}

function stepCard(text: Line): Card {
  return { text, accent: THEME.key };
}

function drawCards(
  { view, isCramped }: Pick<Frame, "view" | "isCramped">,
  setting: Setting,
  cards: readonly Card[],
): void {
  const margin = isCramped ? 0 : 1;
  const room = Math.min(view.width, WIDEST_CARD) - CARD_PADDING;
  const laid = cards.map(({ text, accent }) => ({ rows: wrapLine(text, room), accent }));
  const widest = Math.max(...laid.flatMap(({ rows }) => rows.map(lineWidth)));
  const width = isCramped ? room + CARD_PADDING : widest + CARD_PADDING;
  const height = sumOf(laid, ({ rows }) => rows.length);
  const x = Math.floor((view.width - width) / 2);
  let y = isTopTaken(view, setting, margin + height) ? view.height - height - margin : margin;
  for (const { rows, accent } of laid) {
    const card = view.part({ x, y, width, height: rows.length });
    card.fill(mix(THEME.sheet, accent, WASH));
    for (const [index, row] of rows.entries()) {
      card.put(0, index, "▌", accent);
      card.writeLine(2, index, row);
    }
    y += rows.length;
  }
}

/** A dock has its prices at the top of the view; on foot, you may be there yourself. */
function isTopTaken(view: Surface, setting: Setting, height: number): boolean {
  if (setting === "dock" || setting === "helm") return setting === "dock";
  const top = view.part({ x: 0, y: 0, width: view.width, height: height + ELBOW_ROOM });
  return top.rows().some((row) => row.includes("@"));
}
