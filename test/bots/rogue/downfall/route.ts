/** Which way the bot means to leave a level, and the map that it keeps where the hero can't. */
import { UNCHARTED } from "../../../../src/content/vault/terrain.ts";
import { samePoint } from "../../../../src/core/geometry.ts";

const SPINE = ["town", "Dungeon"];

/** Down the dungeon; and into each side branch that is `wanted`, to its end and out again. */
export function exitsOf({ stairs, branch }, isWanted) {
  const isSideways = (stair) => stair.branch !== null && !SPINE.includes(stair.branch);
  if (!SPINE.includes(branch)) {
    const isGoingDown = isWanted(branch);
    return stairs.filter((stair) =>
      isGoingDown ? stair.leadsDown && !stair.isPortal : stair.leadsUp || stair.isPortal,
    );
  }
  const sideways = stairs.filter((stair) => isSideways(stair) && isWanted(stair.branch));
  if (sideways.length > 0) return sideways;
  return stairs.filter((stair) => stair.leadsDown && !isSideways(stair));
}

export function isSideBranch({ branch }) {
  return !SPINE.includes(branch);
}

/** The view, with what earlier views of the level showed: a player's map on paper. */
export function withSketch(view, sketch) {
  if (view.isMapped) return view;
  if (sketch?.branch !== view.branch || sketch.depth !== view.depth)
    return { ...view, isMapped: true };
  const rows = view.rows.map((row, y) =>
    row.replace(/\?+/g, (gap, x) => sketch.rows[y].slice(x, x + gap.length)),
  );
  const isForgotten = ({ x, y }) => view.rows[y][x] === UNCHARTED;
  const stairs = sketch.stairs.filter((old) => !view.stairs.some((stair) => samePoint(stair, old)));
  return {
    ...view,
    isMapped: true,
    rows,
    stairs: [...view.stairs, ...stairs],
    things: [...view.things, ...sketch.things.filter(isForgotten)],
  };
}
