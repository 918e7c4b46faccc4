/** What is said of a name that is being typed. */

import { MAX_NAME_LENGTH } from "../../game/voyage/names.ts";

export const NAME_IS_FULL = `A name has room for ${MAX_NAME_LENGTH} characters.`;
