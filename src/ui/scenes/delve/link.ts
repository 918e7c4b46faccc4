/** Driving a hired frame: its game's own scene, with the character's save behind it. */
import { drive, resultFor, stateOf } from "../../../game/delves/frame.ts";
import { UNDERGROUND } from "../../../game/delves/games.ts";
import { type Frame, linkedFrame, type PartsOf } from "../../../game/delves/state.ts";
import type { Message } from "../../../game/turns/messages.ts";
import { Recorder } from "../../../store/recordings/recorder.ts";
import { fileFrame } from "../../../store/scores/frames.ts";
import type { DelveGame } from "../../../world/delves/sites.ts";
import type { Journey } from "../../journey.ts";
import type { Navigator, Scene } from "../../scene.ts";
import { fateOf } from "../../words/delves.ts";
import { MineScene } from "../mines/scene.ts";
import { VaultScene } from "../vault/scene.ts";
import { SumsPanel } from "./panel.ts";
import { reckoningRows } from "./sums.ts";

/** The most milliseconds that a command spends on the recording, should that have fallen behind. */
const RECORDING_SLICE = 3;

const SCENES: {
  [Game in DelveGame]: new (
    navigator: Navigator,
    link: Link<Game>,
  ) => Scene;
} = { mines: MineScene, vault: VaultScene };

export function sceneThrough<Game extends DelveGame>(journey: Journey, frame: Frame<Game>): Scene {
  return new SCENES[frame.game](journey.navigator, new Link(journey, frame));
}

/** Gives up a frame that was left standing, without going down to it. */
export function giveUpFrame(journey: Journey): void {
  journey.perform({ type: "giveUpFrame" });
  const frame = linkedFrame(journey.session.voyage.delves);
  if (frame) new Link(journey, frame).end();
}

/**
 * A game ends in steps that can each be done twice: it is saved, scored, recorded, and only then paid
 * for and removed. A save from between them opens on the ending, and goes through the rest.
 */
class Link<Game extends DelveGame> {
  /** What `quit` is called on the game's menu. */
  readonly leaving = "Leave the frame standing";
  private readonly recorder: Recorder<PartsOf[Game]>;

  constructor(
    private readonly journey: Journey,
    private readonly frame: Frame<Game>,
  ) {
    this.recorder = new Recorder(UNDERGROUND[frame.game].rules, frame.tape, this.state);
  }

  get state(): PartsOf[Game]["state"] {
    return stateOf(this.frame);
  }

  get messages(): Message[] {
    return this.frame.messages;
  }

  /** An ending is on the disk, and in the kept copy, before it is on the screen. */
  play(command: PartsOf[Game]["command"]): PartsOf[Game]["event"][] {
    const events = drive(this.frame, command);
    if (this.journey.navigator.settings.record) this.recorder.workFor(RECORDING_SLICE);
    if (resultFor(this.frame)) this.seal();
    else this.journey.session.touch();
    return events;
  }

  quit(): void {
    if (resultFor(this.frame)) this.end();
    else this.drop();
  }

  end(): void {
    const notices = this.seal();
    if (this.journey.navigator.settings.record) notices.push(...fileFrame(this.frame, "record"));
    this.drop();
    if (notices.length > 0) this.journey.navigator.warn(notices.join(" "));
  }

  /** Returns what could not be kept. */
  private seal(): string[] {
    this.journey.session.save({ isFinal: true });
    return fileFrame(this.frame, "score");
  }

  private drop(): void {
    const { journey } = this;
    const { navigator, session } = journey;
    const events = journey.perform({ type: "dropLink" });
    session.save({ isFinal: true });
    const reckoning = events.find((event) => event.type === "droppedLink");
    if (!reckoning || (reckoning.days === 0 && reckoning.result?.ending !== "won")) return;
    const rows = [{ prose: fateOf(reckoning) }, ...reckoningRows(reckoning)];
    navigator.push(new SumsPanel(navigator, "The reckoning", rows, [{ label: "Go on" }]));
  }
}
