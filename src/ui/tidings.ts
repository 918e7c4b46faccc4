import type { Tiding } from "../game/errands/errands.ts";
import type { Journey } from "./journey.ts";
import { tellContractNews } from "./scenes/board/news.ts";
import { tellThreadNews } from "./scenes/thread/news.ts";

/** Call it once the scene for where you are is open, since news may open a panel over it. */
export function tellTidings(journey: Journey, tidings: readonly Tiding[]): void {
  const ofThread = tidings.flatMap((tiding) => (tiding.type === "threadNews" ? tiding.event : []));
  const ofWork = tidings.flatMap((tiding) => (tiding.type === "contractNews" ? tiding.event : []));
  tellThreadNews(journey, ofThread);
  tellContractNews(journey, ofWork);
}
