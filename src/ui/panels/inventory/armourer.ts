import { armourerAt, deal } from "../../../game/trade/armourer/deal.ts";
import type { Building, Town } from "../../../world/town/types.ts";
import type { Journey } from "../../journey.ts";
import { describeDeal } from "../../words/armourer.ts";
import { greetingAt } from "../../words/town.ts";
import { lockersPlace } from "./lockers.ts";
import { InventoryPanel } from "./panel.ts";
import type { Counter } from "./place.ts";

/** Opens the inventory at an armourer's counter, with the rack beside it. */
export function openArmourer(journey: Journey, town: Town, building: Building): void {
  const { navigator, session, messages, guide } = journey;
  const { voyage } = session;
  const armourer = armourerAt(voyage, town);
  const counter: Counter = {
    ...armourer,
    name: building.name,
    greeting: greetingAt(voyage, town, building),
    patron: voyage,
    step: () => guide.stepOver({ type: "armourer" }),
    deal(command) {
      const event = deal(voyage, armourer, command);
      if (event.type === "refused") return event;
      messages.age();
      messages.add(describeDeal(event));
      session.touch();
      return event;
    },
  };
  navigator.push(new InventoryPanel(navigator, { ...lockersPlace(session), counter }));
}
