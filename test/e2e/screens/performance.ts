/** Takes a tour in the built executable, which must show what the rehearsal did, cell for cell. */
import { expect } from "bun:test";
import { type Game, launch, makeHome } from "../harness.ts";
import type { View, Visit } from "./rehearsal.ts";
import { furnish, type Mode, SIZES, strokesOf, type Tour } from "./tour.ts";

/** Returns all that the game wrote. */
export async function perform(tour: Tour, mode: Mode, visits: Visit[]): Promise<string> {
  const home = makeHome();
  furnish(home, tour, mode);
  const game = await launch({ home, args: tour.args, env: tour.env, ...SIZES[0] });
  await game.until(() => game.emulator.keyFlags !== 0, "held keys");
  for (const { name, keys, views } of visits) {
    // In one write, so that nothing is drawn between the keys, and none is taken for a repeat.
    game.send(strokesOf(keys).join(""));
    for (const [index, view] of views.entries()) {
      if (index > 0) game.resize(view.size.width, view.size.height);
      await arrive(game, name, view);
    }
  }
  await game.kill();
  return game.output;
}

/** A row that ran over the edge, or half of a wide character, would leave the two unlike. */
async function arrive(game: Game, name: string, { rows, size }: View) {
  const wanted = plain(rows.join("\n"));
  try {
    await game.until(() => plain(game.screen) === wanted);
  } catch (error) {
    expect(plain(game.screen), `${name} at ${size.width}x${size.height}`).toBe(wanted);
    throw error;
  }
}

/** A half-block may be sent either way up, or as a blank. */
function plain(screen: string) {
  const rows = screen.replace(/[▀▄]/g, " ").split("\n");
  return rows.map((row) => row.trimEnd()).join("\n");
}
