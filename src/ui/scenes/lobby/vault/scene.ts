import type { Size } from "../../../../core/geometry.ts";
import { parseSeed, SeedError } from "../../../../core/seed.ts";
import type { Surface } from "../../../../core/surface.ts";
import { BUILT_IN } from "../../../../store/packs/names.ts";
import { isSameVenue, type Venue } from "../../../../store/runs/keeping.ts";
import { today } from "../../../../store/runs/occasion.ts";
import { type KeptVault, slotFor } from "../../../../store/runs/vault-setup.ts";
import type { Board } from "../../../../store/scores/board.ts";
import type { PackText } from "../../../../world/pack/text.ts";
import { TextPanel } from "../../../panels/text-panel.ts";
import type { Narration } from "../../../reader/narration.ts";
import type { Navigator, Scene } from "../../../scene.ts";
import { phrase } from "../../../widgets/in-words.ts";
import { faultFrom } from "../../../words/faults.ts";
import { rehearseVault } from "../../vault/rehearsal.ts";
import { Lobby } from "../lobby.ts";
import { boardsOf, type Ways } from "../ways.ts";
import { VAULT_LOBBY_KEYS } from "./keys.ts";
import { type Kept, type Row, rowsOf, SEEDING } from "./listing.ts";
import { drawVaultLobby } from "./view.ts";

type Action = keyof typeof VAULT_LOBBY_KEYS;

const LONGEST_SEED = 60;

/** Where a game in a vault is chosen. */
export class VaultLobby extends Lobby<KeptVault, Row> implements Scene<Action> {
  readonly keys = VAULT_LOBBY_KEYS;
  private readonly kept: Kept;

  /** If no row plays in the slot that is `picked`, it is the last game that was played. */
  constructor(
    navigator: Navigator,
    ways: Ways<KeptVault>,
    packs: readonly PackText[],
    picked: Venue,
  ) {
    super("The vaults", navigator, ways);
    const { games, problems } = ways.runs.list();
    this.kept = { packs, games, boards: boardsOf(ways.runs, problems) };
    if (problems[0]) navigator.warn(problems[0]);
    const isPicked = ({ way }: Row) => way.type === "play" && isSameVenue(way.slot, picked);
    this.frame.list.picked = Math.max(0, this.rows.findIndex(isPicked));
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
  protected get rows(): Row[] {
    return rowsOf(this.kept, today());
  }

  protected get board(): Board | undefined {
    return this.row?.board;
  }

  protected play(): void {
    const { row } = this;
    const { hall } = this.ways;
    if (row?.way.type === "play") hall.play(row.way.slot);
    else if (row?.way.type === "board") this.navigator.replace(hall.boardAt(row.board.venue));
    else this.ask();
  }

  protected ask(): void {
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
