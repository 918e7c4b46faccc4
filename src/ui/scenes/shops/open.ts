import { SHOPS } from "../../../content/town/buildings.ts";
import { isNameIn } from "../../../core/tables.ts";
import { cityOf } from "../../../game/trade/shops.ts";
import type { Building, Town } from "../../../world/town/types.ts";
import type { Journey } from "../../journey.ts";
import { openArmourer } from "../../panels/inventory/armourer.ts";
import { greetingAt } from "../../words/town.ts";
import { CounterPanel, type Premises } from "./panel.ts";

/** Opens a shop's counter over the scene on show. Any other building has none. */
export function openCounter(
  journey: Journey,
  town: Town,
  building: Building,
  paintShop?: Premises["paintShop"],
): void {
  const { kind: shop, name } = building;
  const city = cityOf(journey.session.voyage);
  if (!city || !isNameIn(SHOPS, shop)) return;
  if (shop === "armourer") {
    openArmourer(journey, town, building);
    return;
  }
  const greeting = greetingAt(town, building);
  journey.navigator.push(new CounterPanel(journey, { shop, city, name, greeting, paintShop }));
}
