/** The spells of `init.cfg`. */
import { EFFECTS } from "../../../content/vault/calls.ts";
import { quoted } from "../../../core/guesses.ts";
import { SPELL } from "../forms/spells.ts";
import type { Entries } from "../grammar/entries.ts";
import type { Faults } from "../grammar/faults.ts";
import type { Spell } from "../types.ts";
import { Register } from "./register.ts";

export interface Grimoire {
  spells: Spell[];
  names: Register;
}

export function grimoireOf(file: Entries, faults: Faults): Grimoire {
  const names = new Register("a spell in init.cfg", faults);
  const owners = new Map<string, string>();
  const spells = file.of(SPELL).map(({ header, values, places }): Spell => {
    const { effects, description } = values;
    const letter = values.letter ?? "";
    names.add(header);
    const owner = owners.get(letter);
    if (places.letter && owner) {
      faults.add(
        places.letter,
        `${quoted(owner)} has the letter ${letter} too.`,
        "Choose another.",
      );
    } else if (letter) owners.set(letter, header.text);
    if (!places.effects) faults.add(header, "A spell needs on_cast.", "Add on_cast EFFECT.");
    const isAimed = effects.some(({ name }) => EFFECTS[name].isAimed);
    return { name: header.text, ...values, letter, description: description ?? "", isAimed };
  });
  return { spells: spells.sort((a, b) => (a.letter < b.letter ? -1 : 1)), names };
}
