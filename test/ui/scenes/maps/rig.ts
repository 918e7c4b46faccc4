import { Surface } from "../../../../src/core/surface.ts";
import { arrive } from "../../../../src/game/flight/arrival.ts";
import { playVoyage } from "../../../../src/game/voyage/play.ts";
import { surroundingsOf } from "../../../../src/game/voyage/surroundings.ts";
import { newVoyage } from "../../../../src/game/voyage/voyage.ts";
import { targetAt } from "../../../../src/ui/pointer.ts";
import { Stage } from "../../../../src/ui/stage.ts";
import { MessageStrip } from "../../../../src/ui/widgets/message-strip.ts";
import { systemOf } from "../../../../src/world/space/system.ts";
import { backdrop } from "../../backdrop.ts";

/** Someone at the helm: over their people's seat, or at the edge of another system. */
export function pilot(seed, { system, fuel = 4, visited = [], ...rest } = {}) {
  const voyage = { ...newVoyage(seed, { name: "Wren", people: "drift", ship: "Heron" }), ...rest };
  const there = system ? { system, place: systemOf(seed, system).edge } : {};
  const times = { departed: voyage.day, arrived: voyage.day };
  Object.assign(voyage.whereabouts, there, times, { isLanded: false, post: { at: "helm" } });
  voyage.visited = [...new Set([...voyage.visited, ...visited, voyage.whereabouts.system])];
  voyage.ship.fuel = fuel;
  voyage.flight = arrive(surroundingsOf(voyage).locale, [], voyage.day);
  return voyage;
}

/** A map over a scene called FLIGHT. */
export function open(openMap, voyage, { width = 120, height = 40 } = {}) {
  const stage = new Stage();
  const commands = [];
  const perform = (command) => {
    commands.push(command);
    return playVoyage(voyage, command);
  };
  stage.push(backdrop("TITLE"));
  stage.push(backdrop("FLIGHT"));
  const session = { voyage, touch() {} };
  const messages = new MessageStrip(voyage.messages);
  openMap({ navigator: stage, session, messages, guide: { stepOver() {} }, perform });

  function rows() {
    const screen = Surface.blank(width, height);
    stage.draw(screen);
    return screen.rows().map((row) => row.replaceAll("\u00a0", " "));
  }

  const send = (name, isRepeat) =>
    stage.press({ type: "key", name, code: name, text: "", phase: "press" }, isRepeat);
  /** Where some text is on the screen. */
  function find(text) {
    const y = rows().findIndex((row) => row.includes(text));
    if (y < 0) throw new Error(`no "${text}" in\n${rows().join("\n")}`);
    return { x: rows()[y].indexOf(text), y };
  }

  function point(gesture, cell, ...rest) {
    const screen = Surface.blank(width, height);
    stage.draw(screen);
    const found = targetAt(screen, typeof cell === "string" ? find(cell) : cell, gesture);
    found?.target[gesture](...(rest.length > 0 ? rest : [found.at]));
  }

  return {
    stage,
    find,
    click: (cell) => point("click", cell),
    hover: (cell) => point("hover", cell),
    wheel: (cell, by) => point("wheel", cell, by),
    narration: () => stage.scenes.at(-1).narrate(),
    type(text) {
      for (const key of text) stage.press({ type: "key", name: key, text: key }, false);
    },
    commands,
    rows,
    screen: () => rows().join("\n"),
    /** The words in some columns, run together as they would be read. */
    prose: (from, to) =>
      rows()
        .slice(0, -1)
        .map((row) => row.slice(from, to))
        .join(" ")
        .replace(/ +/g, " "),
    hints: () => rows().at(-1),
    isOpen: () => rows()[0] !== "FLIGHT",
    repeat: (key) => send(key, true),
    press(...keys) {
      for (const key of keys) send(key, false);
    },
  };
}
