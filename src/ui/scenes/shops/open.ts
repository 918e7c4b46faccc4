import { SHOPS } from "../../../content/town/buildings.ts";
import { isNameIn } from "../../../core/tables.ts";
import { cityOf } from "../../../game/trade/shops.ts";
import { greeting } from "../../../world/town/talk.ts";
import type { Building, Town } from "../../../world/town/types.ts";
import type { Journey } from "../../journey.ts";
import { openArmourer } from "../../panels/inventory/armourer.ts";
import { speech } from "../../words/rumours.ts";
import { CounterPanel } from "./panel.ts";

/** How often each keeper has greeted you, so that they vary it. It isn't worth saving. */
const greetings = new WeakMap<Building, number>();

/** Opens a shop's counter over the scene on show. Any other building has none. */
export function openCounter(journey: Journey, town: Town, building: Building): void {
  const { kind: shop, name } = building;
  const city = cityOf(journey.session.voyage);
  if (!city || !isNameIn(SHOPS, shop)) return;
  if (shop === "armourer") {
    openArmourer(journey, town, building);
    return;
  }
  const nth = greetings.get(building) ?? 0;
  greetings.set(building, nth + 1);
  const words = speech(greeting(town, building, nth));
  journey.navigator.push(new CounterPanel(journey, { shop, city, name, greeting: words }));
}
