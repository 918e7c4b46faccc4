/** The ways into a voyage from the title. */
import { counted } from "../../../core/words.ts";
import { followTipOff } from "../../../game/voyage/boarding.ts";
import { TIP_OFF_DAYS } from "../../../game/voyage/homecoming.ts";
import type { Journey } from "../../journey.ts";
import { theShip } from "../../words/characters.ts";
import { say } from "../../words/say.ts";
import { introduce } from "../../words/voyage.ts";
import { openSheet } from "../sheet/sheet.ts";

export type WayIn = (journey: Journey) => void;

export const carryOn: WayIn = (journey) => journey.carryOn();

export const showSheet: WayIn = ({ navigator, session }) => openSheet(navigator, session);

export const setOut: WayIn = (journey) => {
  const ship = theShip(journey.session.voyage.captain.ship);
  journey.messages.add(
    say`${ship} is yours, with a full tank and an empty hold. Sit in the pilot's seat to take off, or go aft to the airlock.`,
  );
  journey.carryOn();
};

/** Goes back aboard the wreck in progress, or follows a tip-off to a new one. */
export const boardDerelict: WayIn = (journey) => {
  const { voyage } = journey.session;
  if (!voyage.crawl) {
    const wreck = introduce(followTipOff(voyage).wreck);
    const trip = counted(TIP_OFF_DAYS, "day");
    journey.messages.add(
      say`A tip-off and ${trip} bring you to ${wreck} Take what you can carry, and leave by the airlock.`,
    );
  }
  journey.carryOn();
};
