import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import { capitalised, grouped } from "../../../core/words.ts";
import { RecordingError } from "../../../store/recordings/format.ts";
import { openRecording } from "../../../store/recordings/open.ts";
import type { Recording } from "../../../store/recordings/recording.ts";
import { ReadingPanel, wrapped } from "../../panels/reading-panel.ts";
import type { Navigator } from "../../scene.ts";
import { shortPath } from "../settings/view.ts";
import { Playback } from "./playback.ts";
import { projectorFor } from "./projectors.ts";
import { ReplayScene } from "./scene.ts";

const PANEL_WIDTH = 64;

interface Showing {
  /** In milliseconds a move. Without it, the setting decides. */
  speed?: number | undefined;
  close(): void;
}

/** Puts the player on the stage, or a panel that says why the file can't be played. */
export function showReplay(navigator: Navigator, path: string): Promise<void> {
  return navigator.load(() => openReplay(navigator, path));
}

async function openReplay(navigator: Navigator, path: string): Promise<void> {
  try {
    const begin = await prepareReplay(await openRecording(path));
    begin(navigator, { close: () => navigator.pop() });
  } catch (error) {
    if (!(error instanceof RecordingError)) throw error;
    const text = `${capitalised(error.message.replace(path, () => shortPath(path)))}.`;
    const lines = wrapped([[span(text, THEME.text)]], PANEL_WIDTH);
    const reading = { title: "Recording", lines, words: [text], width: PANEL_WIDTH };
    navigator.push(new ReadingPanel(navigator, reading));
  }
}

/** Loads the game's art, and gives what then puts the player on a stage. */
export async function prepareReplay(
  recording: Recording,
): Promise<(navigator: Navigator, showing: Showing) => void> {
  const project = await projectorFor(recording);
  return (navigator, { speed, close }) => {
    const { settings } = navigator;
    const playback = new Playback(recording, project, settings, speed ?? settings.replaySpeed);
    // A screen reader has the whole first screen to get through.
    if (settings.screenReader) playback.isPlaying = false;
    navigator.push(new ReplayScene(playback, close));
    if (!recording.header.isWhole && recording.roundAt(0) > 1) {
      const { round } = recording.recorded.nouns;
      const start = `This recording begins at ${round} ${grouped(recording.roundAt(0))}`;
      navigator.warn(`${start}, as the rules or the save changed in mid-game.`);
    }
  };
}
