/** What a spell's entry in `init.cfg` may say. */
import { quoted } from "../../../core/guesses.ts";
import { single } from "../grammar/arguments.ts";
import { form, optional, repeated, usually } from "../grammar/fields.ts";
import { whole } from "../grammar/numbers.ts";
import { NAME } from "../grammar/wording.ts";
import { DESCRIPTION, EFFECT } from "./shared.ts";

const LETTER = single("LETTER", (token, { faults }) => {
  if (/^[a-z]$/i.test(token.text)) return token.text.toLowerCase();
  return faults.add(token, `${quoted(token.text)} is not a letter.`, "Write one from a to z.");
});

// A missing letter has no stand-in, which would clash with another spell's.
// biome-ignore format: a field to a line
export const SPELL = form({
  what: "a spell",
  heads: ["spell"],
  header: NAME,
  fields: {
    letter: { ...optional("letter", LETTER, "The key that casts it."), times: "once" },
    cost: usually("cost", whole(0, 10_000), "1", "In magic points."),
    level: usually("from_level", whole(1, 99), "1", "The hero can cast it from this level on."),
    effects: repeated("on_cast on_cast_p", EFFECT, "What happens when it is cast, in order."),
    description: DESCRIPTION,
  },
});
