import {
  type Config,
  type KeyJudge,
  loadSettings,
  saveSettings,
} from "../store/settings/config.ts";
import type { Value } from "../store/settings/setting.ts";
import { DEFAULT_SETTINGS, type SettingName, type Settings } from "../store/settings/settings.ts";
import { kebab } from "../store/settings/spelling.ts";
import type { Change } from "../store/settings/toml/edit.ts";
import type { Rebinding } from "./keymap/claims.ts";
import type { KeysInForce } from "./keymap/in-force.ts";
import type { Keymap } from "./keymap/keymap.ts";
import { beyondTitle } from "./on-demand.ts";

const judgeKeys: KeyJudge = (entries) =>
  entries.length > 0 ? beyondTitle.keymap().judgeKeys(entries) : [];

/** The settings and keys in force. A change takes effect even if it can't be written. */
export class Preferences {
  /** One object for the whole run, which every scene reads. */
  readonly settings: Settings = { ...DEFAULT_SETTINGS };
  /** Why the last change was not written, if it wasn't. */
  failure: string | undefined;
  private config: Config;
  /** Choices that the file doesn't hold, or that the environment would overrule. */
  private readonly ownValues = new Map<SettingName, Value>();
  /** It needs every screen's code, so it isn't made until a key is rebound or asked about. */
  private keysInForce: KeysInForce | undefined;

  constructor(private readonly environment = process.env) {
    this.config = this.load();
  }

  get keymap(): Keymap {
    return this.keys.keymap;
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
    this.keys.rebind(changes, (lines) => this.write(lines));
    this.config = this.load();
  }

  private get keys(): KeysInForce {
    this.keysInForce ??= new (beyondTitle.keymap().KeysInForce)();
    return this.keysInForce;
  }

  /** Returns whether it could. */
  private write(changes: readonly Change[]): boolean {
    const failure = saveSettings(this.path, changes, judgeKeys);
    this.failure = failure && `${failure} This change lasts until you quit.`;
    return failure === undefined;
  }

  private load(): Config {
    const config = loadSettings(this.environment, judgeKeys);
    Object.assign(this.settings, config.settings, Object.fromEntries(this.ownValues));
    if (this.keysInForce || config.keys.length > 0) this.keys.follow(config.keys);
    return config;
  }
}
