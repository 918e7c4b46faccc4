import { SHOPS } from "../../../content/town/buildings.ts";
import { isNameIn } from "../../../core/tables.ts";
import type { Shop, ShopCommand } from "../../../game/trade/deals.ts";
import { cityOf, playShop } from "../../../game/trade/shops.ts";
import type { Building, Town } from "../../../world/town/types.ts";
import type { Journey } from "../../journey.ts";
import { openArmourer } from "../../panels/inventory/armourer.ts";
import { describeShopEvent } from "../../words/shops.ts";
import { greetingAt } from "../../words/town.ts";
import { brokerCounter } from "./broker.ts";
import type { CounterMaker } from "./counter.ts";
import { doctorCounter } from "./doctor.ts";
import { CounterPanel } from "./panel.ts";
import { scholarCounter } from "./scholar.ts";
import { shipyardCounter } from "./shipyard.ts";
import { tavernCounter } from "./tavern.ts";
import type { CounterState } from "./view.ts";

const COUNTERS: Readonly<Record<Shop, CounterMaker>> = {
  broker: brokerCounter,
  doctor: doctorCounter,
  scholar: scholarCounter,
  shipyard: shipyardCounter,
  tavern: tavernCounter,
};

/** Opens a shop's counter over the scene on show. Any other building has none. */
export function openCounter(
  journey: Journey,
  town: Town,
  building: Building,
  paintShop?: CounterState["paintShop"],
): void {
  const { kind: shop, name } = building;
  const { voyage } = journey.session;
  const city = cityOf(voyage);
  if (!city || !isNameIn(SHOPS, shop)) return;
  if (shop === "armourer") {
    openArmourer(journey, town, building);
    return;
  }
  const panel = new CounterPanel<ShopCommand>(journey, {
    shop,
    sign: SHOPS[shop],
    name,
    greeting: greetingAt(voyage, town, building),
    paintShop,
    makeCounter: () => COUNTERS[shop](voyage, city),
    strike: (command) => describeShopEvent(voyage.seed, playShop(voyage, shop, command)),
  });
  journey.navigator.push(panel);
}
