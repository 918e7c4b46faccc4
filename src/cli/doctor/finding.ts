import type { DoctorRecord } from "./schema.ts";

/** One line of the doctor's report. */
export type Finding = DoctorRecord["findings"][number];
export type Check = Finding["check"];

export function finding(
  check: Check,
  status: Finding["status"],
  found: string,
  ...fix: string[]
): Finding {
  return { check, status, found, fix };
}
