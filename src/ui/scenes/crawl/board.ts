import { dangerOf } from "../../../content/dangers.ts";
import { HULLS } from "../../../content/hulls.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Line, span } from "../../../core/spans.ts";
import { counted, withArticle } from "../../../core/words.ts";
import { followTipOff, TIP_OFF_DAYS } from "../../../game/voyage/boarding.ts";
import type { Wreck } from "../../../world/derelict/derelict.ts";
import type { Navigator } from "../../scene.ts";
import type { Session } from "../../session.ts";
import { MessageStrip } from "../../widgets/message-strip.ts";
import { say } from "../../words/say.ts";
import { CrawlScene } from "./scene.ts";

/** Goes back aboard the wreck in progress, or follows a tip-off to a new one. */
export function boardDerelict(navigator: Navigator, session: Session): void {
  const { voyage } = session;
  const messages = new MessageStrip(voyage.messages);
  let { crawl } = voyage;
  if (!crawl) {
    crawl = followTipOff(voyage);
    messages.add(arrival(crawl.wreck));
  }
  navigator.push(new CrawlScene(navigator, session, crawl, messages));
}

function arrival({ name, people, hull, danger }: Wreck): Line {
  const ship = withArticle(`${PEOPLES[people].name} ${HULLS[hull].name}`);
  const mood = dangerOf(danger);
  const trip = counted(TIP_OFF_DAYS, "day");
  return say`A tip-off and ${trip} bring you to the ${name}, ${ship}. She feels ${span(mood.name, mood.colour)}. Take what you can carry, and leave by the airlock.`;
}
