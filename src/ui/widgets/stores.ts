/** Your money and what your ship holds, written the same way in every side panel. */

import { THEME } from "../../art/theme.ts";
import { ALL_ORES, ORES } from "../../content/ores.ts";
import { sumOf } from "../../core/numbers.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted, grouped, kilograms } from "../../core/words.ts";
import { hasRoom } from "../../game/flight/scoop.ts";
import { gramsOf } from "../../game/items/gear.ts";
import type { Purse } from "../../game/trade/purse.ts";
import { holdTons, oreTons, type Ship, tankJumps } from "../../game/voyage/ship.ts";
import type { Stack } from "../../world/gear/item.ts";
import { money } from "../words/money.ts";
import type { Column } from "./column.ts";

/** One row, or two with a debt. */
export function writePurse(side: Column, { credits, debt }: Purse): void {
  side.pair("Credits", money(credits));
  if (debt > 0) side.pair("Debt", [span(grouped(debt), THEME.danger)]);
}

/** The gauge sets apart the last `burning` jumps. */
export function writeFuel(side: Column, ship: Ship, hasGauge: boolean, burning = 0): void {
  const fuel = `${ship.fuel} of ${counted(tankJumps(ship), "jump")}`;
  side.pair("Fuel", [span(fuel, ship.fuel > 0 ? THEME.bright : THEME.danger)]);
  if (hasGauge) side.line(fuelGauge(ship, side.width, burning));
}

export function writeHold(side: Column, ship: Ship, hasGauge: boolean): void {
  const tons = `${oreTons(ship)} of ${holdTons(ship)} t`;
  side.pair("Hold", hasRoom(ship) ? tons : [span(`full, ${tons}`, THEME.warning)]);
  if (hasGauge) side.bar(oreTons(ship) / holdTons(ship), THEME.key);
}

/** The dearest first. Those that don't fit in `room` rows share the last. */
export function writeOres(side: Column, { ore }: Ship, room: number): void {
  const rows = Math.max(1, room);
  const held = ALL_ORES.filter((kind) => (ore[kind] ?? 0) > 0).reverse();
  const rest = held.splice(held.length > rows ? rows - 1 : rows);
  for (const kind of held) {
    const { name, colour } = ORES[kind];
    side.pair([span("◆ ", colour), span(name, THEME.text)], [span(`${ore[kind]} t`, THEME.label)]);
  }
  if (rest.length === 0) return;
  const tons = span(`${sumOf(rest, (kind) => ore[kind] ?? 0)} t`, THEME.label);
  side.pair(`◇ ${rest.length} ${held.length > 0 ? "other ores" : "ores"}`, [tons]);
}

/** A length for each jump that the tank holds: solid if it would be left, broken if burnt. */
function fuelGauge(ship: Ship, width: number, burning: number): Line {
  const jumps = Math.min(tankJumps(ship), width >> 1);
  const startOf = (jump: number) => Math.round((jump * (width + 1)) / jumps);
  return Array.from({ length: jumps }, (_, jump) => {
    const length = (glyph: string) =>
      (jump > 0 ? " " : "") + glyph.repeat(startOf(jump + 1) - startOf(jump) - 1);
    if (jump >= ship.fuel) return span(length("─"), THEME.rule);
    if (jump >= ship.fuel - burning) return span(length("╍"), THEME.key);
    return span(length("━"), THEME.good);
  });
}

interface Load {
  stacks: readonly Stack[];
  limitGrams: number;
}

/** How full a pack, or the lockers, is. */
export function writeLoad(side: Column, label: string, load: Load, hasGauge: boolean): void {
  side.pair(label, loadText(load));
  if (hasGauge) side.bar(gramsOf(load.stacks) / load.limitGrams, THEME.key);
}

/** "12.0 of 30 kg". */
export function loadText({ stacks, limitGrams }: Load): string {
  return `${kilograms(gramsOf(stacks)).replace(" kg", "")} of ${limitGrams / 1000} kg`;
}
