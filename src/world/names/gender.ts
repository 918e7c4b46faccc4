/** Whether a person's name says which pronouns go with it. Most don't. */
import type { People } from "../../content/peoples.ts";

export type Gender = "feminine" | "masculine";

const TITLES: Record<Gender, readonly string[]> = {
  feminine: "Sister Mother Auntie Lady Dame Countess Duchess Baroness Marquise".split(" "),
  masculine: "Brother Uncle Lord Sir Count Duke Baron Viscount".split(" "),
};

/** Every High House woman's given name ends so, and no man's does. */
const FEMININE_ENDING = /[ae]$/;

export function genderOf(name: string, people: People): Gender | undefined {
  const [first = ""] = name.split(" ");
  if (TITLES.feminine.includes(first)) return "feminine";
  if (TITLES.masculine.includes(first)) return "masculine";
  if (people !== "high-house") return undefined;
  return FEMININE_ENDING.test(first) ? "feminine" : "masculine";
}
