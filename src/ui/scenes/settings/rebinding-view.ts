import { THEME } from "../../../art/theme.ts";
import { type Line, span } from "../../../core/spans.ts";
import type { Surface } from "../../../core/surface.ts";
import { clip } from "../../../core/text.ts";
import { counted } from "../../../core/words.ts";
import type { KeyAction } from "../../keymap/actions.ts";
import type { Keymap } from "../../keymap/keymap.ts";
import { describeDisplacement, labelOf } from "../../keymap/words.ts";
import { keyLabel } from "../../keys.ts";
import type { Preferences } from "../../preferences.ts";
import { Column } from "../../widgets/column.ts";
import type { GroupedList, ListItem } from "../../widgets/grouped-list.ts";
import type { Search } from "../../widgets/search.ts";
import { drawSheet } from "../../widgets/sheet.ts";
import { keptNote } from "./key-editor.ts";
import { SHEET_SIZE } from "./view.ts";

interface Showing {
  preferences: Preferences;
  list: GroupedList;
  found: readonly KeyAction[];
  search: Search;
}

const LABEL_WIDTH = 18;
const KEYS_WIDTH = 20;
const SEARCH_ROWS = 2;
const FOOT_ROWS = 4;

export function drawRebinding(screen: Surface, showing: Showing): void {
  const { preferences, list, found, search } = showing;
  const sheet = drawSheet(screen, "Keys", SHEET_SIZE);
  const { width } = sheet;
  const top = search.isOn ? SEARCH_ROWS : 0;
  const foot = sheet.height - FOOT_ROWS;
  if (top > 0) {
    new Column(sheet).pair("Find", [span(counted(found.length, "action"), THEME.label)]);
    search.field.draw(sheet.part({ x: 6, y: 0, width: width / 2, height: 1 }), search.isTyping);
  }
  const items = found.map((action) => itemOf(action, preferences.keymap));
  list.draw(sheet.part({ x: 0, y: top, width, height: foot - top }), items, 1);

  sheet.write(0, foot, "─".repeat(width), THEME.rule);
  const about = new Column(sheet.part({ x: 0, y: foot + 1, width, height: FOOT_ROWS - 1 }));
  const picked = found[list.picked];
  if (preferences.failure) about.paragraph([span(preferences.failure, THEME.warning)]);
  else if (picked) drawAbout(about, picked, preferences.keymap);
  else about.line("Nothing is called that, or has that key.");
}

function itemOf(action: KeyAction, keymap: Keymap): ListItem {
  const keys = clip(keymap.keysOf(action).map(keyLabel).join(" "), KEYS_WIDTH - 1);
  const label = [
    span(` ${labelOf(action).padEnd(LABEL_WIDTH)}`, THEME.text),
    span(keys.padEnd(KEYS_WIDTH), THEME.key),
    span(action.help, THEME.label),
  ];
  return {
    group: action.heading,
    label,
    value: markOf(action, keymap),
  };
}

function markOf(action: KeyAction, keymap: Keymap): Line {
  const hasLost = keymap.displacements.some(({ loser }) => loser === action);
  if (hasLost) return [span("clash ", THEME.warning)];
  return keymap.isChanged(action) ? [span("changed ", THEME.good)] : [];
}

function drawAbout(about: Column, action: KeyAction, keymap: Keymap): void {
  const fact = (name: string, value: string): Line => [
    span(`${name} `, THEME.label),
    span(value, THEME.text),
  ];
  about.line([span(`${action.help}.`, THEME.bright)]);
  about.pair(
    fact("Default", action.defaults.map(keyLabel).join(" ")),
    fact(`[keys.${action.section}]`, action.name),
  );
  const clash = keymap.displacements.find(({ winner, loser }) => [winner, loser].includes(action));
  if (clash) about.line([span(clip(describeDisplacement(clash), about.width), THEME.warning)]);
  else if (action.kept.length > 0) about.line([span(keptNote(action), THEME.label)]);
}
