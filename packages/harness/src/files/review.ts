import { isKept, type Space } from "@retinue/tools";
import type { Conversation } from "../conversation/conversation.ts";
import { HarnessError } from "../errors.ts";
import { type Page, type PageQuery, pageFrom } from "../page.ts";
import type { TaskRow } from "../tasks/task.ts";
import type { Download } from "./cabinet.ts";
import { type NetChange, netChanges, type TaskChange, taskChangeOf, withGitAsOne } from "./changes.ts";
import { differenceOf } from "./difference.ts";
import { type Undoing, type UndoRequest, undo } from "./undo.ts";

/** What one task has done to files. */
export interface Changes {
  list(query: PageQuery): Promise<Page<TaskChange>>;
  /** With a unified diff, if both sides are text of a moderate size. */
  get(id: string): Promise<TaskChange & { readonly diff?: string | undefined }>;
  /** The file as it was before the task changed it, or as the task left it. */
  download(id: string, side: "before" | "after"): Promise<Download>;
  undo(request?: UndoRequest): Promise<Undoing>;
}

interface Owned {
  readonly conversation: Conversation;
  readonly task: TaskRow;
}

export function changesOf(own: () => Promise<Owned>): Changes {
  /** Earlier versions are the space's, and go out of reach with it. */
  async function one(id: string): Promise<{ net: NetChange; space: Space }> {
    const owned = await own();
    const net = (await shownChanges(owned)).find(({ fileId }) => fileId === id);
    if (!net) throw new HarnessError("not-found", `This task has no change "${id}".`);

    const space = (await owned.conversation.spaces()).find((space) => space.id === net.spaceId);
    if (!space) throw new HarnessError("not-found", `You can no longer reach the space of ${net.path}.`);
    return { net, space };
  }

  return {
    list: async (query) => pageFrom((await shownChanges(await own())).map(taskChangeOf), query),

    async get(id) {
      const { net, space } = await one(id);
      return { ...taskChangeOf(net), diff: await differenceOf(space, net) };
    },

    async download(id, side) {
      const { net, space } = await one(id);
      const state = net[side];
      if (state && isKept(state)) return { path: net.path, content: space.history.read(state.version) };

      throw new HarnessError(
        "not-found",
        `No version of ${net.path} is kept from ${side} this task's change.`,
      );
    },

    async undo(request = {}) {
      const { conversation, task } = await own();
      return undo(conversation, task, request);
    },
  };
}

async function shownChanges({ conversation, task }: Owned): Promise<NetChange[]> {
  return withGitAsOne(await netChanges(conversation.parts.store.db, task.id));
}
