export function typeOf(ref: string): string {
  return ref.slice(0, ref.indexOf(":"));
}

/** The words after a ref's type, which stand in for a name. */
export function idOf(ref: string): string {
  return ref.slice(ref.indexOf(":") + 1);
}
