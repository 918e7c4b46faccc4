/** A program: plays the character in a home, has a key throw half-way through a change, and saves. */
import { startWithoutTerminal } from "../e2e/screens/understudy.ts";

const ENTER = { type: "key", name: "enter", code: "enter", text: "", phase: "press" } as const;

const { stage, save } = await startWithoutTerminal(process.argv[2], {});
stage.press(ENTER, false);
const scene = stage.scenes.at(-1);
scene.catchKey = () => {
  const { gear, lockers } = scene.journey.session.voyage;
  lockers.push({ ...structuredClone(gear.stacks.at(-1)), isEquipped: false });
  throw new Error("a bug, before the thing has left the pack");
};
try {
  stage.press(ENTER, false);
} catch {
  console.log(save());
}
