/** The side panel aboard your ship: where it is, what it holds, and the two ways off the deck. */
import { THEME } from "../../../art/theme.ts";
import { DART_FITTINGS } from "../../../content/dart/fittings.ts";
import { CABINS } from "../../../content/dart/plan.ts";
import { span, wrapLine } from "../../../core/spans.ts";
import { capitalised, counted } from "../../../core/words.ts";
import type { Berth } from "../../../game/aboard/berth.ts";
import { cabinAt, fittingAt } from "../../../game/aboard/deck.ts";
import { LOCKER_LIMIT_GRAMS } from "../../../game/items/gear.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Walk } from "../../../game/walk/walk.ts";
import { belongingsWords } from "../../turns/belongings.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { writeFuel, writeHold, writeLoad, writeOres, writePurse } from "../../widgets/stores.ts";
import { dayName } from "../../words/days.ts";
import { EXITS, type Exit, exitSign, purposeOf, wayOut } from "./directions.ts";

const INDENT = "  ";
const STATES: Readonly<Record<Berth["state"], string>> = {
  inSpace: "In space near",
  landed: "Landed on",
  docked: "Docked at",
  inClouds: "Hanging over",
};

export function writeHeader(side: Column, voyage: Voyage, walk: Walk, berth: Berth): void {
  side.line([span(voyage.captain.ship.toUpperCase(), THEME.bright)]);
  side.paragraph([
    span(`${STATES[berth.state]} `, THEME.label),
    span(berth.place.name, THEME.text),
  ]);
  side.line([span(`${berth.system.name} system`, THEME.label)]);
  side.pair([span(dayName(voyage.day), THEME.text)], [span(cabinName(walk), THEME.label)]);
}

export function statusWords(voyage: Voyage, walk: Walk, berth: Berth): string[] {
  const { captain, day, ship } = voyage;
  const exits = EXITS.map(
    (exit) => `${capitalised(exit)}: ${purposeOf(exit, berth) ?? "only vacuum"}`,
  );
  return [
    `${captain.ship}. ${STATES[berth.state]} ${berth.place.name}. ${dayName(day)}`,
    `${belongingsWords(voyage)}. Fuel for ${counted(ship.fuel, "jump")}`,
    exits.join(". "),
    `${capitalised(cabinName(walk))}. Underfoot: ${DART_FITTINGS[fittingAt(walk.you)].name}`,
  ];
}

function cabinName({ you }: Walk): string {
  const cabin = cabinAt(you);
  return cabin ? CABINS[cabin].name : "doorway";
}

export function writeStatus(
  { side, isCramped }: Frame,
  voyage: Voyage,
  walk: Walk,
  berth: Berth,
): void {
  const section = (heading: string) => {
    side.gap();
    if (!isCramped) side.heading(heading);
  };
  section("Walk into");
  for (const exit of EXITS) writeExit(side, exit, walk, berth);
  section("You");
  writePurse(side, voyage);
  writeLoads(side, voyage, isCramped);
  section("Ship");
  writeFuel(side, voyage.ship, !isCramped);
  writeHold(side, voyage.ship, !isCramped);
  writeOres(side, voyage.ship, side.rowsLeft);
}

function writeExit(side: Column, exit: Exit, walk: Walk, berth: Berth): void {
  const { cells, arrow } = wayOut(exit, walk);
  const purpose = purposeOf(exit, berth);
  side.pair(
    [exitSign(exit), span(` ${capitalised(exit)}`, THEME.text)],
    [span(`${counted(cells.length, "step")} `, THEME.label), span(arrow, THEME.key)],
  );
  const outcome = span(
    purpose ?? "only vacuum",
    purpose ? DART_FITTINGS[exit].colour : THEME.faint,
  );
  for (const row of wrapLine([outcome], side.width - INDENT.length))
    side.line([span(INDENT, THEME.text), ...row]);
}

function writeLoads(side: Column, { gear, lockers }: Voyage, isCramped: boolean): void {
  writeLoad(side, "Pack", gear, !isCramped);
  writeLoad(side, "Lockers", { stacks: lockers, limitGrams: LOCKER_LIMIT_GRAMS }, !isCramped);
}
