/** What looking at a cell of a wreck tells you. */
import { THEME } from "../../../art/theme.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { type Point, samePoint } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import type { Crawl, Monster } from "../../../game/crawl/state.ts";
import { DISGUISE, isDisguised, monsterAt } from "../../../game/crawl/terrain.ts";
import { pileAt } from "../../../game/items/piles.ts";
import { hasSeen } from "../../../game/turns/memory.ts";
import { tileAt } from "../../../world/derelict/deck.ts";
import { type Notes, noteAbout, noteStacks, noteTile } from "../../turns/notes.ts";
import { stackLabel } from "../../words/labels.ts";
import { knownReactions, monsterState } from "../../words/monsters.ts";
import { noteProspects } from "./prospects.ts";
import { strikerOf } from "./sights.ts";
import { writeVitals } from "./vitals.ts";

export function describeCell(notes: Notes, crawl: Crawl, sight: CellSet, at: Point): void {
  const isInSight = sight.has(at.x, at.y);
  const monster = monsterAt(crawl, at) ?? crawl.monsters.find((fallen) => samePoint(fallen, at));
  if (!hasSeen(crawl.memory, at.x, at.y)) {
    noteAbout(notes, "You haven't seen there.");
  } else if (!isInSight) {
    noteGround(notes, crawl, at);
    noteAbout(notes, "As you last saw it.");
  } else if (!monster) {
    noteGround(notes, crawl, at);
    noteDangers(notes, crawl, sight, at);
  } else if (isDisguised(monster)) {
    notes.line(stackLabel({ item: DISGUISE, count: 1 }));
    noteAbout(notes, "You could swear that it moved.");
  } else {
    noteMonster(notes, crawl, monster);
  }
}

function noteGround(notes: Notes, { lastSeen, player }: Crawl, at: Point): void {
  const pile = pileAt(lastSeen, at);
  if (samePoint(at, player)) notes.line("You");
  if (pile) noteStacks(notes, pile.stacks);
  else noteTile(notes, tileAt(lastSeen.deck, at.x, at.y));
}

function noteDangers(notes: Notes, crawl: Crawl, sight: CellSet, at: Point): void {
  const warn = (text: string) => notes.paragraph([span(text, THEME.warning)]);
  const striker = strikerOf(crawl, sight, at);
  if (crawl.fires.some((fire) => samePoint(fire, at)))
    warn("On fire. Anything beside it may catch.");
  if (striker) warn(`The ${MONSTERS[striker.kind].name} strikes here next turn.`);
}

function noteMonster(notes: Notes, crawl: Crawl, monster: Monster): void {
  const kills = crawl.lore[monster.kind]?.kills ?? 0;
  writeVitals(notes, monster);
  notes.pair(
    [monsterState(monster)],
    [span(`${kills === 0 ? "none" : kills} killed`, THEME.label)],
  );
  if (monster.awareness === "fallen")
    notes.pair("Gets up in", counted(Math.max(1, monster.cooldown), "turn"));
  else noteProspects(notes, crawl, monster);
  const known = knownReactions(crawl.lore, monster.kind, true);
  if (known.length > 0) notes.paragraph([span("Takes ", THEME.label), ...known]);
  noteAbout(notes, MONSTERS[monster.kind].about);
}
