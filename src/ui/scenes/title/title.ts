import type { Size } from "../../../core/geometry.ts";
import type { Seed } from "../../../core/seed.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Voyage } from "../../../game/voyage/voyage.ts";
import { wholeSaves } from "../../../store/on-demand.ts";
import { SaveError } from "../../../store/saves.ts";
import { wantsStillness } from "../../../store/settings/settings.ts";
import type { Characters, Opened } from "../../characters.ts";
import type { Journey } from "../../journey.ts";
import { firstKey } from "../../keys.ts";
import { beyondTitle, LAYERS_BEYOND_TITLE } from "../../on-demand.ts";
import type { Narration } from "../../reader/narration.ts";
import { type Navigator, type Scene, TICKS_PER_SECOND } from "../../scene.ts";
import type { Session } from "../../session.ts";
import { captionFor, narrateCaption } from "./caption.ts";
import { TITLE_KEYS } from "./keys.ts";
import { TitleView } from "./view.ts";
import type { WayIn } from "./ways-in.ts";

type Action = keyof typeof TITLE_KEYS;

const WAYS_IN = { carryOn: "carryOn", board: "boardDerelict", sheet: "showSheet" } as const;

/** The orrery turns slowly enough to look smooth at half the frames. */
const TICKS_PER_POSE = 2;

/** The first screen, and always the bottom of the stack. */
export class TitleScene implements Scene<Action> {
  readonly title = "Title";
  readonly keys = TITLE_KEYS;
  private readonly view = new TitleView();
  private ticks = 0;
  /** As it was last drawn. For a screen reader it never is. */
  private size: Size | undefined;

  constructor(
    private readonly navigator: Navigator,
    private readonly characters: Characters,
    private readonly keyboard: Journey["keyboard"],
    private readonly config: { readonly problems: readonly string[] },
    private readonly showGames: () => void,
  ) {}

  act(action: Action): void {
    const { navigator } = this;
    if (action === "quit") navigator.quit();
    else if (action === "create") this.makeCharacter({});
    else if (action === "games") this.showGames();
    else if (action === "list") this.openRoster();
    else if (action === "manual") navigator.showManual();
    else if (action === "settings") navigator.showSettings();
    else this.enter(action);
  }

  offers(action: Action): boolean {
    const { latest, entries } = this.characters;
    if (action === "list") return entries.length > 0;
    return action !== "sheet" || latest !== undefined;
  }

  isMoving(): boolean {
    return !wantsStillness(this.navigator.settings);
  }

  tick(): void {
    this.ticks++;
  }

  *workAhead(): Iterable<unknown> {
    const parts = [LAYERS_BEYOND_TITLE, wholeSaves, beyondTitle].flatMap(Object.values);
    for (const load of parts) yield load();
    try {
      if (this.size) yield* this.rehearse(this.size);
    } catch {
      // A character who crashes the game must not crash the title, where they can be deleted.
    }
  }

  draw(screen: Surface): void {
    this.size = screen;
    const seconds = (this.ticks - (this.ticks % TICKS_PER_POSE)) / TICKS_PER_SECOND;
    const caption = captionFor(this.characters, this.config.problems, TITLE_KEYS);
    const hasHeldKeys = this.keyboard.heldKeys();
    this.view.draw(screen, { seconds, caption, hasHeldKeys, act: (action) => this.act(action) });
  }

  narrate(): Narration {
    return narrateCaption(captionFor(this.characters, this.config.problems, TITLE_KEYS));
  }

  /** Opens the new-character screen. Whoever it makes begins by `wayIn`. */
  makeCharacter({
    seed,
    wayIn = beyondTitle.waysIn().setOut,
  }: {
    seed?: Seed;
    wayIn?: WayIn;
  }): void {
    const start = (voyage: Voyage) => {
      const { session } = this.characters.create(voyage);
      wayIn(this.journeyOf(session));
    };
    const { CreationScene } = beyondTitle.creation();
    this.navigator.push(new CreationScene(this.navigator, start, seed));
  }

  /** As whoever played last, or else as someone who must first be made. */
  private enter(action: keyof typeof WAYS_IN): void {
    const { latest } = this.characters;
    const wayIn = beyondTitle.waysIn()[WAYS_IN[action]];
    if (latest) this.playAs(latest.id, wayIn);
    else if (action === "board") this.makeCharacter({ wayIn });
    else if (action === "carryOn") this.makeCharacter({});
    else
      this.navigator.warn(
        `There is no character yet. Press ${firstKey(TITLE_KEYS.create)} to make one.`,
      );
  }

  private *rehearse(size: Size): Iterable<unknown> {
    const { prepareGalaxy, rehearseCreation, rehearseVoyage } = beyondTitle.rehearsal();
    if (!this.characters.latest) return yield* rehearseCreation(size);
    const seed = this.characters.latestSeed();
    if (seed) yield* prepareGalaxy(seed);
    const voyage = this.characters.peekAtLatest();
    yield;
    if (voyage) yield* rehearseVoyage(voyage, size, this.navigator.settings);
  }

  private openRoster(): void {
    this.characters.refresh();
    const play = (id: string) => this.playAs(id, beyondTitle.waysIn().carryOn);
    const { RosterScene } = beyondTitle.roster();
    this.navigator.push(new RosterScene(this.navigator, this.characters, play));
  }

  private playAs(id: string, wayIn: WayIn): void {
    const opened = this.open(id);
    if (!opened) return;
    this.navigator.toTitle();
    if (opened.notices.length > 0) this.tell(opened.notices, opened.session, wayIn);
    else wayIn(this.journeyOf(opened.session));
  }

  private journeyOf(session: Session): Journey {
    const { Router } = beyondTitle.router();
    return new Router(this.navigator, session, this.keyboard);
  }

  private open(id: string): Opened | undefined {
    try {
      return this.characters.open(id);
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
      this.characters.refresh();
      this.navigator.warn(error.message);
      return undefined;
    }
  }

  private tell(notices: readonly string[], session: Session, wayIn: WayIn): void {
    const choices = [{ label: "Carry on", choose: () => wayIn(this.journeyOf(session)) }];
    const menu = { title: "About this save", text: notices, choices };
    const { MenuPanel } = beyondTitle.menus();
    this.navigator.push(new MenuPanel(this.navigator, menu));
  }
}
