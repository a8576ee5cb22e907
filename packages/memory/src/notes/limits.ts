/** Explained in docs/notes.md. Lengths are in characters. */
export const noteLimits = {
  text: 100_000,
  subscribedAim: 200,
  subscribedText: 500,
  subscriptions: 200,
  about: 20,
  links: 200,
  decision: 2_000,
  pattern: 1_000,

  path: 200,
  part: 64,
  depth: 8,

  children: 200,
  backlinks: 50,
  freshDays: 90,
} as const;
