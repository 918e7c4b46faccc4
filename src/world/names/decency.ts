/**
 * Keeps obscenities and slurs out of names, where syllables happen to spell one. It errs on the side
 * of refusing, since another name costs nothing.
 */

/** Unfit wherever they fall. */
const ANYWHERE = `anal anus arse bastard bitch boob chink cock coon cuck cunt dick dildo dyke fag felch
  fuck fuk gook hitler homo hooker incest jihad jiz kaffir kike milf nazi negro niga niger orgasm orgy
  paki penis piss porn prick pussy queer retard scat semen sex shit slut spastic spaz tranny turd twat
  vagin wank whore`;

/** Unfit at the start of a word, but harmless inside one, as in "Brass" or "Grape". */
const OPENING = "abeed ass cum nig rape rapis tit";

/** Unfit only as a whole word. */
const ALONE = "abo balls dago fu gimp gyp jap kkk nip poof spic wog wop yid";

/** The words as alternatives in a pattern, each matching however its letters are drawn out. */
function anyOf(words: string): string {
  return `(?:${words.replace(/\w/g, "$&+").replace(/\s+/g, "|")})`;
}

const UNFIT = new RegExp(`${anyOf(ANYWHERE)}|\\b${anyOf(OPENING)}|\\b${anyOf(ALONE)}\\b`);

export function isDecent(name: string): boolean {
  return !UNFIT.test(name.toLowerCase().replaceAll("'", ""));
}
