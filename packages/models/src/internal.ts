// For Retinue's own packages, apps and tests. Any release may change it.

export { unlessAborted } from "./aborting.ts";
export { apiRoot } from "./choosing/address.ts";
export { listModels, type ModelListing } from "./choosing/listing.ts";
export { SMALLEST_CONTEXT, type Trial, tryModel } from "./choosing/trial.ts";
export { parseEmbedderId } from "./embeddings/create-embedder.ts";
export { parseJson } from "./json.ts";
export { memoised } from "./memoised.ts";
export { hasListedPrice, likelyCost } from "./prices.ts";
export { type ProviderName, parseModelId, providers } from "./providers.ts";
export { headWithin, tailWithin } from "./tokens.ts";
