/** One line of the doctor's report. These are also the fields of `--json`. */
export interface Finding {
  check: string;
  /** `limited` can be played with; `problem` spoils the picture or loses something. */
  status: "ok" | "limited" | "problem" | "unknown";
  found: string;
  /** What to do about it, a step or a line to copy in each. */
  fix: readonly string[];
}

export function finding(
  check: string,
  status: Finding["status"],
  found: string,
  ...fix: string[]
): Finding {
  return { check, status, found, fix };
}
