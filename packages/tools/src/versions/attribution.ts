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
  /** Something that puts nothing on record until it ends may have been changing the space too. */
  readonly isCrowded: boolean;
}

/** Which of the differences between two snapshots are put down to a task's commands. */
export function changesBetween(
  earlier: Snapshot,
  later: Snapshot,
  circumstances: Circumstances,
): FileChange[] {
  const { recorded, vanished, commands, isCrowded } = circumstances;
  const others = new Map(recorded.map((change) => [change.plain, change]));
  const changes: FileChange[] = [];

  for (const plain of [...new Set([...earlier.keys(), ...later.keys(), ...vanished])].sort()) {
    const after = later.get(plain);
    const other = others.get(plain);
    const before = other ? other.after : earlier.get(plain);
    const isNamed = (): boolean => commands.some((command) => command.includes(posix.basename(plain)));

    if (!isSameState(before, after)) {
      if (isInGit(plain) && (after || !isOfRemovedRepository(plain, earlier, later))) continue;
      changes.push({ plain, before, after, by: "command", isDoubtful: isCrowded && !isNamed() });
    } else if (other?.by === "command" && isNamed() && !isSameState(earlier.get(plain), after)) {
      // The other command ended first and was given the change, but this one may have had its part in it.
      changes.push({ plain, before: earlier.get(plain), after, by: "command", isDoubtful: true });
    }
  }
  return changes;
}

/**
 * Taking git's records back file by file would wreck a repository that has had commits since. So they count as
 * changed only when the repository is removed whole.
 */
function isOfRemovedRepository(plain: string, earlier: Snapshot, later: Snapshot): boolean {
  const head = plain.replace(/(^|\/)(\.git)\/.*/is, "$1$2/HEAD");
  return earlier.has(head) && !later.has(head);
}
