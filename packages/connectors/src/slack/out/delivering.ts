import { type ChatMessage, HarnessError } from "@retinue/harness/internal";
import type { Person } from "@retinue/workplace/internal";
import { eq } from "drizzle-orm";
import type { Attempt, ConnectorParts, Delivery } from "../../connector.ts";
import { noteRevoked } from "../alarms.ts";
import { botOf } from "../bot.ts";
import { keepInStep } from "../channels/audience.ts";
import { findRoom, isDirect } from "../rooms.ts";
import { rooms } from "../schema.ts";
import { contentsOf } from "../text/blocks.ts";
import { plain } from "../text/paragraphs.ts";
import { SlackTrouble, troubleOf } from "../trouble.ts";
import { findWorkspace } from "../workspace.ts";
import { showVerdict } from "./approvals.ts";
import { type Cargo, parcel } from "./parcel.ts";
import { type Errand, post } from "./posting.ts";
import { hasThread, ownTask, tellMarkdown, tellMessage, threadOfTask } from "./telling.ts";
import { shareFiles } from "./uploads.ts";

/** What waits for a person to act is hastened when they do. */
const HELD_MS = 60_000;

/** A parcel whose link has ended, or whose subject has been erased, leaves nothing to send. */
export async function deliver(parts: ConnectorParts, given: unknown, attempt: Attempt): Promise<Delivery> {
  const { room: roomId, cargo } = parcel.parse(given);
  const room = await findRoom(parts.store.db, eq(rooms.id, roomId));
  const workspace = await findWorkspace(parts);
  if (!room || !workspace) return { kind: "sent" };
  if (workspace.fault) return { kind: "later", cause: workspace.fault, afterMs: HELD_MS };

  const bot = await botOf(parts, workspace, attempt.signal);
  try {
    await carry({ ...bot, room, mayHaveArrived: attempt.mayHaveArrived }, cargo);
    return { kind: "sent" };
  } catch (error) {
    if (error instanceof HarnessError && error.code === "not-found") return { kind: "sent" };

    const trouble = troubleOf(error);
    if (trouble.kind !== "revoked") return trouble;

    await noteRevoked(bot, trouble.cause);
    return { kind: "later", cause: trouble.cause };
  }
}

async function carry(errand: Errand, cargo: Cargo): Promise<void> {
  if (cargo.kind === "hold") return tellOfHold(errand, cargo.id);

  const reader = await readerOf(errand);
  if (!reader) return;

  switch (cargo.kind) {
    case "verdict":
      return showVerdict(errand, cargo.id);
    case "message":
    case "attachments":
      return carryMessage(errand, cargo);
    default:
      return carryOfTask(errand, reader, cargo);
  }
}

/** Someone who reads the room, and has their rights. Slack is asked about a channel's readers before every post. */
async function readerOf(errand: Errand): Promise<Person | undefined> {
  const { room, people } = errand;
  if (isDirect(room)) return people.find(room.ownerId);

  const { members, hold } = await keepInStep(errand, room);
  if (!hold) return members[0];

  throw new SlackTrouble({
    kind: "later",
    cause: `Nothing is posted in that channel. ${hold}`,
    afterMs: HELD_MS,
  });
}

async function carryMessage(
  errand: Errand,
  cargo: Extract<Cargo, { kind: "message" | "attachments" }>,
): Promise<void> {
  const { harness, room } = errand;
  const venue = isDirect(room) ? undefined : await harness.venue(room.ownerId);
  const message: ChatMessage = await (venue?.message(cargo.id) ??
    harness.as(room.ownerId).message(cargo.agent ?? "me", cargo.id));

  const thread = await tellMessage(errand, message);
  if (venue && cargo.kind === "attachments")
    await shareFiles(errand, venue.files, message.attachments ?? [], thread);
}

async function carryOfTask(
  errand: Errand,
  reader: Person,
  cargo: Extract<Cargo, { kind: "task" | "result" | "files" }>,
): Promise<void> {
  const task = await ownTask(errand, cargo.id);
  if (!task || (cargo.kind !== "task" && !cargo.opens && !(await hasThread(errand, task)))) return;

  const desk = errand.harness.as(reader.id);
  const thread = await threadOfTask(errand, task);
  if (cargo.kind === "files") await shareFiles(errand, desk.filesOf({ task: task.id }), task.files, thread);
  if (cargo.kind !== "result") return;

  const { items } = await desk.results(task.id, { limit: 1, after: String(cargo.number - 1) });
  const topic = { kind: "result", subject: `${task.id} ${cargo.number}` } as const;
  const heading = isDirect(errand.room) ? [] : [plain(`Result: ${task.title}`, { bold: true })];
  await tellMarkdown(errand, topic, heading, items[0]?.text ?? "", thread);
}

/** It holds nothing that the channel's readers don't know. */
async function tellOfHold(errand: Errand, id: string): Promise<void> {
  const { hold } = errand.room;
  if (!hold) return;

  const text = `Retinue posts nothing in this channel for now. ${hold} Its messages wait for a day, and are in the web app.`;
  await post(errand, { kind: "hold", subject: id }, contentsOf([plain(text)]));
}
