/** What looking at a cell of a wreck tells you. */
import { QUARRY_COLOUR } from "../../../art/crawl/figures.ts";
import { THEME } from "../../../art/theme.ts";
import { MONSTERS } from "../../../content/monsters.ts";
import { PEOPLES } from "../../../content/peoples.ts";
import type { CellSet } from "../../../core/cell-set.ts";
import { type Point, samePoint } from "../../../core/geometry.ts";
import { span } from "../../../core/spans.ts";
import { counted } from "../../../core/words.ts";
import { knownDraughts } from "../../../game/crawl/secrets.ts";
import type { Crawl, Monster, Survivor } from "../../../game/crawl/state.ts";
import { RESCUE_STEPS, SURVIVOR_HEALTH } from "../../../game/crawl/survivors.ts";
import { DISGUISE, isDisguised, monsterAt, survivorAt } from "../../../game/crawl/terrain.ts";
import { pileAt } from "../../../game/items/piles.ts";
import { hasSeen } from "../../../game/turns/memory.ts";
import { kindAt } from "../../../world/derelict/deck.ts";
import { tileIn } from "../../../world/ruin/ruin.ts";
import { type Notes, noteAbout, noteStacks, noteTile } from "../../turns/notes.ts";
import { stackLabel } from "../../words/labels.ts";
import { knownReactions, monsterSpan, monsterState } from "../../words/monsters.ts";
import { survivorState } from "../../words/sought.ts";
import { noteProspects } from "./prospects.ts";
import { strikerOf } from "./sights.ts";
import { survivorHealth, survivorLabel, writeVitals } from "./vitals.ts";

export function describeCell(notes: Notes, crawl: Crawl, sight: CellSet, at: Point): void {
  const isInSight = sight.has(at.x, at.y);
  const monster = monsterAt(crawl, at) ?? crawl.monsters.find((fallen) => samePoint(fallen, at));
  const survivor = survivorAt(crawl, at);
  if (!hasSeen(crawl.memory, at.x, at.y)) {
    noteAbout(notes, "You haven't seen there.");
  } else if (!isInSight) {
    noteGround(notes, crawl, at);
    noteAbout(notes, "As you last saw it.");
  } else if (survivor) {
    noteSurvivor(notes, survivor);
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

function noteGround(notes: Notes, crawl: Crawl, at: Point): void {
  const { wreck, lastSeen, player } = crawl;
  const pile = pileAt(lastSeen, at);
  if (samePoint(at, player)) notes.line("You");
  if (pile) noteStacks(notes, pile.stacks);
  else noteTile(notes, tileIn(wreck, kindAt(lastSeen.deck, at.x, at.y)));
  if (knownDraughts(crawl).some((cell) => samePoint(cell, at)))
    notes.paragraph([span("A draught comes from the wall. Search here.", THEME.key)]);
}

function noteSurvivor(notes: Notes, survivor: Survivor): void {
  notes.pair(survivorLabel(survivor), survivorHealth(survivor));
  notes.bar(survivor.health / SURVIVOR_HEALTH, THEME.good);
  notes.pair([survivorState(survivor)], PEOPLES[survivor.people].name);
  noteAbout(
    notes,
    survivor.bearing === "hiding"
      ? "Go closer, and they will follow you."
      : `Comes out with you, if within ${RESCUE_STEPS} steps. Ducks your shots.`,
  );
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
  if (monster.quarry) notes.pair([monsterSpan(monster.kind)], [span("wanted", QUARRY_COLOUR)]);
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
