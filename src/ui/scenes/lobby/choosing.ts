/** Which mine is meant, by the date, the settings or what was typed. */
import type { Size } from "../../../core/geometry.ts";
import { today } from "../../../store/runs/occasion.ts";
import { mineOf, parseMineSize } from "../../../world/mine/mine.ts";
import { chosenMineName, dailyMineName } from "../../../world/mine/names.ts";
import type { Mine } from "../../../world/mine/types.ts";
import type { Navigator } from "../../scene.ts";

export function dailyMine(now = new Date()): Mine {
  return mineOf(dailyMineName(today(now)));
}

export function usualSize(navigator: Navigator): Size {
  return parseMineSize(navigator.settings.mineSize);
}

/** Reads "Moria", "Moria 60x30" or "random", or throws a `MineError`. */
export function typedMine(typed: string, usual: Size): Mine {
  const [, name = typed, size] = /^(.*\S)\s+(\d+[x×]\d+)$/i.exec(typed) ?? [];
  return mineOf(chosenMineName(name), size ? parseMineSize(size) : usual);
}
