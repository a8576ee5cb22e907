/** The colours of every document that is written, so that a quote and its covering letter match. */
export const PALETTE = {
  accent: "1F3A5F",
  onAccent: "FFFFFF",
  rule: "CFD6DE",
  shade: "EEF2F6",
  muted: "5F6B78",
  link: "1A5FB4",
} as const;
