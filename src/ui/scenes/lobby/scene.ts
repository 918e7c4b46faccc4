import type { Size } from "../../../core/geometry.ts";
import type { Surface } from "../../../core/surface.ts";
import type { MineParts } from "../../../game/mines/mines.ts";
import { isSameVenue, type Venue, venueText } from "../../../store/runs/keeping.ts";
import { venueOfMine } from "../../../store/runs/mines.ts";
import type { Board } from "../../../store/scores/board.ts";
import { asksForRandom, MAX_MINE_NAME, MineError, mineOf } from "../../../world/mine/mine.ts";
import { chosenMineName } from "../../../world/mine/names.ts";
import { TextPanel } from "../../panels/text-panel.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { phrase } from "../../widgets/in-words.ts";
import { faultFrom } from "../../words/faults.ts";
import { rehearseMine } from "../mines/rehearsal.ts";
import { dailyMine, typedMine, usualSize } from "./choosing.ts";
import { LOBBY_KEYS } from "./keys.ts";
import { type Known, type KnownMine, knownMines, type Row, rowsOf } from "./listing.ts";
import { Lobby } from "./lobby.ts";
import { drawLobby, NAMING, prospectOf } from "./view.ts";
import type { Ways } from "./ways.ts";

type Action = keyof typeof LOBBY_KEYS;

/** Where a mine is chosen. */
export class LobbyScene extends Lobby<MineParts, Row> implements Scene<Action> {
  readonly keys = LOBBY_KEYS;
  private readonly freshName = chosenMineName("random");
  private readonly known: Known;
  private listed: { basis: string; rows: Row[] } | undefined;

  /** Without `picked`, it is the last that was played. */
  constructor(navigator: Navigator, ways: Ways<MineParts>, picked?: Venue) {
    super("The mines", navigator, ways);
    this.known = knownMines(ways.runs);
    const [problem] = this.known.problems;
    if (problem) navigator.warn(problem);
    const venue = picked ?? this.known.mines.find(({ isYours }) => isYours)?.board.venue;
    const isPicked = ({ mine }: Row) => mine && venue && isSameVenue(mine.board.venue, venue);
    this.frame.list.picked = Math.max(0, this.rows.findIndex(isPicked));
  }

  /** The mine that is picked may be vast, and the daily one never is. */
  *workAhead(body?: Size): Iterable<unknown> {
    if (body) yield* rehearseMine(dailyMine(), body);
  }

  draw(screen: Surface): void {
    drawLobby(screen, this.frame, this.rows);
  }

  narrate(): Narration {
    const { mine } = this;
    const items = this.rows.map(({ label, note }) => phrase(label.replace("…", ""), note));
    const detail = mine ? [venueText(mine.board.venue), prospectOf(mine)] : [NAMING];
    return { status: [], items, focus: this.frame.list.picked, detail };
  }

  /** They follow the settings and the date, either of which can change while the lobby is open. */
  protected get rows(): Row[] {
    const { navigator } = this;
    const daily = dailyMine();
    const basis = JSON.stringify([navigator.settings.mineName, navigator.settings.mineSize, daily]);
    if (this.listed?.basis !== basis) {
      const [name, size] = [navigator.settings.mineName, usualSize(navigator)];
      const usual = asksForRandom(name) ? undefined : mineOf(name, size);
      const rows = rowsOf(this.known, { usual, fresh: mineOf(this.freshName, size), daily });
      this.listed = { basis, rows };
      this.frame.list.move(0, rows.length);
    }
    return this.listed.rows;
  }

  private get mine(): KnownMine | undefined {
    return this.row?.mine;
  }

  protected get board(): Board | undefined {
    return this.mine?.board;
  }

  protected play(): void {
    const { mine } = this;
    if (mine) this.ways.hall.play(mine.board.venue);
    else this.ask();
  }

  protected ask(): void {
    const read = (typed: string) => venueOfMine(typedMine(typed, usualSize(this.navigator)));
    const asking = {
      title: "Name a mine",
      about: NAMING,
      text: "",
      maxLength: MAX_MINE_NAME + " 400x400".length,
      faultIn: (typed: string) => faultFrom(MineError, () => read(typed)),
      accept: (typed: string) => this.ways.hall.play(read(typed)),
    };
    this.navigator.push(new TextPanel(this.navigator, asking));
  }
}
