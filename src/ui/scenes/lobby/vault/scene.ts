import type { Size } from "../../../../core/geometry.ts";
import { parseSeed, SeedError } from "../../../../core/seed.ts";
import type { Surface } from "../../../../core/surface.ts";
import { BUILT_IN } from "../../../../store/packs/names.ts";
import { isSameVenue, type Venue } from "../../../../store/runs/keeping.ts";
import { today } from "../../../../store/runs/occasion.ts";
import { type KeptVault, slotFor } from "../../../../store/runs/vault-setup.ts";
import type { PackText } from "../../../../world/pack/text.ts";
import { TextPanel } from "../../../panels/text-panel.ts";
import type { Narration } from "../../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../../scene.ts";
import { phrase } from "../../../widgets/in-words.ts";
import { faultFrom } from "../../../words/faults.ts";
import { rehearseVault } from "../../vault/rehearsal.ts";
import { actInLobby, isOffered } from "../actions.ts";
import { LobbyFrame } from "../frame.ts";
import { boardsOf, type Ways } from "../ways.ts";
import { VAULT_LOBBY_KEYS } from "./keys.ts";
import { type Kept, type Row, rowsOf, SEEDING } from "./listing.ts";
import { drawVaultLobby } from "./view.ts";

type Action = keyof typeof VAULT_LOBBY_KEYS;

const LONGEST_SEED = 60;

/** Where a game in a vault is chosen. */
export class VaultLobby implements Scene<Action> {
  readonly title = "The vaults";
  readonly keys = VAULT_LOBBY_KEYS;
  private readonly frame = new LobbyFrame(this.title, () => this.choose());
  private readonly kept: Kept;

  /** If no row plays in the slot that is `picked`, it is the last game that was played. */
  constructor(
    private readonly navigator: Navigator,
    private readonly ways: Ways<KeptVault>,
    packs: readonly PackText[],
    picked: Venue,
  ) {
    const { games, problems } = ways.runs.list();
    this.kept = { packs, games, boards: boardsOf(ways.runs, problems) };
    if (problems[0]) navigator.warn(problems[0]);
    const isPicked = ({ way }: Row) => way.type === "play" && isSameVenue(way.slot, picked);
    this.frame.list.picked = Math.max(0, this.rows.findIndex(isPicked));
  }

  act(action: Action, press: KeyPress): void {
    const lobby = {
      navigator: this.navigator,
      ways: this.ways,
      list: this.frame.list,
      rowCount: this.rows.length,
      board: this.row?.board,
      play: () => this.choose(),
      ask: () => this.askForSeed(),
    };
    actInLobby(lobby, action, press);
  }

  offers(action: Action): boolean {
    return isOffered(action, this.row?.board);
  }

  /** A player's own pack may make levels of any size, so only ours are rehearsed. */
  *workAhead(body?: Size): Iterable<unknown> {
    const pack = Object.values(BUILT_IN).find((each) => each === this.row?.pack);
    if (pack && body) yield* rehearseVault(pack, body);
  }

  get workTopic(): PackText | undefined {
    return this.row?.pack;
  }

  draw(screen: Surface): void {
    drawVaultLobby(screen, this.frame, this.rows);
  }

  narrate(): Narration {
    const { row } = this;
    const items = this.rows.map(({ label, title, note }) => phrase(label, title, note));
    const detail = row ? [row.title, row.prospect] : [];
    return { status: [], items, focus: this.frame.list.picked, detail };
  }

  /** The date can change while the lobby is open. */
  private get rows(): Row[] {
    return rowsOf(this.kept, today());
  }

  private get row(): Row | undefined {
    return this.rows[this.frame.list.picked];
  }

  private choose(): void {
    const { row } = this;
    const { hall } = this.ways;
    if (row?.way.type === "play") hall.play(row.way.slot);
    else if (row?.way.type === "board") this.navigator.replace(hall.boardAt(row.board.venue));
    else this.askForSeed();
  }

  private askForSeed(): void {
    const { row } = this;
    const { packs } = this.kept;
    const pack = row?.pack ?? packs.find(({ name }) => name === row?.board.venue.name) ?? packs[0];
    if (!pack) return;
    const slotOf = (typed: string) => slotFor(pack, { type: "seeded", seed: parseSeed(typed) });
    const asking = {
      title: "Name a seed",
      about: SEEDING,
      text: "",
      maxLength: LONGEST_SEED,
      faultIn: (typed: string) => faultFrom(SeedError, () => parseSeed(typed)),
      accept: (typed: string) => this.ways.hall.play(slotOf(typed)),
    };
    this.navigator.push(new TextPanel(this.navigator, asking));
  }
}
