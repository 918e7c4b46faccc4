import { Surface } from "../../../../src/core/surface.ts";
import { handleItems } from "../../../../src/game/items/handling.ts";
import { changeSort } from "../../../../src/game/items/sorting.ts";
import { InventoryPanel } from "../../../../src/ui/panels/inventory/panel.ts";
import { Stage } from "../../../../src/ui/stage.ts";
import { describeItemEvent } from "../../../../src/ui/words/items.ts";
import { backdrop } from "../../backdrop.ts";
import { mouseOn } from "../../pointing.ts";

const SLOW = ["ready", "wear", "takeOff", "eat", "patch"];

/** The inventory over a scene called WRECK. Things take turns if there is a floor. */
export function open(holdings, size) {
  const commands = [];
  const place = {
    holdings: () => holdings,
    sort: { by: "name", isReversed: false },
    resort: (command) => changeSort(place.sort, command),
    takesTurns: holdings.floor !== undefined,
    perform(command, close) {
      commands.push(command);
      const events = handleItems(holdings, command);
      const isDone = events.every(({ type }) => type !== "itemRefused");
      if (place.takesTurns && isDone && SLOW.includes(command.type)) close();
      return events.map(describeItemEvent);
    },
  };
  const panel = drive((stage) => stage.push(new InventoryPanel(stage, place)), size);
  return { ...holdings, commands, sort: place.sort, ...panel };
}

/** The keys and the screen of whatever `push` opens. */
export function drive(push, { width = 120, height = 40 } = {}) {
  const stage = new Stage();
  stage.push(backdrop("TITLE"));
  stage.push(backdrop("WRECK"));
  push(stage);

  function rows() {
    const screen = Surface.blank(width, height);
    stage.draw(screen);
    return screen.rows();
  }

  function send(name, isRepeat) {
    const text = name.length === 1 ? name : "";
    stage.press({ type: "key", name, code: name, text, phase: "press" }, isRepeat);
  }

  rows();
  return {
    ...mouseOn(stage, { width, height }),
    stage,
    rows,
    screen: () => rows().join("\n"),
    hints: () => rows().at(-1).trim().split(/ {2,}/),
    /** The name on the row that is picked out. */
    picked: () =>
      rows()
        .join("\n")
        .match(/▌. (.+?) +[\d~]/)?.[1],
    isOpen: () => rows()[0] !== "WRECK",
    press(...keys) {
      for (const key of keys) send(key, false);
    },
    type(text) {
      this.press(...text);
    },
    hold(key, repeats) {
      for (let count = 0; count <= repeats; count++) send(key, count > 0);
    },
  };
}
