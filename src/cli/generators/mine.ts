import type { Size } from "../../core/geometry.ts";
import { mineFloor } from "../../records/mine.ts";
import { floorOf } from "../../world/mine/floor.ts";
import { mineOf, sizeText } from "../../world/mine/mine.ts";
import { chosenMineName } from "../../world/mine/names.ts";
import type { Mine, MineFloor } from "../../world/mine/types.ts";
import { isTerminal } from "../output/descriptors.ts";
import { tell } from "../output.ts";
import type { DrawnPart, Source, Text } from "../source.ts";

type MinePart = DrawnPart<{ kind: "mine"; mine: Mine; floor: MineFloor }>;

interface MineQuery {
  name: string | undefined;
  size: Size;
  path: string;
}

export async function mineSource({ name, size, path }: MineQuery): Promise<Source<MinePart>> {
  const mine = mineOf(name ?? chosenMineName("random"), size);
  if (name === undefined && isTerminal("stderr")) await tell(`mine ${mine.name}`);
  const sole: MinePart = {
    caption: `${sizeText(mine)}, ${path === "" ? "the first floor" : `path ${path}`}`,
    records: ({ isForPlayers }) => [mineFloor(mine, path, isForPlayers)],
    subject: () => ({ kind: "mine", mine, floor: floorOf(mine, path) }),
  };
  const isBeyondAscii = /[^ -~]/.test(mine.name);
  return { isSingle: true, parts: () => [], sole, isBeyondAscii, loadText };
}

async function loadText(): Promise<Text<MinePart>> {
  const { mineSheet } = await import("../text/mine.ts");
  return ({ subject, caption }, style) => mineSheet(subject(), caption, style);
}
