/** What survivors say, in each people's voice. */
import type { People } from "./peoples.ts";

type Voice = Readonly<
  Record<"found" | "walking" | "afraid" | "hurt" | "failing", readonly string[]>
>;

export const SURVIVORS_SAY: Readonly<Record<People, Voice>> = {
  qaari: {
    found: [
      "A lamp. I owe you water for the rest of my life.",
      "I had two swallows left, and was saving both.",
      "I lost count of the days. There were no stars to ask.",
    ],
    walking: [
      "Walk on. I will put my feet where yours were.",
      "My mother will have covered my cup by now.",
      "What is rising tonight? No, let me see for myself.",
      "I licked frost off these walls. Tell nobody.",
    ],
    afraid: ["That one drank the others.", "Stand between us, and name your price after."],
    hurt: ["I am spilling!", "It has me! Turn round!"],
    failing: ["The jar is nearly empty, friend.", "If I stop here, my debts are yours to forgive."],
  },
  cant: {
    found: [
      "I kept one spark going. I knew it would be seen.",
      "Light! Oh, sing it twice, light!",
      "I had got down to the last verse.",
    ],
    walking: [
      "Hum something. It is too cold to be this quiet.",
      "You lead, and I'll take the descant.",
      "Nobody has fed this place in years. Poor thing.",
      "When I am home I shall sleep against the boiler.",
    ],
    afraid: ["Flame keep us, it's heard us.", "I can't remember the words. I can't remember any."],
    hurt: ["Get it off! Get it off me!", "Ash and clinker, that went deep!"],
    failing: ["I'm down to embers.", "Don't let me go out in here."],
  },
  "high-house": {
    found: [
      "You are late. I am extremely glad to see you.",
      "Forgive me for not rising sooner. Shall we?",
      "I was not hiding. I was waiting to be announced.",
    ],
    walking: [
      "We need not mention the cupboard to my family.",
      "After you. For once I don't insist on precedence.",
      "My heirs will be so brave about this.",
      "I had a valet when we set out.",
    ],
    afraid: ["I name you my second. Do go first.", "I would call it out, had I my gloves."],
    hurt: ["It struck me! Without a word!", "That is blood. That is my own blood."],
    failing: ["Eleven generations, and it ends on a floor.", "Say that I was facing it."],
  },
  drift: {
    found: [
      "Took your time. Got air to spare?",
      "Thought you were salvage. Glad to be wrong.",
      "Been eating the gasket grease. Let's go.",
    ],
    walking: [
      "Good cable, that. No, you're right. Keep moving.",
      "I'll work my passage. Don't argue.",
      "Lived in worse. Not for long, mind.",
      "Your left boot's leaking. I can patch that.",
    ],
    afraid: ["You've got the gun. I've got behind you.", "Seen what that does. Shoot it."],
    hurt: ["Holed! I'm holed!", "Oi! Over here!"],
    failing: ["Running on fumes here.", "If I drop, take my boots. They're good boots."],
  },
};
