import { withStandIns } from "../../core/stand-ins.ts";
import { builtIn } from "../../store/packs/names.ts";

const NEEDS_NO_QUOTES = /^[\p{L}\p{N}_./+,:@%-]+$/u;

/** A folder as it would be typed in a shell, where it can't pass for an option or a built-in pack. */
export function asArgument(folder: string): string {
  const path = withStandIns(builtIn(folder) || folder.startsWith("-") ? `./${folder}` : folder);
  return NEEDS_NO_QUOTES.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}
