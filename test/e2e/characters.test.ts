import { afterEach, describe, expect, test } from "bun:test";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { theShip } from "../../src/ui/words/characters.ts";
import { beginner, saveAll, savesIn, veteran } from "./careers.ts";
import { allowForBusyMachines, cleanUp, launch, makeHome } from "./harness.ts";

allowForBusyMachines();
afterEach(cleanUp);

const SMALL = { width: 80, height: 24 };
const BRAILLE = /[\u2801-\u28ff]/;
const ABOARD = /Lockers +\d/;
const IN_A_WRECK = /Turn \d/;

function homeWith(...voyages) {
  const home = makeHome();
  return { home, files: saveAll(home, ...voyages) };
}

function savedIn(home) {
  const files = readdirSync(savesIn(home)).filter((name) => name.endsWith(".json"));
  return files.map((name) => readFileSync(join(savesIn(home), name), "utf8"));
}

/** Presses keys, then waits for some text. */
async function go(game, keys: string, text: string | RegExp) {
  game.press(...keys.split(" "));
  await game.waitFor(text);
}

describe("the title", () => {
  test("turns its orrery, at a modest cost in bytes, until esc", async () => {
    const game = await launch();
    await game.waitFor("held keys: yes");
    const [first, frames, bytes] = [game.screen, game.frameCount, Buffer.byteLength(game.output)];
    await game.until(() => game.frameCount >= frames + 15);
    expect(first).toMatch(BRAILLE);
    expect(game.screen).not.toBe(first);
    const perFrame = (Buffer.byteLength(game.output) - bytes) / (game.frameCount - frames);
    expect(perFrame).toBeLessThan(8000);
    game.press("esc");
    expect(await game.exited()).toBe(0);
    expect(existsSync(savesIn(game.home))).toBe(false);
  });

  test("fits all its keys in the smallest window, and says when keys can't be held", async () => {
    const game = await launch({ ...homeWith(beginner("Ada")), ...SMALL, kitty: false });
    await game.waitFor("held keys: no");
    expect(game.screen).toMatch(/n new +l list +c sheet +m manual +s settings +esc quit/);
  });

  test("carries on as whoever played last, where they were", async () => {
    const game = await launch(homeWith(beginner("Ada"), beginner("Bo", { ship: "The Auk" })));
    await game.waitFor("Bo of the Drift");
    expect(game.screen).toContain("Day 0, landed on");
    await go(game, "enter", /THE AUK/);
  });

  test("d makes a character and boards, and enter comes back to the wreck", async () => {
    const game = await launch();
    await go(game, "d", "NEW CHARACTER");
    await go(game, "enter", IN_A_WRECK);
    await game.quit();

    const again = await launch({ home: game.home });
    const { name } = JSON.parse(savedIn(game.home)[0]).crawl.wreck;
    await again.waitFor(`in the wreck of ${theShip(name)}`);
    await go(again, "enter", IN_A_WRECK);
  });
});

describe("a new character", () => {
  test("starts from the lines as they stand, in the universe asked for", async () => {
    const game = await launch({ args: ["--seed", "18446744073709551615"] });
    await game.waitFor(/Universe +18446744073709551615/);
    game.type("Ada\u0301 星");
    await go(game, "tab h", "HIGH HOUSE");
    game.press("down");
    game.paste("../Heron\x07");
    await go(game, "enter", "The ../Heron is yours");
    const [save] = savedIn(game.home);
    expect(JSON.parse(save).seed).toBe("18446744073709551615");
    expect(save).toContain("Ada\u0301 星");
    expect(save).toContain("high-house");
  });

  test("says what is wrong and keeps every line; esc makes nobody", async () => {
    const game = await launch(SMALL);
    await go(game, "enter A d a up - 1 up enter", "out of range");
    expect(game.screen).toMatch(/Name +Ada/);
    await go(game, "esc", "make a character");
    expect(existsSync(savesIn(game.home))).toBe(false);
  });
});

describe("the list", () => {
  test("scrolls through a hundred characters, and plays one", async () => {
    const crowd = Array.from({ length: 100 }, (_, index) => beginner(`Hand ${index}.`));
    const game = await launch({ ...homeWith(...crowd), ...SMALL });
    await go(game, "l", "▸ Hand 99.");
    await go(game, "end up", "▸ Hand 1.");
    await go(game, "enter", ABOARD);
    await go(game, "esc Q", "Hand 1. of the Drift");
  });

  test("deletes only after a yes, even whoever is being played", async () => {
    const { home, files } = homeWith(beginner("Ada"), beginner("Bo"));
    const game = await launch({ home });
    await go(game, "enter esc Q l d", "▸ No, keep it");
    await go(game, "enter", "d delete");
    expect(files.map(existsSync)).toEqual([true, true]);
    await go(game, "d down enter esc", "Ada of the Drift");
    game.press("esc");
    await game.exited();
    expect(files.map(existsSync)).toEqual([true, false]);
  });

  test("keeps the other columns beside the widest names", async () => {
    const wide = "星".repeat(40);
    const game = await launch({ ...homeWith(beginner(wide, { ship: wide })), ...SMALL });
    await go(game, "l", /… +Drift +just now/);
    expect(game.screen).toMatch(/… +Day 0, landed on/);
    await go(game, "esc c", /Kills +0/);
  });
});

describe("the character sheet", () => {
  test("tells a long career in words, in the smallest window", async () => {
    const game = await launch({ ...homeWith(veteran("Ada")), ...SMALL });
    await go(game, "c", /Credits +18,400/);
    expect(game.screen).toMatch(/Day +214/);
    expect(game.screen).toContain("1312");
    expect(game.screen).toMatch(/Melee +\) cutting torch/);
    await go(game, "pagedown pagedown pagedown", "Weak to");
    await go(game, "end", "Day 0.");
    expect(game.screen).toContain("killed by a bilge-hound");
    await go(game, "home", "BIRTH SIGN");
  });

  test("renames the ship, but not to nothing", async () => {
    const game = await launch(homeWith(beginner("Ada")));
    await go(game, "c r ctrl+u enter", "Your ship needs a name");
    await go(game, `${"x ".repeat(40)}x`, "room for 40 characters");
    await go(game, "ctrl+u A u k enter", /SHIP.*\n +Auk/);
    await game.until(() => savedIn(game.home)[0].includes('"Auk"'));
  });
});

describe("trouble with saves", () => {
  test("a character is locked by playing, not by the title, and freed by switching", async () => {
    const { home } = homeWith(beginner("Ada"), beginner("Bo"));
    const idle = await launch({ home });
    const playing = await launch({ home });
    await go(playing, "enter", ABOARD);
    await go(idle, "enter", "Open in another window");
    await go(playing, "esc Q l down enter esc Q", "Ada of the Drift");
    await go(idle, "enter", ABOARD);
    await go(idle, "esc Q", "Bo of the Drift");
  });

  test("a damaged save's notice comes before play", async () => {
    const { home, files } = homeWith(beginner("Ada"));
    writeFileSync(files[0], readFileSync(files[0], "utf8").slice(0, 200));
    const game = await launch({ home });
    await go(game, "enter", "was damaged");
    await go(game, "enter", ABOARD);
  });

  test("files that can't be played are named, and left alone", async () => {
    const { home, files } = homeWith(beginner("Ada"), beginner("Bo"));
    const newer = JSON.stringify({ ...JSON.parse(readFileSync(files[1], "utf8")), version: 99 });
    writeFileSync(files[1], newer);
    const later = new Date(Date.now() + 1000);
    utimesSync(files[1], later, later);
    const game = await launch({ home });
    await game.waitFor(/The latest save can't be played: bo.*newer Orrery/i);
    await go(game, "l down d", "won't delete");
    expect(readFileSync(files[1], "utf8")).toBe(newer);
  });

  test("play goes on when nothing can be written, and the exit says so", async () => {
    const home = makeHome();
    mkdirSync(dirname(savesIn(home)), { recursive: true });
    writeFileSync(savesIn(home), "a file in the folder's place");
    const game = await launch({ home });
    await go(game, "n enter", "You can play on");
    await go(game, "c", "ON YOU");
    expect(game.screen).not.toContain("You can play on");
    await game.quit();
    expect(game.screen).toContain("orrery: Can't save");
  });
});
