import type { Model } from "./model.ts";
import type { ModelOptions } from "./options.ts";

/** `id` is `PROVIDER/MODEL`. Contacts nothing until it is used. Throws if the id or an option is malformed. */
export function createModel(id: string, _options: ModelOptions): Model {
  throw new Error(`No adapter for ${id} is built yet`);
}
