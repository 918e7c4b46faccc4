/** A screen of four panels: figures over the inventory on the left, and messages over the map. */

import { THEME } from "../../../art/theme.ts";
import { inset } from "../../../core/geometry.ts";
import { clamp } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import type { VaultView } from "../../../game/vault/view.ts";
import type { Overlay } from "../../turns/view.ts";
import { Column } from "../../widgets/column.ts";
import { shareOf } from "../../widgets/share.ts";
import { type Listed, writeBelongings } from "./belongings.ts";
import type { VaultMessages } from "./messages.ts";
import { writeStats } from "./stats.ts";

const BORDER = 0x4a4a4e;
const SIDE = { least: 28, most: 40, share: 0.3, roomyHeight: 32 };
/** A busy turn's messages may `overflow` on to so many rows of the map. */
const LOG = { least: 4, most: 8, share: 0.16, overflow: 3 };

interface Contents {
  view: VaultView;
  messages: VaultMessages;
  paintMap(map: Surface): void;
  /** Takes the inventory's place. */
  aside: Overlay["writeSide"];
}

export function drawPanels(screen: Surface, contents: Contents): Listed[] {
  const { view, messages, aside } = contents;
  const { width, height } = screen;
  const sideWidth = shareOf(width, SIDE);
  const logRows = shareOf(height, LOG);
  const right = { x: sideWidth + 1, width: width - sideWidth - 1 };
  contents.paintMap(screen.part({ ...right, y: logRows + 1, height: height - logRows - 1 }));
  const logFoot = clamp(messages.rowsNeeded(right.width), logRows, logRows + LOG.overflow);
  messages.drawIn(screen.part({ ...right, y: 0, height: logFoot }));

  const side = new Column(screen.part(inset({ x: 0, y: 0, width: sideWidth, height }, 1, 0)));
  const rowHere = () =>
    screen.part({ x: 0, y: height - side.rowsLeft, width: sideWidth, height: 1 });
  writeStats(side, view, height < SIDE.roomyHeight);
  const divide = height - side.rowsLeft;
  side.gap();

  for (let y = 0; y < height; y++) screen.write(sideWidth, y, "│", BORDER);
  screen.write(sideWidth, logFoot, `├${"─".repeat(right.width)}`, BORDER, THEME.panel);
  screen.write(0, divide, "─".repeat(sideWidth) + (divide === logFoot ? "┼" : "┤"), BORDER);
  if (aside) {
    aside(side, rowHere);
    return [];
  }
  const burden = ` ${burdenOf(view)} `;
  screen.write(sideWidth - burden.length, divide, burden, THEME.label);
  return writeBelongings(side, view, rowHere);
}

export function burdenOf({ load, slotsUsed, slots }: VaultView): string {
  return load ? `weight ${load.weight} of ${load.most}` : `${slotsUsed} of ${slots}`;
}
