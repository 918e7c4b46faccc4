import { THEME } from "../../../art/theme.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import { span } from "../../../core/spans.ts";
import type { Monster } from "../../../game/crawl/state.ts";
import type { Notes } from "../../turns/notes.ts";
import { monsterSpan } from "../../words/monsters.ts";

/** A monster's name and health, heading what the side panel has to say of it. */
export function writeVitals(side: Notes, monster: Monster): void {
  const { glyph, colour, health } = MONSTERS[monster.kind];
  const name = [span(`${glyph} `, colour), monsterSpan(monster.kind)];
  side.pair(name, [span(`${monster.health}/${health}`, THEME.text)]);
  side.bar(monster.health / health, THEME.danger);
}
