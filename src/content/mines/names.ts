/** The parts of made-up names for mines. */
import type { Weights } from "../../core/dice.ts";

const words = (text: string) => text.trim().split(/\s+/);

/** Each `{part}` is one word from the list of that name. */
export const MINE_NAME_FORMS: Weights<string> = {
  "{head}{tail} {working}": 8,
  "{quality} {head}{tail}": 3,
  "{owner}'s {venture}": 2,
  "{owner}'s {quality} {working}": 2,
  "{working} of {head}{tail}": 1,
  "wheal {quality} {venture}": 1,
  "{head}{tail} number {number}": 1,
};

export const MINE_NAME_PARTS: Readonly<Record<string, readonly string[]>> = {
  head: words(`ash bitter black bleak brim chalk cinder clinker coal cold copper crow dusk ember
    flint frost gall ghost gloam grim hag hollow iron lead mire moth night ochre pitch quartz raven
    red rook rust salt shale silver slag slate smoke soot sour star stone tallow thorn tin wolf`),
  tail: words(`barrow beck bottom brow cleft combe crag dale fall fell gate ghyll grave head heath
    hill holm hope knoll marrow maw moor mouth reach ridge scar shaw side spur throat tor vein
    water well`),
  working: words(`adit chasm colliery cut deep deeps delve diggings drift gallery hollows level
    lode mine pit quarry rake seam shaft sink stope undercut winze workings`),
  quality: words(`blind broken crooked drowned far golden great hungry last little long lost low
    lucky nether new north old silent south sunken sweet upper weeping`),
  owner: words(`abbot assayer bailiff banker beggar bishop captain collier deacon debtor duchess
    ferryman fool glover hangman hermit kettler lampman magpie miser orphan parson pauper pilgrim
    piper regent sexton sister smuggler tinker warden widow`),
  venture: words(`bargain bounty chance claim comfort dowry dream errand folly fortune gamble grief
    hazard hope ladder luck patience penance promise prospect purse ransom reward wager`),
  number: words("two three four five six seven eight nine ten eleven twelve thirteen"),
};
