import type { MineParts } from "../../../game/mines/mines.ts";
import { NO_GUIDE, PlaceView } from "../../turns/view.ts";
import { MessageStrip } from "../../widgets/message-strip.ts";
import { describeMineEvents } from "../../words/mines.ts";
import { type MakeProjector, Projector } from "../replay/projector.ts";
import { MinePlace } from "./place.ts";

export const projectMine: MakeProjector<MineParts> = (first, settings) =>
  new Projector<MineParts>(first, settings, {
    describe: describeMineEvents,
    screenFor(view) {
      const [place, messages] = [new MinePlace(view, () => settings), new MessageStrip([])];
      return { place, messages, picture: new PlaceView({ messages, guide: NO_GUIDE }, place) };
    },
  });
