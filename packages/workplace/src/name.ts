import { WorkplaceError } from "./workplace-error.ts";

const LONGEST_NAME = 64;

const UNSEEN = /\p{Default_Ignorable_Code_Point}/gu;

/** The two joiners are part of the spelling in Persian and in the scripts of India. */
const REFUSED = /[^\p{L}\p{M}\p{N} &'’._\p{Join_Control}-]/u;

/** The name as it is kept and shown: as it was typed, with its spaces tidied. `whose` begins an error. */
export function checkedName(typed: string, whose: string): string {
  const invalid = (cause: string): WorkplaceError =>
    new WorkplaceError("invalid", `${whose}'s name ${cause}.`);
  const name = tidied(typed);
  const refused = REFUSED.exec(name)?.[0];

  if (name.length > LONGEST_NAME) throw invalid(`can have at most ${LONGEST_NAME} characters`);
  if (refused !== undefined) {
    throw invalid(`can't hold ${JSON.stringify(refused)}. Use letters, digits, spaces and & ' . _ -`);
  }
  if (!/^[\p{L}\p{N}]/u.test(keyOf(name))) throw invalid("must start with a letter or a digit");

  return name;
}

/** Names that differ only in case, in width or by what can't be seen have one key. Accents make a difference. */
export function keyOf(typed: string): string {
  // Both cases in turn, so that "ß", "ẞ" and "ss" meet, as do the two small sigmas.
  return tidied(typed.normalize("NFKC").replace(UNSEEN, "").toLowerCase().toUpperCase());
}

function tidied(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}
