import { type Lens, nodeOf } from "../lens.ts";
import type { Operation } from "../operations.ts";

/** What an operation acts on, which is its result. Undefined for one whose result is a new edge. */
export function plainResultOf({ viewer }: Lens, operation: Operation): string | undefined {
  switch (operation.op) {
    case "relate":
    case "supersede":
      return undefined;
    case "passage":
      return operation.ref;
    case "node":
    case "merge":
    case "unmerge":
      return nodeOf(viewer, operation.ref);
    case "erase":
      return operation.edge ?? operation.passage ?? operation.in ?? operation.note ?? "everything";
    case "invalidate":
    case "confirm":
    case "share":
      return operation.edge;
  }
}
