/** Which mine is meant, by the date, the settings or what was typed. */
import type { Size } from "../../../core/geometry.ts";
import { DEFAULT_SETTINGS, faultInText } from "../../../store/settings/settings.ts";
import { kebab } from "../../../store/settings/spelling.ts";
import { mineOf, parseMineSize } from "../../../world/mine/mine.ts";
import { chosenMineName, dailyMineName } from "../../../world/mine/names.ts";
import type { Mine } from "../../../world/mine/types.ts";
import type { Navigator } from "../../scene.ts";

export function dailyMine(now = new Date()): Mine {
  const [date = ""] = now.toISOString().split("T");
  return mineOf(dailyMineName(date));
}

/** It may be "random". */
export function usualName(navigator: Navigator): string {
  return sound(navigator, "mineName");
}

export function usualSize(navigator: Navigator): Size {
  return parseMineSize(sound(navigator, "mineSize"));
}

/** Reads "Moria", "Moria 60x30" or "random", or throws a `MineError`. */
export function typedMine(typed: string, usual: Size): Mine {
  const [, name = typed, size] = /^(.*\S)\s+(\d+[x×]\d+)$/i.exec(typed) ?? [];
  return mineOf(chosenMineName(name), size ? parseMineSize(size) : usual);
}

/** The file may hold what the settings screen would have refused. */
function sound(navigator: Navigator, name: "mineName" | "mineSize"): string {
  const text = navigator.settings[name];
  const fault = faultInText(name, text);
  if (fault) navigator.warn(`config.toml, ${kebab(name)}: ${fault}. The default is in use.`);
  return fault ? DEFAULT_SETTINGS[name] : text;
}
