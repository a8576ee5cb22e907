import type { Shown, View } from "@retinue/memory";

/** What a view drew on, as the log keeps it. */
export function shownIn({ items }: View): Shown[] {
  return items.map(({ id, clarity }) => ({ id, clarity }));
}
