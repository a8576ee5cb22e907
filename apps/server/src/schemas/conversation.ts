import { z } from "@hono/zod-openapi";
import { MAX_MESSAGE_BYTES } from "@retinue/runtime/internal";
import { name, named, replies, strings, time } from "../api.ts";

export const taskState = z.enum(["queued", "running", "waiting", "done", "failed", "cancelled"]);

export const taskSummary = z
  .object({
    id: z.string(),
    title: z.string(),
    agent: z.string().optional().describe("The id of the service agent whose task it is"),
    state: taskState,
    waitingFor: z.enum(["answer", "approval", "tasks", "provider", "budget"]).optional(),
    reason: z.string().optional().describe("Why it waits or has failed"),
    question: z.string().optional(),
    approval: z.string().optional().describe("The id of the approval that it waits for"),
    request: z.string().optional().describe("The id of the message that asked for it"),
    createdAt: time,
    updatedAt: time,
  })
  .openapi("TaskSummary");

export const message = z
  .object({
    id: z.string(),
    from: z.enum(["person", "agent", "system"]),
    speaker: named.optional().describe("In a channel, who wrote it"),
    text: z.string(),
    attachments: strings.optional(),
    thread: z
      .string()
      .optional()
      .describe("The id of the message that began its thread, unless that is this one"),
    replies: z
      .number()
      .optional()
      .describe("In a channel, how many follow in its thread. Live events leave it out."),
    item: z.string().optional().describe("The id of the worklist item that this notice is about"),
    proposal: z.string().optional().describe("The id of the proposal that this notice asks you to decide"),
    link: z.string().optional().describe("The path in the web app that this notice points to"),
    task: z.string().optional().describe("The task that it is about"),
    approval: z.string().optional().describe("The id of the approval that this notice asks for"),
    tasks: z
      .array(taskSummary)
      .readonly()
      .optional()
      .describe("The tasks that it started, if any, as they stand now. Live events leave them out."),
    passage: z.string().optional().describe("The ref by which memory cites it"),
    at: time,
  })
  .openapi("Message");

const number = z.number().describe("The event's id");
const agent = z
  .string()
  .optional()
  .describe("The service agent whose conversation it is in. Missing for your own.");
const replyId = z.string().describe("The id that the reply's message will have");

const usage = z.object({
  inputTokens: z.number().describe("Cache reads and writes included"),
  cacheReadTokens: z.number(),
  cacheWriteTokens: z.number(),
  outputTokens: z.number(),
  cost: z.number().nullable().describe("In US dollars, if the price is known"),
  isEstimate: z.literal(true).optional(),
});

export const liveEvent = z.discriminatedUnion("type", [
  z.object({ type: z.literal("ready"), number }),
  z.object({ type: z.literal("message"), number, agent, message }),
  z.object({ type: z.literal("task"), number, agent, task: taskSummary }),
  z.object({
    type: z.literal("slept"),
    number,
    agent,
    edges: z.number().describe("How many facts were learned"),
  }),
  z.object({ type: z.literal("hold"), number, agent, held: z.boolean() }),
  z
    .object({ type: z.literal("agenda"), number, agent })
    .describe("A calendar, worklist or journal has changed"),
  z.object({ type: z.literal("erased"), number, agent }),
  z.object({
    type: z.literal("delta"),
    agent,
    id: replyId,
    offset: z.number().describe("How many UTF-16 units of the reply came before `text`"),
    text: z.string(),
  }),
  z.object({ type: z.literal("discard"), agent, id: replyId }),
  z.object({ type: z.literal("usage"), agent, model: z.string(), usage }),
]);

export const newMessage = z
  .object({
    text: z.string().describe(`At most ${MAX_MESSAGE_BYTES} bytes of UTF-8`),
    id: z.string().optional().describe("Your own id for it. The same id and text again are stored once."),
    attachments: z
      .array(name)
      .optional()
      .describe("Paths of files or folders, such as those that POST /files gives"),
  })
  .openapi("NewMessage");

export const STORED = replies(202, "It is stored, and will be read", z.object({ id: z.string() }));

export const slept = z.object({ edges: z.number().describe("How many facts were learned") });
