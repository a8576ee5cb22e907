/** The demo expected something of Retinue, and it was not so. */
export class Unmet extends Error {
  override readonly name = "Unmet";
}

/** `expected` completes the sentence "Expected …". */
export function check(holds: unknown, expected: string, found?: string): asserts holds {
  if (holds) return;

  throw new Unmet(
    `Expected ${expected}.${found === undefined ? "" : ` Found:\n${found.trim() || "nothing"}`}`,
  );
}
