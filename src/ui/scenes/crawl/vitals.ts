import { SURVIVOR_GLYPH } from "../../../art/crawl/figures.ts";
import { THEME } from "../../../art/theme.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import { type Line, span } from "../../../core/spans.ts";
import { fullHealthOf } from "../../../game/crawl/might.ts";
import type { Monster, Survivor } from "../../../game/crawl/state.ts";
import { SURVIVOR_HEALTH } from "../../../game/crawl/survivors.ts";
import type { Notes } from "../../turns/notes.ts";
import { labelled } from "../../words/labels.ts";
import { nameSpan } from "../../words/monsters.ts";

/** A monster's name and health, heading what the side panel has to say of it. */
export function writeVitals(side: Notes, monster: Monster): void {
  const { glyph, colour } = MONSTERS[monster.kind];
  const health = fullHealthOf(monster);
  const name = [span(`${glyph} `, colour), nameSpan(monster)];
  side.pair(name, [span(`${monster.health}/${health}`, THEME.text)]);
  side.bar(monster.health / health, THEME.danger);
}

/** A quarry goes by its own name, in its own colour. */
export function monsterLabel(monster: Monster, glyph = MONSTERS[monster.kind].glyph): Line {
  const { colour, name } = MONSTERS[monster.kind];
  return monster.quarry
    ? [span(`${glyph} `, colour), nameSpan(monster)]
    : labelled(glyph, colour, name);
}

export function survivorLabel({ name, people }: Survivor): Line {
  return labelled(SURVIVOR_GLYPH, PEOPLES[people].colour, name);
}

export function survivorHealth({ health }: Survivor): Line {
  const colour = health <= SURVIVOR_HEALTH / 3 ? THEME.danger : THEME.text;
  return [span(`${health}/${SURVIVOR_HEALTH}`, colour)];
}
