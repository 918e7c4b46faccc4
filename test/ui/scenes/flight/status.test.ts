import { expect, test } from "bun:test";
import { ALL_ORES } from "../../../../src/content/ores.ts";
import { Surface } from "../../../../src/core/surface.ts";
import { surroundingsOf } from "../../../../src/game/voyage/surroundings.ts";
import { ThrottleHelm } from "../../../../src/ui/scenes/flight/helm.ts";
import { Lookout } from "../../../../src/ui/scenes/flight/lookout.ts";
import { writeStatus } from "../../../../src/ui/scenes/flight/status.ts";
import { drawFrame } from "../../../../src/ui/widgets/frame.ts";
import { galaxyOf } from "../../../../src/world/space/galaxy.ts";
import { pilot } from "../maps/rig.ts";

const SEED = "1312";
const DRY = galaxyOf(SEED).systems.find(({ sellsFuel }) => !sellsFuel).n;

function panelOf(voyage, height = 23) {
  const screen = Surface.blank(height < 30 ? 80 : 120, height);
  const { locale } = surroundingsOf(voyage);
  const lookout = new Lookout(voyage, locale);
  writeStatus(drawFrame(screen).side, { voyage, locale, lookout, helm: new ThrottleHelm() });
  return screen.rows().join("\n");
}

test("the panel says how to jump, why you can't, and what to do when stranded", () => {
  expect(panelOf(pilot(SEED))).toMatch(/g +jump *$/m);
  expect(panelOf(pilot(SEED, { fuel: 0 }))).toMatch(/g +jump +no fuel/);
  expect(panelOf(pilot(SEED, { fuel: 0, system: DRY }))).toMatch(/g +call a tow/);
});

test("with every ore and a debt, no height of window loses the panel's last row", () => {
  const voyage = pilot(SEED, { debt: 170 });
  for (const ore of ALL_ORES) voyage.ship.ore[ore] = 4;
  for (let height = 23; height <= 50; height++) {
    expect(panelOf(voyage, height)).toMatch(/full, 40 of 40 t.*Debt +170.*NEARBY.*⌂.*g +jump/s);
  }
});
