/** What every lobby has: a picture, a list of ways in, and a board beside it. */
import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Scoring } from "../../../store/runs/keeping.ts";
import type { Board } from "../../../store/scores/board.ts";
import { centredPart } from "../../widgets/centre.ts";
import { Column } from "../../widgets/column.ts";
import { GroupedList, type ListItem } from "../../widgets/grouped-list.ts";
import { boardLines } from "../scores/table.ts";
import { Banner, type Picture } from "./banner.ts";

const WORDS_ROWS = 15;
const WIDEST = 110;
const LIST_SHARE = 0.42;
const GUTTER = 3;
const MOST_SCORES = 10;

export interface Listed {
  group: string;
  label: string;
  note: string;
}

export class LobbyFrame {
  readonly list: GroupedList;
  private readonly banner = new Banner(WORDS_ROWS);

  constructor(
    private readonly heading: string,
    choose: () => void,
  ) {
    this.list = new GroupedList(choose);
  }

  /** Returns the column beside the list. */
  draw(screen: Surface, picture: Picture, rows: readonly Listed[]): Column {
    screen.fill(THEME.panel);
    const rest = this.banner.draw(screen, picture);
    const body = centredPart(rest, 0, WIDEST, rest.height);
    const heading = [...this.heading.toUpperCase()].join(" ");
    screen.write(Math.floor((screen.width - body.width) / 2), 1, heading, THEME.key);
    const { height } = body;
    const listWidth = Math.floor(body.width * LIST_SHARE);
    this.list.draw(body.part({ x: 0, y: 0, width: listWidth, height }), rows.map(itemOf), 1);
    const x = listWidth + GUTTER;
    return new Column(body.part({ x, y: 0, width: body.width - x, height }));
  }
}

export function writeBest(side: Column, { entries, problems }: Board, scoring: Scoring): void {
  side.gap();
  side.heading("Scores");
  if (problems[0]) side.paragraph([span(problems[0], THEME.warning)]);
  if (entries.length === 0) side.line([span("Nobody is on the board yet.", THEME.label)]);
  else {
    const best = entries.slice(0, MOST_SCORES);
    for (const line of boardLines(best, scoring, side.width)) side.line(line);
  }
}

function itemOf({ group, label, note }: Listed): ListItem {
  return { group, label: [span(` ${label}`, THEME.text)], value: [span(`${note} `, THEME.label)] };
}
