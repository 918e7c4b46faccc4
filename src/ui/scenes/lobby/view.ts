import { paintSection } from "../../../art/lobby/section.ts";
import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted, grouped } from "../../../core/words.ts";
import { MINE_KEEPING, mapsLeftOn } from "../../../store/runs/mines.ts";
import { nextAttempt } from "../../../store/scores/board.ts";
import { lineageOf } from "../../../store/scores/words.ts";
import { DEEPEST } from "../../../world/mine/types.ts";
import type { Column } from "../../widgets/column.ts";
import { timeSince } from "../../words/characters.ts";
import type { Picture } from "./banner.ts";
import { type LobbyFrame, writeBest } from "./frame.ts";
import type { KnownMine, Row } from "./listing.ts";

const FLOORS = 2 ** DEEPEST - 1;

export const NAMING =
  "Any name is a mine, and the same one for everybody. Add a size if you like: Moria 60x30.";
const UNTRIED =
  "Nine floors down, something is awake. You have a training sword, a potion and one life.";

export function drawLobby(screen: Surface, frame: LobbyFrame, rows: readonly Row[]): void {
  const mine = rows[frame.list.picked]?.mine;
  const side = frame.draw(screen, pictureOf(mine), rows);
  if (mine) writeMine(side, mine);
  else side.paragraph(NAMING);
}

/** What going down would be, in a sentence or two. */
export function prospectOf(mine: KnownMine): string {
  const { board, game } = mine;
  const mapped = `${grouped(floorsSeen(mine).length)} of ${FLOORS} floors`;
  if (game) {
    const { state, playedAt } = game;
    const when = timeSince(new Date(playedAt), new Date());
    const round = grouped(state.round);
    return `${state.name} is at ${MINE_KEEPING.progressOf(state)}, in round ${round}. Played ${when}, with ${mapped} seen.`;
  }
  const attempt = nextAttempt(board);
  if (attempt === 1) return `A first attempt. ${UNTRIED}`;
  return `You go down as ${lineageOf({ attempt })}, with maps of ${mapped} from ${counted(attempt - 1, "ancestor")}.`;
}

export function pictureOf(mine: KnownMine | undefined): Picture {
  const [name, seen] = mine ? [mine.board.venue.name, floorsSeen(mine)] : ["", []];
  return { subject: [name, seen], paint: (size) => paintSection(size, name, seen) };
}

/** The paths of the floors that you or your ancestors have seen. */
function floorsSeen({ board, game }: KnownMine): string[] {
  return Object.keys(game ? { ...game.state.maps, ...game.state.visits } : mapsLeftOn(board));
}

function writeMine(side: Column, mine: KnownMine): void {
  const { venue } = mine.board;
  side.pair([span(venue.name, THEME.bright)], [span(venue.variant, THEME.label)]);
  side.paragraph(prospectOf(mine));
  writeBest(side, mine.board, MINE_KEEPING);
}
