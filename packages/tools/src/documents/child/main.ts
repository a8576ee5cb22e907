// The process behind ../run-job.ts. It does one job and ends, and loads only the libraries that the job needs.
import { Worker } from "node:worker_threads";
import { isSystemError } from "../../spaces/file-error.ts";
import type { Answer, Converted, Job, Reader, Reading, Request, Writer, Writing, Written } from "../job.ts";
import { masked } from "./masked.ts";
import { Refusal } from "./refusal.ts";

type Work<Given, Outcome> = (job: Given, folder: string) => Promise<Outcome>;

const READERS: Record<Reader, () => Promise<Work<Reading, Converted>>> = {
  csv: async () => (await import("./csv/read.ts")).readCsv,
  xlsx: async () => (await import("./xlsx/read.ts")).readXlsx,
  pdf: async () => (await import("./prose/read-pdf.ts")).readPdf,
  docx: async () => (await import("./prose/read-docx.ts")).readDocx,
  eml: async () => (await import("./prose/read-eml.ts")).readEml,
  image: async () => (await import("./read-image.ts")).readImage,
};

const WRITERS: Record<Writer, () => Promise<Work<Writing, Written>>> = {
  csv: async () => (await import("./csv/write.ts")).writeCsv,
  tsv: async () => (await import("./csv/write.ts")).writeCsv,
  xlsx: async () => (await import("./xlsx/write.ts")).writeXlsx,
  pdf: async () => (await import("./prose/write-pdf.ts")).writePdf,
  docx: async () => (await import("./prose/write-docx.ts")).writeDocx,
};

const LONGEST_CAUSE = 200;

const workerData = { mebibytes: Number(process.argv[2]), parent: process.ppid };
new Worker(new URL("./watchdog.js", import.meta.url), { workerData }).unref();

process.once("message", async ({ job, folder }: Request) => {
  const work = await load(job);
  const answer: Answer<unknown> = await work(folder).then(
    (outcome) => ({ outcome }),
    async (error) => ({ refusal: await causeOf(error, job) }),
  );
  process.send?.(answer, () => process.exit());
});

async function load(job: Job): Promise<(folder: string) => Promise<unknown>> {
  if (job.action === "read") return (await READERS[job.format]()).bind(undefined, job);
  if (job.action === "write") return (await WRITERS[job.format]()).bind(undefined, job);
  if (job.action === "page") return (await import("./prose/read-page.ts")).readPage.bind(undefined, job);
  return (await import("./xlsx/fill.ts")).fillXlsx.bind(undefined, job);
}

/** Libraries throw all sorts of errors at a damaged file. The system's own would name real paths. */
async function causeOf(error: unknown, { action }: Job): Promise<string> {
  if (error instanceof Refusal) return error.message;
  if (isSystemError(error)) {
    return `can't be worked on (${error.code === "ENOSPC" ? "the disk is full" : error.code})`;
  }

  const message = await masked(error instanceof Error ? error.message : String(error));
  const cause = message.slice(0, LONGEST_CAUSE).trim();
  if (action === "page") return `could not be turned into text (${cause}). Fetch it with save=true`;

  return action === "write"
    ? `could not be written (${cause})`
    : `is damaged, or is not what its name says (${cause}). Ask for another copy`;
}
