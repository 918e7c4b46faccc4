import type { Trades } from "../voice.ts";

export const DRIFT_TRADES: Trades = {
  roles: {
    keeper: [
      "Counter's there. Used to be a wing, so don't lean on the flap.",
      "Everything's guaranteed as far as the door.",
      "Don't own the place. Just been stood here longest.",
      "No credit. Had some once and it went off.",
    ],
    stallholder: [
      "Bolts! Nuts! Some of them acquainted!",
      "Meat on a stick. Bring the stick back.",
      "Left boots, all sizes. Right ones expected Thursday.",
      "Tape, hardly used. Still some stick on the edges.",
      "Dunno what it is, but I've only got the one, so it's rare.",
      "Air filters, washed. Well, shaken.",
      "Keys! Bound to fit something, big galaxy.",
    ],
    guard: [
      "Not a guard as such. Drew the short straw.",
      "Halt, if you like.",
      "Gun's not loaded. It's Tam's week for the bullet.",
      "Anything to declare? Anything you don't want, I mean.",
      "Can't order you about, it's against the rules. Can sort of stand here.",
      "Caught a thief last month. He's on this job Tuesdays.",
      "Helmet's a colander. Laugh away, my head's never been so fresh.",
    ],
    worker: [
      "Hold this. No, that's it, that's your job now.",
      "It's not broken, it's between uses.",
      "Had six bits left over and it runs better. Might take out some more.",
      "Straightening nails. Tomorrow someone bends them. Steady work.",
      "Manual says don't. Manual's holding up the bench.",
      "No foreman here. We just all tut.",
      "Temporary fix. My mam did it, and I'm temporarily fixing that.",
    ],
    priest: [
      "Not a priest. I just keep the list, and people tell me things.",
      "I read out the overdue ships each night. Had one walk in, once, halfway through.",
      "Nobody's coming to save us. Cheers people up no end, once it sinks in.",
      "Everything gets used again. That's all the sermon there is.",
      "Give us your ship's name. Only pencil, don't fret.",
    ],
    noble: [
      "Not rich. Just haven't been asked to share it in the right words.",
      "Two pairs of boots, me. Don't make it strange.",
      "Own nine ships. Put together, that's nearly four.",
      "Started with one bent washer. Then my aunt left me a refinery.",
      "Call me sir and they'll put my windows in. Quite right too.",
    ],
    ruler: [
      "Skipper of {city}, for my sins. Missed one meeting.",
      "Don't bow, someone'll think you've found something.",
      "{population} aboard {world}, and every one of them's the captain but me.",
      "I give an order, they have a vote, then we do what the plumber says.",
      "Big chair's an ejector seat. Still live. Council's got the string.",
      "Want the job? No. Nobody ever does. Mind the step.",
    ],
    drinker: [
      "Brewed in a coolant loop. You can't feel the cold after, or much.",
      "Not drunk. Gyro's out.",
      "Here's to the overdue.",
      "Was on a wreck once where the table was still laid. Good forks.",
      "Tab's older than I am. Came with the stool.",
    ],
    bather: [
      "Keeping my socks on. Two jobs, one water.",
      "All this water in one place and it's not an emergency. Can't relax.",
      "Thought that was a tan.",
      "You're after me, then the laundry, then the beans.",
    ],
    gardener: [
      "Each of these is a morning's air for somebody. That one's yours, so be nice.",
      "Compost's the only machine I never had to fix.",
      "Slugs came with us from the first hull. Crew, really.",
      "Grew a marrow so big we had an offer from a family of four.",
    ],
    householder: [
      "Shut the hatch! Sorry. Door. Shut it, though.",
      "Soup's on. Soup's always on. Got anything to put in it?",
      "Sit anywhere that's not ticking.",
      "That's not a cupboard, that's the lodger.",
      "Whole place still holds pressure. We test it birthdays.",
    ],
  },
  greetings: {
    broker: [
      "Rocks, junk, bits. Let's have it.",
      "Won't ask where from. Don't ask where to.",
      "Tip it out. Mind the cat.",
    ],
    doctor: [
      "Where's the leak?",
      "Seen worse. Not walking about, mind.",
      "Patches, fresh. Nobody's had them before you.",
    ],
    scholar: [
      "Ooh. Don't shake it.",
      "Give it here. I've been right before.",
      "One price for a guess. Same for the truth.",
    ],
    tavern: [
      "Get a round in and see what falls out.",
      "We've got clear or brown.",
      "Sit down, cousin. Heard things.",
    ],
    shipyard: [
      "Heard you land. Thought it was a delivery.",
      "Got just the part. Give or take.",
      "Nice ship. Who was she before?",
    ],
    armourer: [
      "Loud end goes away from you.",
      "All tested. Some of it by accident.",
      "Buying, selling or bleeding?",
    ],
  },
};
