import { THEME } from "../../../art/theme.ts";
import { span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { grouped } from "../../../core/words.ts";
import { offerPointer } from "../../pointer.ts";
import type { Playback } from "./playback.ts";
import { Timeline } from "./timeline.ts";
import { paceOf } from "./words.ts";

const BUTTON_WIDTH = 11;
const PACE_WIDTH = 7;
const GAP = 2;

/** A recording's picture: the game, over a bar with its timeline. The player and casts share it. */
export class ReelView {
  readonly timeline: Timeline;

  constructor(private readonly playback: Playback) {
    const { glances, header } = playback.recording;
    this.timeline = new Timeline(glances, header.result.ending);
  }

  draw(screen: Surface): void {
    this.drawBar(this.drawGame(screen));
  }

  /** Returns the row that is left for the bar. */
  drawGame(screen: Surface): Surface {
    const { width, height } = screen;
    this.playback.projector.draw(screen.part({ x: 0, y: 0, width, height: height - 1 }));
    return screen.part({ x: 0, y: height - 1, width, height: 1 });
  }

  private drawBar(bar: Surface): void {
    const part = (x: number, cells: number) => bar.part({ x, y: 0, width: cells, height: 1 });
    bar.fill(THEME.sheet);

    const { recording, round, last, speed } = this.playback;
    const total = grouped(recording.roundAt(last));
    const counter = [
      span(grouped(round).padStart(total.length), THEME.bright),
      span(` of ${total}`, THEME.label),
    ];
    const counterWidth = 2 * total.length + " of ".length;
    const paceX = bar.width - GAP - PACE_WIDTH;
    const counterX = paceX - counterWidth;

    this.drawButton(part(GAP, BUTTON_WIDTH));
    this.drawTimeline(part(GAP + BUTTON_WIDTH, counterX - BUTTON_WIDTH - 2 * GAP));
    bar.writeLine(counterX, 0, counter);
    offerPointer(part(counterX, counterWidth), { action: "round" });
    bar.write(paceX, 0, `${paceOf(speed)}/s`.padStart(PACE_WIDTH), THEME.text);
    offerPointer(part(paceX, PACE_WIDTH), {
      action: "faster",
      wheel: (by) => this.playback.changeSpeed(by > 0 ? "slower" : "faster"),
    });
  }

  private drawButton(button: Surface): void {
    const { isPlaying, isAtEnd } = this.playback;
    if (isPlaying) button.write(0, 0, "► Playing", THEME.good);
    else button.write(0, 0, isAtEnd ? "■ The end" : "║ Paused", THEME.key);
    offerPointer(button, { action: "pause" });
  }

  private drawTimeline(row: Surface): void {
    this.timeline.draw(row, this.playback.index);
    offerPointer(row, { click: ({ x }) => this.playback.seek(this.timeline.indexAt(x)) });
  }
}
