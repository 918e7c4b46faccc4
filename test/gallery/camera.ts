/** Photographs a game in a real kitty, which is given every byte that the game has written. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Game } from "../e2e/harness.ts";

const FONT = { family: "DejaVu Sans Mono", points: 11 };
/** Long enough for kitty to paint without a graphics card. */
const EXPOSURE_SECONDS = 3;

// Without echo, kitty's answers to the game's questions stay off the screen.
const SHOW_AND_SHOOT = `stty raw -echo; cat "$1"; sleep ${EXPOSURE_SECONDS}
  import -silent -window "$WINDOWID" -strip -define png:compression-level=9 "png24:$2"`;

export async function photograph(game: Game, file: string) {
  const film = join(game.home, "film");
  writeFileSync(film, game.output);
  const { cols, rows } = game.emulator.xterm;
  await game.kill();

  const settings = [
    `font_family=${FONT.family}`,
    `font_size=${FONT.points}`,
    "remember_window_size=no",
    `initial_window_width=${cols}c`,
    `initial_window_height=${rows}c`,
  ].flatMap((setting) => ["-o", setting]);
  const picture = join(game.home, "picture.png");
  const command = ["sh", "-c", SHOW_AND_SHOOT, "sh", film, picture];
  const { stderr } = await Bun.$`kitty --config NONE ${settings} ${command}`.quiet();

  if (!(await Bun.file(picture).exists())) throw new Error(`kitty took no picture:\n${stderr}`);
  await Bun.write(file, Bun.file(picture));
}
