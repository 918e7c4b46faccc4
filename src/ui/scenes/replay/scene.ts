import { THEME } from "../../../art/theme.ts";
import type { Surface } from "../../../core/surface.ts";
import { capitalised, grouped } from "../../../core/words.ts";
import type { Nouns } from "../../../store/recordings/games.ts";
import type { KeyTable } from "../../keys.ts";
import { offerWheel } from "../../pointer.ts";
import type { Narration } from "../../reader/narration.ts";
import type { Scene } from "../../scene.ts";
import { drawWarning, MARGIN } from "../../widgets/chrome.ts";
import { TextField } from "../../widgets/text-field.ts";
import { type REPLAY_KEYS, type REPLAY_ROUND_KEYS, replayKeysFor, roundKeysFor } from "./keys.ts";
import type { Playback } from "./playback.ts";
import { ReelView } from "./reel-view.ts";
import { paceOf, resultInWords } from "./words.ts";

type Action = keyof (typeof REPLAY_KEYS & typeof REPLAY_ROUND_KEYS);

const SKIPS = 20;
const ROUND_DIGITS = 9;
const LONGEST_TICK_MS = 250;
/** While playing, an arrival this many moves back counts as where you are, and is passed over. */
const JUST_ARRIVED = 5;

/** Watching a recording. */
export class ReplayScene implements Scene {
  readonly title = "Recording";
  private readonly view: ReelView;
  /** The round that is being typed, if one is. */
  private typed: TextField | undefined;

  constructor(
    private readonly playback: Playback,
    private readonly close: () => void,
  ) {
    this.view = new ReelView(playback);
  }

  get keys(): KeyTable {
    if (this.typed) return roundKeysFor(this.nouns);
    const { isPlaying, isAtEnd } = this.playback;
    const hint = isAtEnd ? "again" : "play";
    const keys = replayKeysFor(this.nouns);
    return isPlaying ? keys : { ...keys, pause: { ...keys.pause, hint } };
  }

  act(action: Action): void {
    const { playback } = this;
    const skip = Math.ceil(playback.last / SKIPS);
    const deeds: Record<Action, () => void> = {
      pause: () => playback.toggle(),
      stepBack: () => playback.step(-1),
      stepOn: () => playback.step(1),
      faster: () => playback.changeSpeed("faster"),
      slower: () => playback.changeSpeed("slower"),
      skipBack: () => playback.seek(playback.index - skip),
      skipOn: () => playback.seek(playback.index + skip),
      previousFloor: () => playback.seek(this.previousArrival()),
      nextFloor: () => playback.seek(this.nextArrival()),
      start: () => playback.seek(0),
      end: () => playback.seek(playback.last),
      round: () => this.askForRound(),
      go: () => this.goToRound(),
      cancel: () => this.stopTyping(),
      close: this.close,
    };
    deeds[action]();
  }

  field(): TextField | undefined {
    return this.typed;
  }

  isMoving(): boolean {
    return this.playback.isMoving();
  }

  /** However heavy a file's frames are, keys are still answered between them. */
  tick(): void {
    const deadline = performance.now() + LONGEST_TICK_MS;
    this.playback.tick(() => performance.now() > deadline);
  }

  draw(screen: Surface): void {
    if (this.typed) this.drawQuestion(this.view.drawGame(screen), this.typed);
    else this.view.draw(screen);
    offerWheel(screen.part({ x: 0, y: 0, width: screen.width, height: 1 }), (by) =>
      this.playback.step(by),
    );
    if (this.notice) drawWarning(screen, this.notice);
  }

  narrate(): Narration {
    if (this.typed) return { status: [], items: [`${this.question} ${this.typed.text}`], focus: 0 };
    const shown = this.playback.projector.narrate();
    const status = [this.notice ?? [], this.standing, shown.status].flat();
    return { ...shown, status };
  }

  private get nouns(): Nouns {
    return this.playback.recording.recorded.nouns;
  }

  private get rounds(): { first: number; last: number } {
    const { recording, last } = this.playback;
    return { first: recording.roundAt(0), last: recording.roundAt(last) };
  }

  private get question(): string {
    const { first, last } = this.rounds;
    return `Go to which ${this.nouns.round}, from ${grouped(first)} to ${grouped(last)}?`;
  }

  private get notice(): string | undefined {
    const { fault } = this.playback;
    return fault && `The recording can't be shown there: ${fault.message}.`;
  }

  /** It leaves out the round while playing, or a screen reader would say nothing else. */
  private get standing(): string {
    const { isPlaying, isAtEnd, round, speed, recording } = this.playback;
    const { nouns, rounds } = this;
    const pace = `Moves a second: ${paceOf(speed)}.`;
    if (isPlaying) return `Playing. ${pace}`;
    if (isAtEnd) return `The end. ${capitalised(resultInWords(recording.header.result, nouns))}.`;
    return `Paused at ${nouns.round} ${grouped(round)} of ${grouped(rounds.last)}. ${pace}`;
  }

  private previousArrival(): number {
    const { index, isPlaying } = this.playback;
    const before = index - (isPlaying ? JUST_ARRIVED : 0);
    return this.view.timeline.arrivals.findLast((arrival) => arrival < before) ?? 0;
  }

  private nextArrival(): number {
    const { index, last } = this.playback;
    return this.view.timeline.arrivals.find((arrival) => arrival > index) ?? last;
  }

  private askForRound(): void {
    const onChange = (text: string) => field.restore(text.replace(/\D/g, ""));
    const field: TextField = new TextField({ maxLength: ROUND_DIGITS, onChange });
    this.typed = field;
    this.playback.isPlaying = false;
  }

  private goToRound(): void {
    const text = this.typed?.text;
    if (text) this.playback.seek(this.view.timeline.indexOfRound(Number(text)));
    this.stopTyping();
  }

  private stopTyping(): void {
    this.typed = undefined;
  }

  private drawQuestion(bar: Surface, field: TextField): void {
    bar.fill(THEME.selection);
    const x = bar.write(MARGIN, 0, `${this.question} `, THEME.text);
    field.draw(bar.part({ x, y: 0, width: ROUND_DIGITS + 1, height: 1 }), true);
  }
}
