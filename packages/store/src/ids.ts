import { customAlphabet } from "nanoid";

/** No vowels, so that no id spells a word, and nothing that looks like something else. */
export const randomId: (length: number) => string = customAlphabet("23456789bcdfghjkmnpqrstvwxz");
