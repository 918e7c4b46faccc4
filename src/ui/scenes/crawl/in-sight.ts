/** The foot of a wreck's side panel: what your lamp shows, nearest first, and the way out. */

import { FALLEN_GLYPH } from "../../../art/crawl/figures.ts";
import { THEME } from "../../../art/theme.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { type Line, lineWidth, span } from "../../../core/spans.ts";
import { fullHealthOf } from "../../../game/crawl/might.ts";
import type { Crawl, Monster } from "../../../game/crawl/state.ts";
import { fallenInSight, monstersInSight } from "../../../game/crawl/vision.ts";
import { itemColour, itemGlyph, stackName } from "../../../world/gear/describe.ts";
import { isStackable, type Stack } from "../../../world/gear/item.ts";
import type { Row } from "../../turns/sights.ts";
import { asLine } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { withoutMeasure } from "../../words/items.ts";
import { labelled } from "../../words/labels.ts";
import { knownReactions, monsterState } from "../../words/monsters.ts";
import {
  airlockSight,
  draughtsInSight,
  survivorsInSight,
  type Thing,
  thingSight,
  thingsInSight,
} from "./sights.ts";
import { monsterLabel } from "./vitals.ts";

export function writeInSight({ side }: Frame, crawl: Crawl, sight: CellSet): void {
  // The heading, the airlock and at least one other row.
  if (side.rowsLeft < 3) return;
  side.heading("In sight");
  const rows = [
    ...monsterRows(crawl, sight),
    ...fallenInSight(crawl, sight).map(fallenRow),
    ...[...survivorsInSight(crawl, sight), ...draughtsInSight(crawl, sight)].map(
      ({ label, note = "" }) => rowFor(label, asLine(note, THEME.label), side.width),
    ),
    ...thingsInSight(crawl, sight).map((thing) => thingRow(crawl, thing, side.width)),
  ];
  const room = side.rowsLeft - 1;
  const shown = rows.length > room ? rows.slice(0, Math.max(1, room - 1)) : rows;
  for (const row of shown) side.pair(...row);
  if (shown.length < Math.min(room, rows.length))
    side.pair(`  and ${rows.length - shown.length} more`, "");
  const airlock = airlockSight(crawl);
  side.pair(airlock.label, airlock.note ?? "");
}

/** Under a monster go its wounds and, under the nearest of each kind, what you know of it. */
function monsterRows(crawl: Crawl, sight: CellSet): Row[] {
  const monsters = monstersInSight(crawl, sight);
  return monsters.flatMap((monster): Row[] => {
    const health = fullHealthOf(monster);
    const row: Row = [monsterLabel(monster), [monsterState(monster)]];
    const isNearest = monsters.find((other) => other.kind === monster.kind) === monster;
    const known = isNearest ? knownReactions(crawl.lore, monster.kind) : [];
    const isTold = monster.quarry || monster.health < health;
    const wounds = isTold ? [span(`${monster.health}/${health}`, THEME.text)] : [];
    if (known.length + wounds.length === 0) return [row];
    return [row, [[span("  ", THEME.text), ...known], wounds]];
  });
}

function fallenRow(monster: Monster): Row {
  return [monsterLabel(monster, FALLEN_GLYPH), [monsterState(monster)]];
}

/** The panel is narrow, so a "coil of copper wire" is just "copper wire". */
function shortLabel(stack: Stack): Line {
  const isMeasured = stack.count === 1 && isStackable(stack.item);
  const name = isMeasured ? withoutMeasure(stackName(stack)) : stackName(stack);
  return labelled(itemGlyph(stack.item), itemColour(stack.item), name);
}

/** The note gives way to a long name. */
function rowFor(label: Line, note: Line, width: number): Row {
  return [label, lineWidth([...label, ...note]) < width ? note : ""];
}

function thingRow(crawl: Crawl, thing: Thing, width: number): Row {
  const { label, note = "" } = thingSight(crawl, thing);
  const remark = asLine(note, THEME.label);
  return thing.kind === "log" ? [label, remark] : rowFor(shortLabel(thing.stack), remark, width);
}
