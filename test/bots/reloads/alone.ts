/** The games that need no character, each beside a twin that is put down and taken up again. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "valibot";
import { DOOM, DOWNFALL } from "../../../src/content/packs/packs.ts";
import { Dice } from "../../../src/core/dice.ts";
import { beginCrawl } from "../../../src/game/crawl/begin.ts";
import { play } from "../../../src/game/crawl/play.ts";
import { startingGear } from "../../../src/game/items/gear.ts";
import { MINE_KEEPING } from "../../../src/store/runs/mines.ts";
import { Runs } from "../../../src/store/runs/runs.ts";
import { VAULT_KEEPING } from "../../../src/store/runs/vault.ts";
import { setupOf } from "../../../src/store/runs/vault-setup.ts";
import { crawlSchema } from "../../../src/store/schema/crawl.ts";
import { Unknowns } from "../../../src/store/schema/unknowns.ts";
import { seededRuin } from "../../../src/ui/alone/dungeon.ts";
import { mineOf, USUAL_MINE_SIZE } from "../../../src/world/mine/mine.ts";
import { firstAttempt } from "../miner.ts";
import { dutiful } from "../salvager.ts";
import { playSome } from "./players.ts";
import { assertSame, type Tally } from "./tally.ts";

const vaultOf = (pack) => (seed) => setupOf(pack, { type: "seeded", seed }, "Rodney");

const GAMES = {
  mines: {
    keeping: MINE_KEEPING,
    setUp: (seed) => firstAttempt(mineOf(`Soak ${seed}`, USUAL_MINE_SIZE), Number(seed)),
  },
  doom: { keeping: VAULT_KEEPING, setUp: vaultOf(DOOM) },
  downfall: { keeping: VAULT_KEEPING, setUp: vaultOf(DOWNFALL) },
};

/** The twin lives in a real file, and is closed and opened as the game does it. */
export function playAlone(seed: string, kind: keyof typeof GAMES, most: number, tally: Tally) {
  const { keeping, setUp } = GAMES[kind];
  const { rules } = keeping;
  const setup = setUp(seed);
  const state = rules.begin(structuredClone(setup));
  const folder = mkdtempSync(join(tmpdir(), "orrery-"));
  const slot = keeping.slotOf?.(setup) ?? keeping.venueOf(state);
  const open = () => new Runs(keeping, { XDG_DATA_HOME: folder }).open(slot, () => setup);
  let twin = open();
  const send = (command) => {
    const events = rules.play(state, command);
    assertSame(twin.play(structuredClone(command), false), events, "the events");
    if (twin.isOver || !tally.isDue(kind)) return events;
    twin.write();
    twin.close();
    twin = open();
    assertSame(twin.state, state, "the games");
    return events;
  };
  try {
    playSome(kind, { send, look: () => rules.viewOf(state), seed, most });
    assertSame(twin.state, state, "the games");
  } finally {
    twin.close();
    rmSync(folder, { recursive: true });
  }
}

/** The game never saves a ruin that is played alone, so this twin goes through a save's schema. */
export function delveAlone(seed: string, most: number, tally: Tally) {
  const { ruin, dice } = seededRuin(seed, 1, 1);
  const crawl = beginCrawl(ruin, { gear: startingGear(), lore: {} }, Dice.resume(dice));
  let twin = structuredClone(crawl);
  for (let left = most; left > 0; left--) {
    const command = dutiful(crawl);
    const events = play(crawl, command);
    assertSame(play(twin, structuredClone(command)), events, "the events");
    if (events.some(({ type }) => type === "ended")) break;
    if (!tally.isDue("ruin alone")) continue;
    twin = parse(crawlSchema(new Unknowns()), JSON.parse(JSON.stringify(twin)));
    assertSame(twin, crawl, "the ruins");
  }
  assertSame(twin, crawl, "the ruins");
}
