import { wrapIndex } from "../../../core/numbers.ts";
import type { Surface } from "../../../core/surface.ts";
import { isNameIn } from "../../../core/tables.ts";
import { accepted, allowedBy, type Setting, type Value } from "../../../store/settings/setting.ts";
import { faultInText, SETTINGS, type SettingName } from "../../../store/settings/settings.ts";
import { MenuPanel } from "../../panels/menu-panel.ts";
import { TextPanel } from "../../panels/text-panel.ts";
import type { Preferences } from "../../preferences.ts";
import type { Narration } from "../../reader/narration.ts";
import type { KeyPress, Navigator, Scene } from "../../scene.ts";
import { GroupedList } from "../../widgets/grouped-list.ts";
import { END_MOVES } from "../../widgets/list-ends.ts";
import { SETTINGS_KEYS } from "./keys.ts";
import { showClashes, showProblems } from "./notices.ts";
import { RebindingScene } from "./rebinding.ts";
import { type Row, rowsOf, stepped, valueText } from "./rows.ts";
import { drawSettings, overrideNote, shortPath } from "./view.ts";

type Action = keyof typeof SETTINGS_KEYS;

const MOST_DIGITS = 9;

/** Every setting, over whatever was on screen, so that a change shows at once. */
export class SettingsScene implements Scene<Action> {
  readonly title = "Settings";
  readonly keys = SETTINGS_KEYS;
  readonly isPanel = true;
  private readonly list = new GroupedList(() => this.choose());

  constructor(
    private readonly navigator: Navigator,
    private readonly preferences: Preferences,
  ) {
    preferences.reload();
  }

  private get rows(): Row[] {
    return rowsOf(this.preferences);
  }

  private get setting(): SettingName | undefined {
    const subject = this.rows[this.list.picked]?.subject;
    return subject && isNameIn(SETTINGS, subject) ? subject : undefined;
  }

  private get kind(): Setting["kind"] | undefined {
    return this.setting && SETTINGS[this.setting].kind;
  }

  act(action: Action, { isRepeat }: KeyPress): void {
    const { list, setting } = this;
    if (action === "up" || action === "down") {
      list.picked = wrapIndex(list.picked + (action === "up" ? -1 : 1), this.rows.length);
    } else if (isNameIn(END_MOVES, action)) list.move(END_MOVES[action], this.rows.length);
    else if (action === "close") this.navigator.pop();
    else if (isRepeat && (action === "change" || this.kind !== "number")) return;
    else if (action === "change") this.choose();
    else if (setting && action === "reset") this.set(setting, SETTINGS[setting].initial);
    else if (setting) this.change(action === "back" ? -1 : 1);
  }

  offers(action: Action): boolean {
    if (action === "back" && this.kind === "text") return false;
    return (action !== "back" && action !== "reset") || this.setting !== undefined;
  }

  draw(screen: Surface): void {
    drawSettings(screen, this.preferences, this.rows, this.list);
  }

  narrate(): Narration {
    const { rows } = this;
    const { failure, path } = this.preferences;
    const items = rows.map(({ label, value, override }) => {
      const said = label.replace("…", "") + (value && `: ${value}`);
      return override ? `${said}. ${overrideNote(override)}` : said;
    });
    const status = [failure ?? `Kept in ${shortPath(path)}`, rows[this.list.picked]?.help ?? ""];
    return { status, items, focus: this.list.picked };
  }

  private change(by: 1 | -1): void {
    const { navigator, preferences, setting: name } = this;
    if (!name) {
      const subject = this.rows[this.list.picked]?.subject;
      if (subject === "keys") navigator.push(new RebindingScene(navigator, preferences));
      else if (subject === "clashes") showClashes(navigator, preferences);
      else showProblems(navigator, preferences);
      return;
    }
    const setting = SETTINGS[name];
    const value = preferences.settings[name];
    const override = preferences.overrideOf(name);
    if (override) this.askToOverrule(name, override);
    else if (setting.kind === "text") this.askFor(name);
    else this.set(name, stepped(setting, value, by));
  }

  /** A number can be typed as well as stepped. */
  private choose(): void {
    const { setting: name } = this;
    if (name && SETTINGS[name].kind === "number") this.askFor(name);
    else this.change(1);
  }

  private askFor(name: SettingName): void {
    const setting = SETTINGS[name];
    const read = (text: string) => (setting.kind === "number" ? Number(text) : text);
    const valueIn = (text: string) => accepted(setting, read(text));
    const asking = {
      title: setting.label,
      about: setting.help,
      text: String(this.preferences.settings[name]),
      maxLength: setting.kind === "text" ? setting.maxLength : MOST_DIGITS,
      faultIn: (text: string) =>
        valueIn(text) === undefined ? `give ${allowedBy(setting)}` : faultInText(name, text),
      accept: (text: string) => this.set(name, valueIn(text) ?? setting.initial),
    };
    this.navigator.push(new TextPanel(this.navigator, asking));
  }

  /** The row for problems may come or go, since the file is read again. */
  private set(name: SettingName, value: Value): void {
    this.preferences.set(name, value);
    this.list.picked = this.rows.findIndex((row) => row.subject === name);
  }

  /** What the environment says is written only if the player asks for that. */
  private askToOverrule(name: SettingName, override: string): void {
    const saving = [true, false].map((value) => ({
      label: `Save it as ${valueText(value)}`,
      choose: () => this.set(name, value),
    }));
    const choices = [{ label: "Leave it for this run only" }, ...saving];
    const menu = { title: SETTINGS[name].label, text: [overrideNote(override)], choices };
    this.navigator.push(new MenuPanel(this.navigator, menu));
  }
}
