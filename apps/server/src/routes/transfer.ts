import { Readable } from "node:stream";
import { createRoute, z } from "@hono/zod-openapi";
import type { MemoryService } from "@retinue/runtime";
import { type ImportProgress, importLimits } from "@retinue/runtime/internal";
import { streamSSE } from "hono/streaming";
import { type Api, newApi } from "../api.ts";
import { receive } from "../bodies/upload.ts";
import { PROBLEM_RESPONSE, Problem, problemFor } from "../problem.ts";

/** Its body is a file, so it must not be read as JSON. */
export const IMPORT_PATH = "/memory/import";

const MEDIA_TYPES = { jsonl: "application/jsonl", markdown: "text/markdown" } as const;

const text = { schema: z.string() };
const records = z.number().int();

const imported = z
  .object({
    added: records,
    present: records.describe("Memory had them already"),
    leftOut: records.describe(
      "Outdated here, of something that isn't here, too long for a subscribed note, or they would have published",
    ),
    shared: records.describe("How many the file had for a group or for the organisation"),
  })
  .openapi("Imported");

export type ImportEvent =
  | ({ readonly type: "progress" } & ImportProgress)
  | ({ readonly type: "imported" } & z.infer<typeof imported>)
  | { readonly type: "failed"; readonly status: number; readonly code: string; readonly detail: string };

const download = createRoute({
  method: "get",
  path: "/memory/export",
  summary: "Everything in your own name, as JSON Lines that import again or as Markdown to read",
  request: { query: z.object({ format: z.enum(["jsonl", "markdown"]).default("jsonl") }) },
  responses: {
    200: {
      description: "The export, streamed. A fault on the way breaks the connection.",
      content: { [MEDIA_TYPES.jsonl]: text, [MEDIA_TYPES.markdown]: text },
    },
    "4XX": PROBLEM_RESPONSE,
  },
});

const upload = createRoute({
  method: "post",
  path: IMPORT_PATH,
  summary: "Import an export, or JSON Lines of operations. Checked whole first, and harmless to repeat.",
  request: {
    query: z.object({
      keepAudiences: z
        .stringbool()
        .optional()
        .describe("Shares again what was shared. By default all is private."),
      progress: z
        .stringbool()
        .optional()
        .describe("Answers with events: `progress`, then `imported` or `failed`"),
    }),
  },
  // Given as plain OpenAPI, so that no validator reads the body.
  requestBody: { required: true, content: { [MEDIA_TYPES.jsonl]: { schema: { type: "string" } } } },
  responses: {
    200: {
      description: "What became of the file's records",
      content: { "application/json": { schema: imported }, "text/event-stream": text },
    },
    "4XX": PROBLEM_RESPONSE,
  },
});

export function transferRoutes({ onError }: MemoryService): Api {
  const api = newApi();

  api.openapi(download, (c) => {
    const { format } = c.req.valid("query");

    async function* bytes(): AsyncGenerator<Uint8Array> {
      try {
        for await (const piece of c.var.knowledge.memory.export(format)) yield Buffer.from(piece);
      } catch (error) {
        if (!c.req.raw.signal.aborted) onError(error);
        throw new Error("The export was cut short by a fault, which is in Retinue's log.");
      }
    }

    const body = Readable.toWeb(Readable.from(bytes(), { objectMode: false }), {
      strategy: { highWaterMark: 1 },
    });
    const headers = { "content-type": `${MEDIA_TYPES[format]}; charset=utf-8`, "cache-control": "no-store" };
    return new Response(body, { headers });
  });

  api.openapi(upload, async (c) => {
    const { keepAudiences, progress } = c.req.valid("query");
    const { signal } = c.req.raw;
    const file = await receive(c, importLimits.bytes);
    const { person } = c.var;

    async function run(onProgress?: (progress: ImportProgress) => void) {
      const options = { keepAudiences, administrator: person.administrator, signal, onProgress };

      try {
        return await c.var.knowledge.memory.import(file.read, options);
      } catch (error) {
        throw signal.aborted
          ? new Problem(400, "invalid", "The import was stopped. Send it again to go on.")
          : error;
      } finally {
        await file.discard();
      }
    }

    if (!progress) return c.json(await run(), 200);

    return streamSSE(c, async (stream) => {
      const send = (event: ImportEvent) =>
        stream.writeSSE({ event: event.type, data: JSON.stringify(event) });

      try {
        await send({ type: "imported", ...(await run((step) => send({ type: "progress", ...step }))) });
      } catch (error) {
        const { status, code, message } = problemFor(error as Error, onError);
        await send({ type: "failed", status, code, detail: message });
      }
    });
  });

  return api;
}
