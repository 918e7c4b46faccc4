import { Surface } from "../../src/core/surface.ts";

/** The mouse, for a stage. Each gesture is made at a cell, or at some text of a fresh picture. */
export function mouseOn(stage, { width, height }) {
  const make = (gesture) => (where) => {
    const screen = Surface.blank(width, height);
    stage.draw(screen);
    const rows = screen.rows();
    const y = typeof where === "string" ? rows.findIndex((row) => row.includes(where)) : where.y;
    if (y < 0) throw new Error(`"${where}" isn't on the screen:\n${rows.join("\n")}`);
    return stage.point({ type: "mouse", gesture, x: where.x ?? rows[y].indexOf(where), y });
  };
  return {
    click: make("click"),
    rightClick: make("rightClick"),
    hover: make("move"),
    wheelUp: make("wheelUp"),
    wheelDown: make("wheelDown"),
  };
}
