import { sumOf } from "../../src/core/numbers.ts";
import type { Cells } from "../../src/core/surface.ts";
import { Frames } from "../../src/terminal/frames.ts";
import { type Finding, race } from "./bench.ts";
import { beginFlyby, FRAMES, SCREEN } from "./flyby.ts";
import { Peer } from "./screen-buffer.ts";

const LEVEL = 0;
const SLANTING = Math.PI / 4;

export function benchFlight(): Finding[] {
  const pictures = record(LEVEL);
  const converter = new Peer(SCREEN);
  const converted = pictures.map((picture) => converter.converted(picture));
  const times = race({
    encoding() {
      const frames = new Frames("24-bit");
      return () => {
        for (const picture of pictures) frames.encode(picture);
      };
    },
    peerDrawing() {
      const peer = new Peer(SCREEN);
      return () => {
        for (const picture of converted) peer.draw(picture);
      };
    },
    wholeFrame() {
      const [frames, nextFrame] = [new Frames("24-bit"), beginFlyby(LEVEL)];
      return () => {
        for (let frame = 0; frame < FRAMES; frame++) frames.encode(nextFrame());
      };
    },
    peerFillingAndDrawing() {
      const peer = new Peer(SCREEN);
      return () => {
        for (const picture of pictures) {
          peer.fill(picture);
          peer.draw();
        }
      };
    },
  });

  return [
    {
      ...compared("Finding and encoding changes", times.encoding, times.peerDrawing, "draw"),
      target: { atLeast: 8 },
    },
    {
      ...compared("A whole frame", times.wholeFrame, times.peerFillingAndDrawing, "fill and draw"),
      target: { atLeast: 4 },
    },
    { ...sized("Mean frame, flying level", pictures), target: { atMost: 12 } },
    sized("Mean frame, at 45°", record(SLANTING)),
  ];
}

function record(heading: number): Cells[] {
  const nextFrame = beginFlyby(heading);
  return Array.from({ length: FRAMES }, () => structuredClone(nextFrame()));
}

function compared(what: string, ours: number, theirs: number, work: string): Finding {
  const each = (total: number) => `${(total / FRAMES).toFixed(2)} ms`;
  const detail = `${each(ours)}; ScreenBufferHD's ${work}, ${each(theirs)}`;
  return { what, value: theirs / ours, unit: "times as fast", detail };
}

/** The mean includes the first frame, which is a whole one. */
function sized(what: string, pictures: Cells[]): Finding {
  const frames = new Frames("24-bit");
  const sizes = pictures.map((picture) => frames.encode(picture).length / 1000);
  const detail = `the first ${sizes[0]?.toFixed(1)} KB; the largest after it ${Math.max(...sizes.slice(1)).toFixed(1)} KB`;
  return { what, value: sumOf(sizes, (size) => size) / sizes.length, unit: "KB", detail };
}
