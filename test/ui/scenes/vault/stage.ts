import { lineText } from "../../../../src/core/spans.ts";
import { Surface } from "../../../../src/core/surface.ts";
import { DEFAULT_SETTINGS } from "../../../../src/store/settings/settings.ts";
import { VaultScene } from "../../../../src/ui/scenes/vault/scene.ts";
import { Stage } from "../../../../src/ui/stage.ts";

/** A game on a real stage. Trips arrive at once, unless `settings` say otherwise. */
export function staged({ state, play }, settings = {}) {
  const stage = new Stage({ ...DEFAULT_SETTINGS, reducedMotion: true, ...settings });
  const [calls, messages] = [[], []];
  const ways = { quit: () => calls.push("quit"), end: () => calls.push("end") };
  stage.push(new VaultScene(stage, { state, play, messages, ...ways }));
  const draw = (width = 80, height = 24) => {
    const screen = Surface.blank(width, height);
    stage.draw(screen);
    return screen;
  };
  const send = (name, isRepeat) => {
    const text = name.length === 1 ? name : "";
    stage.press({ type: "key", name, code: name, text, phase: "press" }, isRepeat);
  };
  return {
    stage,
    calls,
    draw,
    screen: (...size) =>
      draw(...size)
        .rows()
        .join("\n"),
    said: () => messages.map(({ line }) => lineText(line)).join(" "),
    press(...keys) {
      for (const key of keys) send(key, false);
    },
    hold(key, times) {
      for (let time = 0; time < times; time++) send(key, time > 0);
    },
    settle() {
      while (stage.isMoving()) stage.tick();
    },
    /** Clicks so many columns to the right of your `@`. */
    click(columns) {
      const rows = draw().rows();
      const y = rows.findIndex((row) => row.includes("@"));
      stage.point({ type: "mouse", gesture: "click", x: rows[y].indexOf("@") + columns, y });
    },
  };
}
