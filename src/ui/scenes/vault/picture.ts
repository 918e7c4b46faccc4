import { THEME } from "../../../art/theme.ts";
import { type Box, inset, type Size } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import { Surface } from "../../../core/surface.ts";
import { offerPointer } from "../../pointer.ts";
import { cameraFor } from "../../turns/camera.ts";
import { NO_GUIDE, type Overlay, PlaceView } from "../../turns/view.ts";
import { MARGIN } from "../../widgets/chrome.ts";
import { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { shareOf } from "../../widgets/share.ts";
import type { Listed } from "./belongings.ts";
import type { VaultMessages } from "./messages.ts";
import { drawPanels } from "./panels.ts";
import type { VaultPlace } from "./place.ts";
import { writeStatusLine } from "./status.ts";

/** A level of the usual size is never scrolled to make room for anything else. */
const LEVEL = { width: 80, height: 22 };
const SIDE = { least: 28, most: 44, roomyHeight: 32 };
const LOG = { least: 2, most: 8, share: 0.5 };
const CARD_WIDTH = 30;

/** A vault's screen, laid out as its pack's rule has it. */
export class VaultPicture extends PlaceView {
  /** The rows that listed an item or a spell when it was last drawn. */
  listed: Listed[] = [];

  constructor(
    private readonly messages: VaultMessages,
    override readonly place: VaultPlace,
  ) {
    super({ messages, guide: NO_GUIDE }, place);
  }

  override draw(screen: Surface, overlay: Overlay): void {
    const { view } = this.place;
    screen.fill(THEME.panel);
    offerPointer(screen, { hover: () => overlay.hover?.(undefined) });
    if (view.screen === "statusLine") this.drawOverStatusLine(screen, overlay);
    else
      this.listed = drawPanels(screen, {
        view,
        messages: this.messages,
        paintMap: (map) => this.paint(map, overlay),
        aside: overlay.writeSide,
      });
  }

  /**
   * The level over its status line. Spare columns go to a side panel and spare rows to a log; without
   * them, what they would hold is laid over the map, away from you.
   */
  private drawOverStatusLine(screen: Surface, overlay: Overlay): void {
    const { place, messages } = this;
    const frame = frameOf(screen);
    const { view, main, side, messageRows } = frame;
    this.paint(view, overlay);

    const status = main.part({ x: 0, y: view.height, width: main.width, height: 1 });
    const indent = main.width > LEVEL.width ? MARGIN : 0;
    if (messageRows > 0) status.fill(THEME.keyLine);
    writeStatusLine(
      status.part({ x: indent, y: 0, width: main.width - indent, height: 1 }),
      place.view,
    );

    const camera = cameraFor(view, place.size, place.you, overlay.cursor);
    const focus = overlay.cursor ?? place.you;
    if (messageRows > 0) messages.draw(frame);
    if (messageRows === 0 || messages.isPrompting) messages.drawOver(view, place.you.y - camera.y);
    const { writeSide } = overlay;
    const panel = { x: main.width, y: 0, width: screen.width - main.width, height: screen.height };
    if (panel.width > 0) {
      place.writeSide(frame, writeSide && (() => writeSide(side, rowsOf(screen, panel, side))));
    } else if (writeSide) {
      drawCard(view, focus.x - camera.x, writeSide);
    }
  }
}

function frameOf(screen: Surface): Frame {
  const { width, height } = screen;
  const spare = width - LEVEL.width;
  const sideWidth = spare < SIDE.least ? 0 : clamp(spare - 2, SIDE.least, SIDE.most);
  const messageRows = logRows(screen);
  const isCramped = height < SIDE.roomyHeight;
  const top = isCramped ? 0 : 1;
  const main = { x: 0, y: 0, width: width - sideWidth, height };
  const side = { x: main.width, y: top, width: sideWidth, height: height - top };
  return {
    view: screen.part({ ...main, height: height - 1 - messageRows }),
    main: screen.part(main),
    side: new Column(screen.part(inset(side, MARGIN, 0))),
    messageRows,
    isCramped,
  };
}

function logRows({ height }: Size): number {
  const spare = height - LEVEL.height - 1;
  return spare < LOG.least ? 0 : shareOf(spare, LOG);
}

/** Gives the row of `box` that a column which ends at its foot will write next. */
function rowsOf(screen: Surface, box: Box, column: Column): () => Surface {
  return () => screen.part({ ...box, y: box.y + box.height - column.rowsLeft, height: 1 });
}

/** On the other side from column `clearOf`, and only as tall as what is written on it. */
function drawCard(view: Surface, clearOf: number, write: NonNullable<Overlay["writeSide"]>): void {
  const x = clearOf < view.width / 2 ? view.width - CARD_WIDTH : 0;
  const box = { x, y: 1, width: CARD_WIDTH, height: view.height - 1 };
  const writeOn = (surface: Surface) => {
    const column = new Column(surface.part(inset(box, 1, 0)));
    write(column, rowsOf(surface, box, column));
  };
  const draft = Surface.blank(view.width, view.height);
  writeOn(draft);
  const card = view.part({ ...box, height: draft.rows().findLastIndex((row) => row !== "") });
  card.fill(THEME.sheet);
  offerPointer(card, { click: () => {}, hover: () => {} });
  writeOn(view);
}
