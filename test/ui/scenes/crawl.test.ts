import { expect, test } from "bun:test";
import { lineText } from "../../../src/core/spans.ts";
import { CrawlScene } from "../../../src/ui/scenes/crawl/scene.ts";
import { crawlOf } from "../../game/crawl/fixture.ts";
import { flying } from "../../game/voyage/voyages.ts";
import { open } from "./maps/rig.ts";

test("what stops a trip is seen before it stirs", () => {
  const crawl = crawlOf("#######\n0@.+11#\n#######", { cast: ["rust-mite"], asleep: true });
  const voyage = { ...flying(), crawl };
  const board = (journey) => journey.navigator.push(new CrawlScene(journey, crawl));
  const { press, stage } = open(board, voyage);
  press("o");
  for (let tick = 0; tick < 30; tick++) stage.scenes.at(-1).tick();
  expect(voyage.messages.slice(-2).map(({ line }) => lineText(line))).toEqual([
    "You see 2 rust-mites, the nearest 2 east.",
    "Two rust-mites stir.",
  ]);
});
