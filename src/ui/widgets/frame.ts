import { THEME } from "../../art/theme.ts";
import type { Surface } from "../../core/surface.ts";
import { MARGIN } from "./chrome.ts";
import { Column } from "./column.ts";

/** The one layout of every place: a view, a panel beside it, and messages along its foot. */
export interface Frame {
  view: Surface;
  side: Column;
  /** The view and the rows under it, from whose foot the messages grow. */
  main: Surface;
  /** How many rows the messages have without covering the view. */
  messageRows: number;
  /** Whether the side panel is too short for gaps and second thoughts. */
  isCramped: boolean;
}

const ROOMY = { width: 100, height: 32 };
/** From this height there are rows to spare for older messages. */
const TALL = 46;
export const SIDE_WIDTH = { roomy: 28, cramped: 26 };

export function drawFrame(screen: Surface): Frame {
  const { width, height } = screen;
  const isNarrow = width < ROOMY.width;
  const isCramped = height < ROOMY.height;
  const sideWidth = isNarrow ? SIDE_WIDTH.cramped : SIDE_WIDTH.roomy;
  const margin = isNarrow ? 1 : MARGIN;
  const top = isCramped ? 0 : 1;
  const messageRows = height < TALL ? 2 : 4;
  const mainWidth = width - sideWidth;

  screen.fill(THEME.panel);
  const side = {
    x: mainWidth + margin,
    y: top,
    width: sideWidth - 2 * margin,
    height: height - top,
  };
  return {
    view: screen.part({ x: 0, y: 0, width: mainWidth, height: height - messageRows }),
    side: new Column(screen.part(side)),
    main: screen.part({ x: 0, y: 0, width: mainWidth, height }),
    messageRows,
    isCramped,
  };
}
