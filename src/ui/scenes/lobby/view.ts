import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { counted, grouped } from "../../../core/words.ts";
import { MINE_KEEPING } from "../../../store/runs/mines.ts";
import { nextAttempt } from "../../../store/scores/board.ts";
import { lineageOf } from "../../../store/scores/words.ts";
import { DEEPEST } from "../../../world/mine/types.ts";
import { centredPart } from "../../widgets/centre.ts";
import { Column } from "../../widgets/column.ts";
import { timeSince } from "../../words/characters.ts";
import { boardLines } from "../scores/table.ts";
import type { GroupedList, ListItem } from "../settings/grouped-list.ts";
import { type Banner, floorsSeen } from "./banner.ts";
import type { KnownMine, Row } from "./listing.ts";

const WIDEST = 110;
const LIST_SHARE = 0.42;
const GUTTER = 3;
const MOST_SCORES = 10;
const FLOORS = 2 ** DEEPEST - 1;
const HEADING = "T H E   M I N E S";

export const NAMING =
  "Any name is a mine, and the same one for everybody. Add a size if you like: Moria 60x30.";
const UNTRIED =
  "Nine floors down, something is awake. You have a training sword, a potion and one life.";

interface Showing {
  banner: Banner;
  list: GroupedList;
  rows: readonly Row[];
}

export function drawLobby(screen: Surface, { banner, list, rows }: Showing): void {
  const mine = rows[list.picked]?.mine;
  screen.fill(THEME.panel);
  const rest = banner.draw(screen, mine);
  const body = centredPart(rest, 0, WIDEST, rest.height);
  screen.write(Math.floor((screen.width - body.width) / 2), 1, HEADING, THEME.key);
  const { height } = body;
  const listWidth = Math.floor(body.width * LIST_SHARE);
  list.draw(body.part({ x: 0, y: 0, width: listWidth, height }), rows.map(itemOf), 1);
  const x = listWidth + GUTTER;
  const side = new Column(body.part({ x, y: 0, width: body.width - x, height }));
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

function itemOf({ group, label, note }: Row): ListItem {
  return { group, label: [span(` ${label}`, THEME.text)], value: [span(`${note} `, THEME.label)] };
}

function writeMine(side: Column, mine: KnownMine): void {
  const { venue, entries, problems } = mine.board;
  side.pair([span(venue.name, THEME.bright)], [span(venue.variant, THEME.label)]);
  side.paragraph(prospectOf(mine));
  side.gap();
  side.heading("Scores");
  if (problems[0]) side.paragraph([span(problems[0], THEME.warning)]);
  if (entries.length === 0) side.line([span("Nobody is on the board yet.", THEME.label)]);
  else {
    const best = entries.slice(0, MOST_SCORES);
    for (const line of boardLines(best, MINE_KEEPING, side.width)) side.line(line);
  }
}
