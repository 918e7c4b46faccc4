import { type Config, loadSettings, saveSettings } from "../store/settings/config.ts";
import type { Value } from "../store/settings/setting.ts";
import { DEFAULT_SETTINGS, type SettingName, type Settings } from "../store/settings/settings.ts";
import { kebab } from "../store/settings/spelling.ts";
import type { Change } from "../store/settings/toml/edit.ts";
import { applyKeymap } from "./keymap/apply.ts";
import type { Rebinding } from "./keymap/claims.ts";
import { Keymap } from "./keymap/keymap.ts";
import { judgeKeys, pathOf, readKeys } from "./keymap/reading.ts";

/** The settings and keys in force. A change takes effect even if it can't be written. */
export class Preferences {
  /** One object for the whole run, which every scene reads. */
  readonly settings: Settings = { ...DEFAULT_SETTINGS };
  keymap = new Keymap();
  /** Why the last change was not written, if it wasn't. */
  failure: string | undefined;
  private config: Config;
  /** Choices that the file doesn't hold, or that the environment would overrule. */
  private readonly ownValues = new Map<SettingName, Value>();
  private unsavedKeys: Rebinding = new Map();

  constructor(private readonly environment = process.env) {
    this.config = this.load();
  }

  get path(): string {
    return this.config.path;
  }

  get problems(): readonly string[] {
    return this.config.problems;
  }

  /** "ORRERY_ASCII=1", if that is what decides a setting. */
  overrideOf(name: SettingName): string | undefined {
    return this.ownValues.has(name) ? undefined : this.config.overrides[name];
  }

  /** Takes in whatever has been done to the file meanwhile. */
  reload(): void {
    this.failure = undefined;
    this.config = this.load();
  }

  set(name: SettingName, value: Value): void {
    this.write([{ path: [kebab(name)], value }]);
    if (this.failure || this.config.overrides[name]) this.ownValues.set(name, value);
    else this.ownValues.delete(name);
    this.config = this.load();
  }

  rebind(changes: Rebinding): void {
    this.write(Array.from(changes, ([action, value]) => ({ path: pathOf(action), value })));
    const others = [...this.unsavedKeys].filter(([action]) => !changes.has(action));
    this.unsavedKeys = new Map(this.failure ? [...others, ...changes] : others);
    this.config = this.load();
  }

  private write(changes: readonly Change[]): void {
    const failure = saveSettings(this.path, changes, judgeKeys);
    this.failure = failure && `${failure} This change lasts until you quit.`;
  }

  private load(): Config {
    const config = loadSettings(this.environment, judgeKeys);
    Object.assign(this.settings, config.settings, Object.fromEntries(this.ownValues));
    const saved = readKeys(config.keys).keymap;
    const merged = saved.with(this.unsavedKeys);
    const hasClash = [...this.unsavedKeys.keys()].some(
      (action) => merged.clashesOf(action).length > 0,
    );
    if (hasClash) this.unsavedKeys = new Map();
    const wasStandard = this.keymap.rebound.length === 0;
    this.keymap = hasClash ? saved : merged;
    if (!wasStandard || this.keymap.rebound.length > 0) applyKeymap(this.keymap);
    return config;
  }
}
