import { Surface } from "../../../src/core/surface.ts";
import { DEFAULT_SETTINGS } from "../../../src/store/settings/settings.ts";
import { Router } from "../../../src/ui/router.ts";
import { Stage } from "../../../src/ui/stage.ts";

/** A voyage on a real stage, without a terminal or a save. Trips arrive at once, unless told not to. */
export function onFoot(voyage, { width = 120, height = 40, ...settings } = {}) {
  const quiet = { firstSteps: false, hints: false, reducedMotion: true };
  const stage = new Stage({ ...DEFAULT_SETTINGS, ...quiet, ...settings });
  const session = { voyage, touch() {}, save() {}, saveSoon() {}, watch() {} };
  stage.push({ title: "Title", keys: {}, act() {}, draw() {} });
  new Router(stage, session, { heldKeys: () => true }).carryOn();

  function rows() {
    const screen = Surface.blank(width, height);
    stage.draw(screen);
    return screen.rows().map((row) => row.replaceAll("\u00a0", " "));
  }

  function point(gesture, cell) {
    rows();
    stage.point({ type: "mouse", gesture, ...cell });
  }

  function find(text) {
    const y = rows().findIndex((row) => row.includes(text));
    return { x: rows()[y].indexOf(text), y };
  }

  /** Where a cell of the map is on the screen, going by where you are. */
  function spotOf(cell) {
    const you = voyage.crawl?.player ?? voyage.whereabouts.post;
    const { x, y } = find("@");
    return { x: x + cell.x - you.x, y: y + cell.y - you.y };
  }

  const top = () => stage.scenes.at(-1);
  return {
    stage,
    rows,
    find,
    point,
    screen: () => rows().join("\n"),
    title: () => top().title,
    narration: () => top().narrate(),
    hover: (cell) => point("move", spotOf(cell)),
    click: (cell) => point("click", spotOf(cell)),
    press(...keys) {
      for (const name of keys)
        stage.press({ type: "key", name, code: name, text: "", phase: "press" }, false);
    },
  };
}
