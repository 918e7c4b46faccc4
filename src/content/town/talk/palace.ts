import type { People } from "../../peoples.ts";

/** What the guard says to someone whom the palace won't have. */
export const PALACE_REFUSALS: Readonly<Record<People, string>> = {
  qaari: "This door is for those we owe. Do us some service, and come back a creditor.",
  cant: "Nothing goes in here untested. Put in some shifts for us first.",
  "high-house": "The household is not at home to you. Be useful, and it may be.",
  drift: "Crew only. Haul a few jobs for us and you're crew.",
};
