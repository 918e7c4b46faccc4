/** The side panel aboard your ship: where it is, what it holds, and the two ways off the deck. */
import { THEME } from "../../../art/theme.ts";
import { FITTINGS } from "../../../content/dart/fittings.ts";
import { CABINS } from "../../../content/dart/plan.ts";
import { ALL_ORES, ORES } from "../../../content/ores.ts";
import { span, wrapLine } from "../../../core/spans.ts";
import { capitalised, counted, grouped, kilograms } from "../../../core/words.ts";
import type { Berth } from "../../../game/aboard/berth.ts";
import { cabinAt } from "../../../game/aboard/deck.ts";
import { gramsOf, LOCKER_LIMIT_GRAMS } from "../../../game/items/gear.ts";
import { holdTons, oreTons, type Ship, tankJumps } from "../../../game/voyage/ship.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import type { Walk } from "../../../game/walk/walk.ts";
import type { Column } from "../../widgets/column.ts";
import type { Frame } from "../../widgets/frame.ts";
import { dayName } from "../../words/characters.ts";
import { EXITS, type Exit, exitSign, purposeOf, wayOut } from "./directions.ts";

const INDENT = "  ";
const STATES: Readonly<Record<Berth["state"], string>> = {
  inSpace: "In space near",
  landed: "Landed on",
  docked: "Docked at",
  inClouds: "Hanging over",
};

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
  side.line([span(voyage.captain.ship.toUpperCase(), THEME.bright)]);
  side.paragraph([
    span(`${STATES[berth.state]} `, THEME.label),
    span(berth.place.name, THEME.text),
  ]);
  side.line([span(`${berth.system.name} system`, THEME.label)]);
  const cabin = cabinAt(walk.you);
  side.pair(
    [span(dayName(voyage.day), THEME.text)],
    [span(cabin ? CABINS[cabin].name : "doorway", THEME.label)],
  );

  section("Walk into");
  for (const exit of EXITS) writeExit(side, exit, walk, berth);
  section("You");
  writeBelongings(side, voyage, isCramped);
  section("Ship");
  writeShip(side, voyage.ship, isCramped);
}

function writeExit(side: Column, exit: Exit, walk: Walk, berth: Berth): void {
  const { cells, arrow } = wayOut(exit, walk);
  const purpose = purposeOf(exit, berth);
  side.pair(
    [exitSign(exit), span(` ${capitalised(exit)}`, THEME.text)],
    [span(`${counted(cells.length, "step")} `, THEME.label), span(arrow, THEME.key)],
  );
  const outcome = span(purpose ?? "only vacuum", purpose ? FITTINGS[exit].colour : THEME.faint);
  for (const row of wrapLine([outcome], side.width - INDENT.length))
    side.line([span(INDENT, THEME.text), ...row]);
}

function writeBelongings(
  side: Column,
  { credits, debt, gear, lockers }: Voyage,
  isCramped: boolean,
): void {
  side.pair("Credits", [span(grouped(credits), THEME.money)]);
  if (debt > 0) side.pair("Debt", [span(grouped(debt), THEME.danger)]);
  const weigh = (label: string, grams: number, limit: number) => {
    side.pair(label, `${kilograms(grams).replace(" kg", "")} of ${limit / 1000} kg`);
    if (!isCramped) side.bar(grams / limit, THEME.key);
  };
  weigh("Pack", gramsOf(gear.stacks), gear.limitGrams);
  weigh("Lockers", gramsOf(lockers), LOCKER_LIMIT_GRAMS);
}

function writeShip(side: Column, ship: Ship, isCramped: boolean): void {
  const fuel = `${ship.fuel} of ${counted(tankJumps(ship), "jump")}`;
  side.pair("Fuel", [span(fuel, ship.fuel > 0 ? THEME.bright : THEME.danger)]);
  if (!isCramped) side.bar(ship.fuel / tankJumps(ship), THEME.good);
  side.pair("Hold", `${oreTons(ship)} of ${holdTons(ship)} t`);
  if (!isCramped) side.bar(oreTons(ship) / holdTons(ship), THEME.key);

  const held = ALL_ORES.filter((ore) => ship.ore[ore]).reverse();
  const shown = held.length > side.rowsLeft ? held.slice(0, Math.max(0, side.rowsLeft - 1)) : held;
  for (const ore of shown) {
    const { name, colour } = ORES[ore];
    side.pair(
      [span("◆ ", colour), span(name, THEME.text)],
      [span(`${ship.ore[ore]} t`, THEME.label)],
    );
  }
  const hidden = held.length - shown.length;
  if (hidden > 0) side.line([span(`  and ${counted(hidden, "more ore")}`, THEME.label)]);
}
