const SECRETS = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----[\w\s+/=]*(?:-----END [A-Z ]{0,20}PRIVATE KEY-----)?/g,
  /\b(?:sk|rk)[-_](?=[\w-]{0,200}\d)[\w-]{20,}/g,
  /\b(?:gh[opsur]_|github_pat_|glpat-|xox[abeprs]-|AIza)[\w-]{20,}/g,
  /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/g,
  /(?<![\w-])eyJ[\w-]{10,}\.[\w-]{10,}\.[\w-]{10,}/g,
  /(?<=:\/\/[^\s:/@]{1,100}:)[^\s/@]{1,200}(?=@)/g,
];

/** The value must have a digit, or "the password is on the fridge" would lose a word. */
const DECLARED =
  /\b((?:password|passphrase|passcode|api[ _]key|secret[ _]key|access[ _]token)(?: is |: ?| ?= ?))(?=\S{0,100}\d)\S{6,}/gi;

/** Blanks credentials of well-known shapes. It is a net under the sleep model's judgement, and has holes. */
export function withoutSecrets(text: string): string {
  const blanked = SECRETS.reduce((rest, secret) => rest.replace(secret, "[secret]"), text);

  return blanked.replace(DECLARED, "$1[secret]");
}

export function holdsSecret(text: string): boolean {
  return withoutSecrets(text) !== text;
}
