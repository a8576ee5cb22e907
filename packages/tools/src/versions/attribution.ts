import { posix } from "node:path";
import type { FileChange } from "../spaces/ledger.ts";
import { isInGit } from "../spaces/space.ts";
import type { Snapshot } from "./snapshot.ts";
import { isSameState } from "./state.ts";

export interface Circumstances {
  /** What others have put on record between the two snapshots, oldest first. */
  readonly recorded: readonly FileChange[];
  /** Those of their files that have gone again, and so are in neither snapshot. */
  readonly vanished: readonly string[];
  /** The task's commands that were running. */
  readonly commands: readonly string[];
  /** Which changes may be the work of someone who has put nothing on record. */
  readonly doubt: "none" | "unless-named" | "all";
}

/** Which of the differences between two snapshots are put down to a task's commands. */
export function changesBetween(
  earlier: Snapshot,
  later: Snapshot,
  circumstances: Circumstances,
): FileChange[] {
  const { recorded, vanished, commands, doubt } = circumstances;
  const others = new Map(recorded.map((change) => [change.plain, change]));
  const changes: FileChange[] = [];

  for (const plain of [...new Set([...earlier.keys(), ...later.keys(), ...vanished])].sort()) {
    const after = later.get(plain);
    const other = others.get(plain);
    const before = other ? other.after : earlier.get(plain);
    const isNamed = (): boolean => commands.some((command) => command.includes(posix.basename(plain)));

    if (!isSameState(before, after)) {
      if (isInGit(plain) && (after || !isSafeToRestore(plain, earlier, later))) continue;

      const isDoubtful = doubt === "all" || (doubt === "unless-named" && !isNamed());
      changes.push({ plain, before, after, by: "command", isDoubtful });
    } else if (other?.by === "command" && isNamed() && !isSameState(earlier.get(plain), after)) {
      // The other command ended first and was given the change, but this one may have had its part in it.
      changes.push({ plain, before: earlier.get(plain), after, by: "command", isDoubtful: true });
    }
  }
  return changes;
}

/**
 * Taking git's records back file by file would wreck a repository that has had commits since. So a deleted one counts
 * only if it is an object, which never changes, or if the repository was removed whole.
 */
function isSafeToRestore(plain: string, earlier: Snapshot, later: Snapshot): boolean {
  if (/(^|\/)\.git\/objects\/([\da-f]{2}|pack)\//.test(plain)) return true;

  const head = plain.replace(/(^|\/)(\.git)\/.*/is, "$1$2/HEAD");
  return earlier.has(head) && !later.has(head);
}
