import type { Database } from "@retinue/store";
import { MemoryError } from "../memory-error.ts";
import type { Writer } from "../records/provenance.ts";
import type { Standpoint } from "../standpoint.ts";
import { placeOf } from "./address.ts";
import type { Editor } from "./change.ts";
import { history, ownVersions } from "./history.ts";
import type { NoteChanges, Notes } from "./notes.ts";
import { list, read } from "./reading.ts";
import { subscribe, unsubscribe } from "./subscriptions.ts";
import { confirm, setArchived } from "./upkeep.ts";
import { write } from "./write.ts";

type Open = (db: Database, hand: Writer["hand"]) => Promise<Writer>;
type Edit = <Result>(work: (editor: Editor) => Promise<Result>) => Promise<Result>;

export function openNotes(db: Database, viewer: Standpoint, open: Open): Notes {
  const lens = () => open(db, "person");

  return {
    ...changes(viewer, (work) => db.transaction(async (tx) => work(await open(tx, "person")))),

    byAgent: (tx, occasion) =>
      changes(viewer, async (work) => {
        if (!viewer.learns) throw new MemoryError("forbidden", "note", "this agent's memory is switched off");

        return work({ ...(await open(tx, "agent")), occasion });
      }),

    read: async (address) => read(await lens(), placeOf(viewer, address)),
    list: async (listing = {}) => list(await lens(), listing),
    history: async (address, paging = {}) => history(await lens(), placeOf(viewer, address), paging),

    async *ownVersions() {
      yield* ownVersions(await lens());
    },
  };
}

function changes(viewer: Standpoint, edit: Edit): NoteChanges {
  const at = (address: string) => placeOf(viewer, address);

  return {
    write: (draft) => edit((editor) => write(editor, draft)),
    confirm: (address, over) => edit((editor) => confirm(editor, at(address), over)),
    archive: (address, over) => edit((editor) => setArchived(editor, at(address), over, true)),
    restore: (address, over) => edit((editor) => setArchived(editor, at(address), over, false)),
    subscribe: (address, over) => edit((editor) => subscribe(editor, at(address), over)),
    unsubscribe: (address, over) => edit((editor) => unsubscribe(editor, at(address), over)),
  };
}
