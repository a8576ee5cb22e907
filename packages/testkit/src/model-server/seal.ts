import { createHash } from "node:crypto";

export function digest(...parts: readonly string[]): string {
  return createHash("sha256").update(JSON.stringify(parts)).digest("base64url");
}

/**
 * Packs fields into an opaque token that shows any change made to it. It takes no secret and keeps no
 * state, so it holds across a restart: it is there to catch mistakes, and would not stop a forger.
 */
export function seal(purpose: string, fields: readonly string[]): string {
  return Buffer.from([digest(purpose, ...fields), ...fields].join(" ")).toString("base64");
}

/** The fields, none of which may hold a space, if the token was sealed for this purpose and is intact. */
export function unseal(purpose: string, token: string): string[] | undefined {
  const fields = Buffer.from(token, "base64").toString().split(" ").slice(1);

  return seal(purpose, fields) === token ? fields : undefined;
}
