import { THEME } from "../../../art/theme.ts";
import { ALL_FITTINGS, FITTINGS, type Fitting } from "../../../content/fittings.ts";
import { SHOPS } from "../../../content/town/buildings.ts";
import { type Line, span } from "../../../core/spans.ts";
import { counted, grouped } from "../../../core/words.ts";
import { mostFuelFor } from "../../../game/trade/cargo.ts";
import type { City } from "../../../game/trade/deals.ts";
import { marketFor } from "../../../game/trade/market.ts";
import { levelOf, ratingAt, upgradePrice } from "../../../game/trade/shipyard.ts";
import { tankJumps } from "../../../game/voyage/ship.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import {
  type Counter,
  gaugeOf,
  labelOf,
  noPrice,
  priceSpan,
  type Row,
  shortfall,
} from "./counter.ts";

const GLYPHS: Readonly<Record<Fitting, string>> = { rack: "≡", lens: "◊", tank: "Ω", pack: "[" };
const FUEL_GLYPH = span("●", THEME.good);
const GAIN_WIDTH = 14;
const PIPS_WIDTH = 5;

export function shipyardCounter(voyage: Voyage, city: City): Counter {
  const { ship } = voyage;
  const ratings = ALL_FITTINGS.filter((fitting) => fitting !== "tank").map((fitting) => {
    const { improves, unit } = FITTINGS[fitting];
    return {
      label: improves,
      value: `${ratingAt(voyage, fitting, levelOf(voyage, fitting))}${unit}`,
    };
  });
  return {
    heading: "Selling",
    columns: "price",
    rows: [
      ...fuelRows(voyage, city),
      ...ALL_FITTINGS.map((fitting) => fittingRow(voyage, city, fitting)),
    ],
    gauges: [gaugeOf("Fuel", ship.fuel, tankJumps(ship), " jumps", THEME.good), ...ratings],
  };
}

/** Both rows are always there, so that buying fuel never moves a fitting under your finger. */
function fuelRows(voyage: Voyage, { system, place }: City): Row[] {
  const price = marketFor(voyage, system, place)?.fuel ?? 0;
  const room = tankJumps(voyage.ship) - voyage.ship.fuel;
  const obstacle = room > 0 ? shortfall(voyage, price) : "The tank is full.";
  const most = Math.max(1, mostFuelFor(voyage, price));
  const rowOf = (jumps: number, name: string): Row => ({
    label: labelOf(FUEL_GLYPH, name, obstacle),
    figures: [room > 0 ? priceSpan(jumps * price, obstacle) : noPrice("full")],
    about: [`Fuel is ${counted(price, "credit")} a jump here. Trips within a system burn none.`],
    deal: { verb: "buy", command: { type: "buyFuel", jumps } },
    obstacle,
  });
  const filling = most < room ? "all the fuel you can afford" : "fill the tank";
  return [rowOf(most, filling), rowOf(1, "fuel for a jump")];
}

/** The next upgrade, or the last if you have them all. */
function fittingRow(voyage: Voyage, city: City, fitting: Fitting): Row {
  const { upgrades, improves, unit } = FITTINGS[fitting];
  const level = levelOf(voyage, fitting);
  const [next, later] = upgrades.slice(level);
  const glyph = span(GLYPHS[fitting], SHOPS.shipyard.colour);
  const deal = { verb: "fit", command: { type: "fit", fitting } } as const;
  const now = ratingAt(voyage, fitting, level);
  const figuresOf = (gain: string): Line => [
    span(`${gain}${unit}`.padStart(GAIN_WIDTH), THEME.text),
    span("●".repeat(level).padEnd(upgrades.length, "○").padStart(PIPS_WIDTH), THEME.label),
  ];
  if (!next) {
    const obstacle = "You have the best that there is.";
    const label = labelOf(glyph, upgrades.at(-1)?.name ?? improves, obstacle);
    const figures = [...figuresOf(String(now)), noPrice("fitted")];
    return { label, figures, about: [], deal, obstacle };
  }
  const price = upgradePrice(city, fitting, next);
  const obstacle = shortfall(voyage, price);
  const then = ratingAt(voyage, fitting, level + 1);
  const effect = `${fitting === "lens" ? "Cutting speed" : improves}: from ${now}${unit} to ${then}${unit}.`;
  const after = later
    ? ` Next comes the ${later.name}, for ${grouped(upgradePrice(city, fitting, later))}.`
    : "";
  return {
    label: labelOf(glyph, next.name, obstacle),
    figures: [...figuresOf(`${now} → ${then}`), priceSpan(price, obstacle)],
    about: [next.about, [span(effect + after, THEME.label)]],
    deal,
    obstacle,
  };
}
