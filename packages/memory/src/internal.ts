// For Retinue's own packages, apps and tests. Any release may change it.

export { ERASED } from "./erasure/erasure.ts";
export { partsOfAddress } from "./notes/address.ts";
export { erase as eraseOperation, MAX_OPERATIONS, operation } from "./operations.ts";
export { tellingTerms } from "./search/common-words.ts";
export { fold, terms } from "./search/terms.ts";
export { SleepBudgetError } from "./sleep/request.ts";
export { importLimits } from "./transfer/transfer.ts";
export { tuning } from "./tuning.ts";
