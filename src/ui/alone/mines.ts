/** The mines, played alone. */
import type { Size } from "../../core/geometry.ts";
import type { MineParts } from "../../game/mines/mines.ts";
import type { Venue } from "../../store/runs/keeping.ts";
import { MINE_KEEPING, mineAtVenue, nextSetup, venueOfMine } from "../../store/runs/mines.ts";
import { Runs } from "../../store/runs/runs.ts";
import { SaveError } from "../../store/save-error.ts";
import { asksForRandom, mineOf, sizeText } from "../../world/mine/mine.ts";
import { chosenMineName } from "../../world/mine/names.ts";
import { Banner } from "../scenes/lobby/banner.ts";
import { dailyMine, usualSize } from "../scenes/lobby/choosing.ts";
import { knownMines } from "../scenes/lobby/listing.ts";
import { LobbyScene } from "../scenes/lobby/scene.ts";
import { pictureOf } from "../scenes/lobby/view.ts";
import { MineScene } from "../scenes/mines/scene.ts";
import { Hall, type WayOut } from "./hall.ts";
import { heroNamed } from "./hero-name.ts";
import type { Sitting } from "./sitting.ts";

const BOARD_ROWS = 22;

interface MineRequest {
  /** It may be "random". */
  name: string | undefined;
  size: Size | undefined;
  isDaily: boolean;
}

export function showLobby(sitting: Sitting, close: () => void, picked?: Venue): void {
  const { navigator } = sitting;
  const runs = new Runs(MINE_KEEPING);
  const lobbyAt = (venue?: Venue) => new LobbyScene(navigator, { runs, hall, close }, venue);
  const hall: Hall<MineParts> = hallOf(sitting, runs, (from) => navigator.replace(lobbyAt(from)));
  navigator.push(lobbyAt(picked));
}

/**
 * Goes straight to a mine, or throws a `SaveError`. If neither the request nor the settings name
 * one, it is the last that was played: resumed, or offered again.
 */
export function enterMines(sitting: Sitting, { name, size, isDaily }: MineRequest): void {
  const { navigator } = sitting;
  const quit = () => navigator.quit();
  const runs = new Runs(MINE_KEEPING);
  const enter = (venue: Venue) => navigator.push(hallOf(sitting, runs, "quit").gameAt(venue));
  const named = (chosen: string) =>
    venueOfMine(mineOf(chosenMineName(chosen), size ?? usualSize(navigator)));
  const wanted = isDaily ? undefined : (name ?? navigator.settings.mineName);
  if (wanted === undefined) enter(venueOfMine(dailyMine()));
  else if (name !== undefined || !asksForRandom(wanted)) enter(named(wanted));
  else {
    const { mines, problems } = knownMines(runs);
    const last = mines.find(
      ({ board, isYours }) => isYours && (!size || board.venue.variant === sizeText(size)),
    );
    // A file that can't be read may be the very game that was meant.
    const isClear = problems.length === 0;
    if (isClear && last?.game && !last.game.isOpenElsewhere) enter(last.board.venue);
    else if (last || !isClear) showLobby(sitting, quit, last?.board.venue);
    else enter(named(wanted));
  }
}

function hallOf(sitting: Sitting, runs: Runs<MineParts>, wayOut: WayOut) {
  const { navigator } = sitting;
  return new Hall<MineParts>(
    sitting,
    {
      runs,
      setUp(board) {
        const mine = mineAtVenue(board.venue);
        if (!mine) throw new SaveError("damaged", "No mine has that name and size.");
        return nextSetup(mine, heroNamed(navigator.settings.heroName), board);
      },
      sceneFor: (game) => new MineScene(navigator, game),
      playHint: () => "again as heir",
      headFor(board) {
        const banner = new Banner(BOARD_ROWS);
        return (screen) => banner.draw(screen, pictureOf({ board }));
      },
    },
    wayOut,
  );
}
