/** How notice boards and visiting traders are named, and what opens when you reach one. */
import { fixtureSign } from "../../../art/town/fixtures.ts";
import type { Line } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import type { Fixture } from "../../../game/town/fixtures.ts";
import type { Journey } from "../../journey.ts";
import { labelled } from "../../words/labels.ts";
import { openBoard } from "../board/scene.ts";
import { businessOf, openTrader } from "../fair/counter.ts";

export function fixtureName(fixture: Fixture): string {
  return fixture.kind === "board" ? "notice board" : fixture.trader.trade;
}

export function fixtureLabel(fixture: Fixture, name = fixtureName(fixture)): Line {
  const { glyph, colour } = fixtureSign(fixture);
  return labelled(glyph, colour, name);
}

export function fixtureNote(fixture: Fixture): string {
  return fixture.kind === "board" ? "contracts" : businessOf(fixture.trader);
}

export function openFixture(journey: Journey, fixture: Fixture, paint: (view: Surface) => void) {
  if (fixture.kind === "board") openBoard(journey, fixture.board);
  else openTrader(journey, fixture.trader, paint);
}
