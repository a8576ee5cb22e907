import { join } from "node:path";
import { contentAt } from "../content.ts";
import type { Content } from "../versions/placing.ts";
import { type Filling, WRITTEN, type Writing } from "./job.ts";
import { runJob, type Setting } from "./run-job.ts";

export interface Product {
  /** It can be read for as long as the job's folder is there. */
  readonly content: Content;
  readonly notes: readonly string[];
}

export async function produce(job: Writing | Filling, setting: Setting): Promise<Product> {
  const { notes } = await runJob(job, setting);
  return { content: contentAt(join(setting.folder, WRITTEN), setting.signal), notes };
}
