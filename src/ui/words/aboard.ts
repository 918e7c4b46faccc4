/** What the game says of the things aboard your own ship. */
import { THEME } from "../../art/theme.ts";
import { DART_FITTINGS } from "../../content/dart/fittings.ts";
import { HOMES } from "../../content/dart/homes.ts";
import type { Point } from "../../core/geometry.ts";
import { type Line, span } from "../../core/spans.ts";
import { counted, grouped, listed } from "../../core/words.ts";
import type { Berth } from "../../game/aboard/berth.ts";
import { fittingAt } from "../../game/aboard/deck.ts";
import { artifactsIn, BIN_TONS, type Bin, binAt, binsOf } from "../../game/aboard/stowage.ts";
import { medpatchesIn } from "../../game/items/gear.ts";
import { type Ship, tankJumps } from "../../game/voyage/ship.ts";
import type { Voyage } from "../../game/voyage/voyage.ts";
import { beaconsInSystem } from "../../game/voyage/wrecks.ts";
import { stackPhrase } from "../../world/gear/describe.ts";
import { theShip } from "./characters.ts";
import { oreSpan } from "./labels.ts";
import { say } from "./say.ts";
import { listedBriefly } from "./walk.ts";

const SHELF_NAMES = 8;

/** What you notice on walking into something. A bare wall is worth no words. */
export function describeFitting(cell: Point, voyage: Voyage, berth: Berth): Line | undefined {
  const fitting = fittingAt(cell);
  const home = HOMES[voyage.captain.people];
  switch (fitting) {
    case "bin":
      return describeBin(binAt(binsOf(voyage.ship), cell));
    case "shelf":
      return describeShelf(voyage);
    case "cabinet":
      return describeCabinet(voyage);
    case "fuel":
    case "gauge":
      return describeFuel(voyage.ship);
    case "laser":
      return describeLaser(voyage.ship);
    case "core":
    case "casing":
      return say`The drive ${berth.state === "landed" || berth.state === "docked" ? "ticks as it cools" : "hums, holding station"}.`;
    case "controls":
      return say`The controls. You fly from the seat ${span(DART_FITTINGS.seat.glyph, DART_FITTINGS.seat.colour)}.`;
    case "canopy":
      return say`Through the canopy: ${outlook(berth)}.`;
    case "chart":
      return say`The chart shows ${berth.place.name}, in the ${berth.system.name} system.`;
    case "radio":
      return describeRadio(voyage);
    case "ledger":
      return describeLedger(voyage);
    case "keepsake":
    case "charm":
      return say`${home[fitting].about}`;
    case "pillow":
      return say`${home.bunk}`;
    case "grow-lamp":
      return say`${home.plants}`;
    case "bunk":
    case "table":
    case "stove":
    case "plants":
      return say`${home[fitting]}`;
    default: {
      const { about } = DART_FITTINGS[fitting];
      return about === undefined ? undefined : say`${about}`;
    }
  }
}

function describeBin(bin: Bin | undefined): Line {
  if (!bin) return say`Stores, lashed down where a cargo rack could go.`;
  if (bin.loads.length === 0) return say`An empty bin, with room for ${BIN_TONS} t of ore.`;
  const loads = bin.loads.flatMap(({ ore, tons }, index) => [
    span(index === bin.loads.length - 1 ? " and " : ", ", THEME.bright),
    oreSpan(tons, ore),
  ]);
  return say`The bin holds ${loads.slice(1)}.`;
}

function describeShelf({ lockers }: Voyage): Line {
  const names = artifactsIn(lockers).map((item) => stackPhrase({ item, count: 1 }));
  if (names.length === 0) return say`A bare shelf. Any artifacts in your lockers will stand here.`;
  return say`On the shelf: ${listedBriefly(names, SHELF_NAMES)}.`;
}

function describeCabinet({ lockers }: Voyage): Line {
  const patches = medpatchesIn(lockers);
  if (!patches) return say`The cabinet is empty. Medpatches that you stow are kept here.`;
  return say`The cabinet holds ${stackPhrase(patches)}.`;
}

function describeFuel(ship: Ship): Line {
  const fuel = span(
    `${ship.fuel} of ${counted(tankJumps(ship), "jump")}`,
    ship.fuel > 0 ? THEME.good : THEME.danger,
  );
  return say`The fuel gauge reads ${fuel}.`;
}

function describeLaser({ lenses }: Ship): Line {
  if (lenses === 0) return say`The mining laser, with the lens that it came with.`;
  return say`The mining laser, with ${counted(lenses, "better lens")} fitted.`;
}

function describeRadio(voyage: Voyage): Line {
  const names = beaconsInSystem(voyage).map((beacon) => theShip(beacon.name));
  if (names.length === 0) return say`The receiver hisses. No wreck is calling in this system.`;
  return say`The receiver has a fix on ${listedBriefly(names)}.`;
}

function describeLedger({ credits, debt }: Voyage): Line {
  const owed = debt > 0 ? `${grouped(debt)} owed` : "nothing owed";
  return say`Your ledger: ${listed([`${counted(credits, "credit")} in hand`, owed])}.`;
}

function outlook({ state, place, wreck }: Berth): string {
  if (state === "docked") return `the mouth of a berth at ${place.name}`;
  if (state === "inClouds") return `the cloud tops of ${place.name}`;
  if (state === "landed")
    return place.city ? `the landing field of ${place.city}` : `${place.name}, out to the horizon`;
  return wreck
    ? `stars. The wreck of ${theShip(wreck.name)} lies astern`
    : `${place.name}, and the stars`;
}
