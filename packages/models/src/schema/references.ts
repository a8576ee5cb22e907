import { isObject } from "../json.ts";
import type { JsonSchema } from "../model.ts";

/** What a `$ref` such as `#/$defs/Node` points at. Undefined if that is outside `root`, or nothing. */
export function resolveReference(root: JsonSchema, reference: string): JsonSchema | undefined {
  const [start, ...steps] = reference.split("/");
  let target: unknown = start === "#" ? root : undefined;

  for (const step of steps) {
    target = isObject(target) ? target[step.replaceAll("~1", "/").replaceAll("~0", "~")] : undefined;
  }

  return isObject(target) ? target : undefined;
}
