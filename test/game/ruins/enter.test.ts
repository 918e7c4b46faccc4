import { expect, test } from "bun:test";
import { finished } from "../../../src/core/gradual.ts";
import { enterRuin, prepareRuin } from "../../../src/game/ruins/enter.ts";
import { KEPT_WHOLE, keepRuin, ruinVisit } from "../../../src/game/ruins/state.ts";
import { playAboard } from "../../../src/game/voyage/boarding.ts";
import { surroundingsOf } from "../../../src/game/voyage/surroundings.ts";
import { ruinAt } from "../../../src/world/ruin/sites.ts";
import { dutiful, playOut } from "../../bots/salvager.ts";
import { reloaded } from "../../store/reloaded.ts";
import { docked, flying, landOn } from "../voyage/voyages.ts";

function atRuin() {
  const voyage = flying();
  const { system } = surroundingsOf(voyage);
  landOn(voyage, (place) => {
    const site = ruinAt(system, place);
    return site?.hasSecretRoom && site.danger === 1;
  });
  return voyage;
}

test("there is none to enter at a station", () => {
  const voyage = docked();
  expect(enterRuin(voyage)).toBeUndefined();
  expect(voyage.crawl).toBeNull();
});

test("a ruin is saved whole, gives up its secret, and stays as you left it", () => {
  const voyage = atRuin();
  const { site, isReturn } = enterRuin(voyage);
  const { crawl } = voyage;
  const relicsIn = (stacks) => stacks.filter(({ item }) => item.category === "artifact").length;
  const lying = ({ piles }) => relicsIn(piles.flatMap((pile) => pile.stacks));
  const relics = lying(crawl);
  expect(isReturn).toBe(false);
  expect(reloaded(voyage).crawl).toEqual(crawl);

  const { newcomers } = playOut(voyage, dutiful);
  expect(relicsIn(voyage.gear.stacks)).toBe(relics);

  const later = reloaded(voyage);
  expect(ruinVisit(later.ruins, site)).not.toBe("new");
  expect(enterRuin(later).isReturn).toBe(true);
  expect(lying(later.crawl)).toBe(0);
  expect(later.crawl.monsters.length).toBe(crawl.monsters.length + newcomers);
});

test("only the latest are kept whole, and an older one is empty rather than new", () => {
  const voyage = atRuin();
  const { site } = enterRuin(voyage);
  playAboard(voyage, { type: "abandon" });
  expect(ruinVisit(voyage.ruins, site)).toBe("entered");
  const [{ remains }] = voyage.ruins.entered;
  for (let n = 0; n < KEPT_WHOLE; n++)
    keepRuin(voyage.ruins, { system: 2, place: `p${n}`, remains });

  expect(voyage.ruins.entered.filter((ruin) => ruin.remains).length).toBe(KEPT_WHOLE);
  expect(ruinVisit(voyage.ruins, site)).toBe("stripped");
  enterRuin(voyage);
  expect(voyage.crawl).toMatchObject({ monsters: [], piles: [] });
});

test("a ruin that was prepared is as the seed made it, whatever another crawl did there", () => {
  const [first, second] = [atRuin(), atRuin()];
  finished(prepareRuin(first));
  expect(first).toEqual(second);
  enterRuin(first);
  const untouched = structuredClone(first.crawl);
  first.crawl.wreck.stair.x++;
  for (const monster of first.crawl.monsters) monster.x++;
  enterRuin(second);
  expect(second.crawl).toEqual(untouched);
});
