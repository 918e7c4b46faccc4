import { dungeon, layoutFields } from "../../records/dungeon.ts";
import { dungeonOf } from "../../world/dungeon/dungeon.ts";
import { dungeonFrom } from "../../world/dungeon/layout.ts";
import { withoutSecrets } from "../../world/dungeon/secrets.ts";
import type { Dungeon } from "../../world/dungeon/types.ts";
import { UsageError } from "../errors.ts";
import { FIRST_ALONE, type Indices } from "../number-options.ts";
import type { DrawnPart, PartGroups, Source, Style, Text } from "../source.ts";

type DungeonPart = DrawnPart<{ kind: "dungeon"; dungeon: Dungeon }>;

interface DungeonQuery {
  ids: Indices | undefined;
  from: string | undefined;
}

export function dungeonSource({ ids, from }: DungeonQuery): Source<DungeonPart> {
  if (from === undefined) return seededSource(ids ?? FIRST_ALONE);
  if (ids) throw new UsageError("give -n or --from, not both; --from reads every layout it finds");
  return { isSingle: false, parts: () => [], given: partsFrom(from), loadText };
}

function seededSource({ first, last, isRange }: Indices): Source<DungeonPart> {
  return {
    isSingle: !isRange,
    *parts(seed) {
      for (let n = first; n <= last; n++) {
        yield {
          seed,
          n,
          caption: `dungeon ${n} of seed ${seed}`,
          records: ({ isForPlayers }) => [dungeon(seed, n, isForPlayers)],
          subject: () => ({ kind: "dungeon", dungeon: dungeonOf(seed, n) }),
        };
      }
    },
    loadText,
  };
}

async function* partsFrom(from: string): PartGroups<DungeonPart> {
  const { readLayouts, shortNameOf } = await import("./dungeon-input.ts");
  const name = shortNameOf(from);
  let count = 0;
  for await (const group of readLayouts(from)) {
    yield group.map(({ layout, width, line }) => {
      const read = dungeonFrom(layout, width);
      return {
        n: ++count,
        caption: `line ${line} of ${name}`,
        records: ({ isForPlayers }) => [layoutFields(read, isForPlayers)],
        subject: () => ({ kind: "dungeon", dungeon: read }),
      };
    });
  }
}

function seenIn({ isForPlayers }: Style, whole: Dungeon): Dungeon {
  return isForPlayers ? withoutSecrets(whole) : whole;
}

async function loadText(): Promise<Text<DungeonPart>> {
  const { dungeonSheet } = await import("../text/dungeon.ts");
  return ({ subject, caption }, style) =>
    dungeonSheet(seenIn(style, subject().dungeon), caption, style);
}
