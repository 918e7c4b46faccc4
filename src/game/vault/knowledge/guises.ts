/** What each kind of item passes for in one game, until it is identified. */
import { ITEM_CLASSES } from "../../../content/vault/rules.ts";
import { Dice } from "../../../core/dice.ts";
import type { Seed } from "../../../core/seed.ts";
import type { ClassKind, Guise, Pack } from "../../../world/pack/types.ts";
import type { Knowledge } from "../state.ts";

const TITLE_WORDS = { min: 2, max: 4 };
const WORD_SYLLABLES = { min: 1, max: 3 };

export function dealGuises(pack: Pack, seed: Seed): Knowledge {
  const knowledge: Knowledge = {};
  for (const name of ITEM_CLASSES) {
    const family = pack.classes[name];
    if (family.guises.length === 0 && !isTitled(family)) continue;
    const dice = Dice.at(seed, `vault/guises/${name}`);
    const dealt: Guise[] = [];
    // Shuffled, so that nothing about a guise follows from a kind's place in the pack.
    for (const { id } of dice.shuffled(pack.items.filter((kind) => kind.class === name))) {
      const guise = isTitled(family) ? newTitle(family, dealt, dice) : drawn(family, dealt, dice);
      dealt.push(guise);
      knowledge[id] = {
        guise: structuredClone(guise),
        isKnown: false,
        isTried: false,
        label: null,
      };
    }
  }
  return knowledge;
}

export function isTitled({ guises, syllables }: ClassKind): boolean {
  return guises.length === 0 && syllables.length > 0;
}

/** Each noun is as likely as another, however many guises it has: as many wands as staffs. */
function drawn({ guises }: ClassKind, dealt: readonly Guise[], dice: Dice): Guise {
  const unused = guises.filter((guise) => !dealt.includes(guise));
  const left = unused.length > 0 ? unused : guises;
  const noun = dice.pick([...new Set(left.map((guise) => guise.noun))]);
  return dice.pick(left.filter((guise) => guise.noun === noun));
}

/** A title that is taken grows a word, so even one syllable is enough for any number. */
function newTitle(family: ClassKind, dealt: readonly Guise[], dice: Dice): Guise {
  const word = () =>
    Array.from({ length: dice.roll(WORD_SYLLABLES) }, () => dice.pick(family.syllables)).join("");
  let name = Array.from({ length: dice.roll(TITLE_WORDS) }, word).join(" ");
  while (dealt.some((guise) => guise.name === name)) name += ` ${word()}`;
  return { name, noun: family.noun, colour: family.colour, damage: null };
}
