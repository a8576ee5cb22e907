import { type NoteChanges, type Notes, type Occasion, viewOfNotes } from "@retinue/memory";
import { ToolError } from "@retinue/tools/internal";
import { z } from "zod";
import { sourceOf } from "../likeness.ts";
import { type Action, answered, defineAction, failed } from "../loop/action.ts";
import type { Lease, Writer } from "../session/lease.ts";
import type { CallResult } from "../session/log.ts";
import { shownIn } from "../window/shown.ts";
import { isPersons } from "../window/turn.ts";
import { decide, subjectOf } from "./decisions.ts";
import {
  DONE,
  FOR_MAIN,
  FOR_WORKERS,
  HELD_BACK,
  howToShare,
  listing,
  NEEDS_TEXT,
  NO_ROOM,
  NOT_ASKED_FOR,
  NOTE_TOOL,
} from "./notes.prompt.ts";
import { isReliedOn, SHARED_NOTE } from "./shared.ts";
import { checkForSecrets, refused, turnOf, withLookalikes, workersOccasion } from "./writing.ts";

const MOST_LISTED = 50;

/** A ref may hold a comma of its own. */
const BETWEEN_REFS = /, ?(?=[a-z][\w-]{0,50}:)/;

const workerInput = z.object({
  action: z.enum(["read", "write", "decide", "confirm", "archive"]),
  path: z.string().trim(),
  text: z.string().optional(),
  why: z.string().optional(),
  about: z.string().optional(),
  anyway: z.boolean().optional(),
});

const mainInput = workerInput.extend({
  action: z.enum([...workerInput.shape.action.options, "subscribe", "unsubscribe"]),
});

type Input = z.infer<typeof mainInput>;

interface Standing extends Pick<Occasion, "isAskedFor" | "sourcesIn"> {
  /** For a session whose calls no policy judges. */
  mayChangeShared?(words: string): boolean;
}

/**
 * As with `remember`, a change is put down to the message or report of this turn that is most like it. So a report
 * can't pass for the person by arriving together with their message.
 */
export function mainNoteAction(lease: Lease): Action {
  function isAskedFor(words: string): boolean {
    const source = sourceOf(words, lease.window.turn);

    return source !== undefined && isPersons(source);
  }

  // A main session can't wait for an approval, and a worker's report must not get round one through it.
  return noteAction(lease, `${NOTE_TOOL} ${FOR_MAIN}`, mainInput, {
    isAskedFor,
    mayChangeShared: isAskedFor,
  });
}

export function workerNoteAction(lease: Lease): Action {
  return noteAction(lease, `${NOTE_TOOL} ${FOR_WORKERS}`, workerInput, workersOccasion(lease));
}

function noteAction(lease: Lease, description: string, input: z.ZodType<Input>, standing: Standing): Action {
  const { memory, person } = lease.conversation;
  const { notes } = memory;

  async function changesShared({ action, path }: Input): Promise<boolean> {
    const isChange =
      action === "decide"
        ? "address" in (await subjectOf(lease, path))
        : action === "write" || action === "archive";

    return isChange && isReliedOn(notes, path).catch(refused);
  }

  /** In a channel every path is shared already. */
  async function describe(): Promise<string> {
    const audience = person.kind === "channel" ? undefined : await memory.shares();

    return audience ? `${description} ${howToShare(audience)}` : description;
  }

  const noting = defineAction({
    name: "note",
    description,
    input,
    needs: async (call) => ((await changesShared(call)) ? [SHARED_NOTE] : []),

    async run(call, budget) {
      const { action, ...given } = call;

      if (action === "read") {
        const result = await read(notes, given.path, budget).catch(refused);
        return () => result;
      }

      const words = `${given.path} ${given.text ?? ""} ${given.why ?? ""}`;
      if (action === "write" || action === "decide") await checkForSecrets(lease, words);
      if (standing.mayChangeShared?.(words) === false && (await changesShared(call)))
        throw new ToolError(NOT_ASKED_FOR);

      const changes = ({ tx }: Writer) => notes.byAgent(tx, { ...standing, ...turnOf(lease) });
      if (action === "write") return (writer) => write(changes(writer), given, budget).catch(refused);
      if (action !== "decide") return (writer) => mark(changes(writer), action, given.path).catch(refused);

      const decision = { ...given, on: await subjectOf(lease, given.path), timezone: person.timezone };
      return (writer) => decide(changes(writer), decision).catch(refused);
    },
  });

  return { ...noting, describe };
}

async function read(notes: Notes, address: string, budget: number): Promise<CallResult> {
  const note = address === "" ? undefined : await notes.read(address);

  if (note) {
    const view = viewOfNotes([note], budget);
    return { text: view.text || NO_ROOM, outcome: "answered", shown: shownIn(view) };
  }

  const path = address.replace(/^note:|@.*/gs, "");
  const { items, next } = await notes.list({ under: path || undefined, limit: MOST_LISTED });
  const shown = items.map(({ version }) => ({ id: version, clarity: "name" as const }));

  return { text: listing(path, items, next !== null), outcome: "answered", shown };
}

async function write(
  changes: NoteChanges,
  given: Omit<Input, "action">,
  budget: number,
): Promise<CallResult> {
  const { path: address, text, anyway } = given;
  if (text === undefined) return failed(NEEDS_TEXT);

  const about = given.about?.trim().split(BETWEEN_REFS).filter(Boolean);
  const writing = await changes.write({ address, text, about, anyway });

  if (writing.kind === "held-back") return withLookalikes(HELD_BACK, writing.lookalikes, budget);

  const { version, address: written } = writing.note;
  return { ...answered(`${DONE[writing.kind]}: ${written}`), shown: [{ id: version, clarity: "full" }] };
}

async function mark(
  changes: NoteChanges,
  action: Exclude<Input["action"], "read" | "write" | "decide">,
  address: string,
): Promise<CallResult> {
  const note = await changes[action](address);
  const result = answered(`${DONE[action]}: ${address}`);

  return { ...result, shown: [{ id: note.version, clarity: note.archived ? "retired" : "name" }] };
}
