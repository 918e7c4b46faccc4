import { afterAll, afterEach, expect, test } from "bun:test";
import { openFolder } from "../../../src/cli/pack/opening.ts";
import { openRecording } from "../../../src/store/recordings/open.ts";
import { verify } from "../../../src/store/recordings/verify.ts";
import { AT_RANDOM, slotFor } from "../../../src/store/runs/vault-setup.ts";
import { LARGEST_FILE } from "../../../src/world/pack/read.ts";
import { RAT, small } from "../../world/pack/small-pack.ts";
import { finish, removeHomes } from "../runs/homes.ts";
import { raider } from "../runs/vaults.ts";
import { scratchFolders } from "./folders.ts";

afterEach(removeHomes);
const folderOf = scratchFolders(afterAll);

/** JSON would take six bytes for each byte of this comment. */
const padded = (text) => `${text}(${"\x01".repeat(LARGEST_FILE - text.length - 2)})`;

test("a pack of the largest size is saved, resumed, recorded and verified", async () => {
  const sayings = `says "${"la ".repeat(66)}"\n`.repeat(100);
  const traps = Array.from({ length: 200 }, (_, n) => `trap t${n} does mystery\n${sayings}`);
  const { files } = small({ cre: RAT, lvl: `branch d\n${traps.join("")}` });
  const largest = Object.entries(files).map(([name, text]) => [name, padded(text)]);
  const { pack } = openFolder(folderOf(Object.fromEntries(largest)));
  const { runs, open } = raider();
  const slot = slotFor(pack, AT_RANDOM);
  const begun = open(slot, { pack });
  begun.play({ type: "search" }, true);
  begun.write();
  begun.close();
  const resumed = finish(open(slot));
  expect([resumed.state.turn, resumed.notices]).toEqual([1, []]);
  const recording = await openRecording(runs.boards.recordingPath(resumed));
  expect(verify(recording).verdict).toBe("confirmed");
}, 60_000);
