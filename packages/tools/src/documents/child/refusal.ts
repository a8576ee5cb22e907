/** A job that can't be done. The message completes a sentence that starts with the file's path. */
export class Refusal extends Error {
  override readonly name = "Refusal";
}

export const PROTECTED = "is protected by a password. Ask for a copy that is saved without one";
