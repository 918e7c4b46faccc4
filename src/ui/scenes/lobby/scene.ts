import type { Size } from "../../../core/geometry.ts";
import type { Surface } from "../../../core/surface.ts";
import type { MineParts } from "../../../game/mines/mines.ts";
import { isSameVenue, type Venue, venueText } from "../../../store/runs/keeping.ts";
import { venueOfMine } from "../../../store/runs/mines.ts";
import { asksForRandom, MAX_MINE_NAME, MineError, mineOf } from "../../../world/mine/mine.ts";
import { chosenMineName } from "../../../world/mine/names.ts";
import { TextPanel } from "../../panels/text-panel.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { phrase } from "../../widgets/in-words.ts";
import { faultFrom } from "../../words/faults.ts";
import { rehearseMine } from "../mines/rehearsal.ts";
import { actInLobby, isOffered } from "./actions.ts";
import { dailyMine, typedMine, usualSize } from "./choosing.ts";
import { LobbyFrame } from "./frame.ts";
import { LOBBY_KEYS } from "./keys.ts";
import { type Known, type KnownMine, knownMines, type Row, rowsOf } from "./listing.ts";
import { drawLobby, NAMING, prospectOf } from "./view.ts";
import type { Ways } from "./ways.ts";

type Action = keyof typeof LOBBY_KEYS;

/** Where a mine is chosen. */
export class LobbyScene implements Scene<Action> {
  readonly title = "The mines";
  readonly keys = LOBBY_KEYS;
  private readonly frame = new LobbyFrame(this.title, () => this.play());
  private readonly list = this.frame.list;
  private readonly freshName = chosenMineName("random");
  private readonly known: Known;
  private listed: { basis: string; rows: Row[] } | undefined;

  /** Without `picked`, it is the last that was played. */
  constructor(
    private readonly navigator: Navigator,
    private readonly ways: Ways<MineParts>,
    picked?: Venue,
  ) {
    this.known = knownMines(ways.runs);
    const [problem] = this.known.problems;
    if (problem) navigator.warn(problem);
    const venue = picked ?? this.known.mines.find(({ isYours }) => isYours)?.board.venue;
    const isPicked = ({ mine }: Row) => mine && venue && isSameVenue(mine.board.venue, venue);
    this.list.picked = Math.max(0, this.rows.findIndex(isPicked));
  }

  act(action: Action, press: KeyPress): void {
    const lobby = {
      navigator: this.navigator,
      ways: this.ways,
      list: this.list,
      rowCount: this.rows.length,
      board: this.mine?.board,
      play: () => this.play(),
      ask: () => this.askForName(),
    };
    actInLobby(lobby, action, press);
  }

  offers(action: Action): boolean {
    return isOffered(action, this.mine?.board);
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
    return { status: [], items, focus: this.list.picked, detail };
  }

  /** They follow the settings and the date, either of which can change while the lobby is open. */
  private get rows(): Row[] {
    const { navigator } = this;
    const daily = dailyMine();
    const basis = JSON.stringify([navigator.settings.mineName, navigator.settings.mineSize, daily]);
    if (this.listed?.basis !== basis) {
      const [name, size] = [navigator.settings.mineName, usualSize(navigator)];
      const usual = asksForRandom(name) ? undefined : mineOf(name, size);
      const rows = rowsOf(this.known, { usual, fresh: mineOf(this.freshName, size), daily });
      this.listed = { basis, rows };
      this.list.move(0, rows.length);
    }
    return this.listed.rows;
  }

  private get mine(): KnownMine | undefined {
    return this.rows[this.list.picked]?.mine;
  }

  private play(): void {
    const { mine } = this;
    if (mine) this.ways.hall.play(mine.board.venue);
    else this.askForName();
  }

  private askForName(): void {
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
