export {
  type ChatMessage,
  type Desk,
  HarnessError,
  type LiveEvent,
  MAX_MESSAGE_BYTES,
  type Page,
  type Spending,
  type Task,
  type TaskResult,
  type TaskState,
  type TaskSummary,
} from "@retinue/harness";
export {
  type EdgeHistory,
  type Erasure,
  type Explanation,
  eraseOperation,
  type Imported,
  type ImportProgress,
  importLimits,
  MAX_OPERATIONS,
  type Memory,
  MemoryError,
  type Note,
  type NoteOutline,
  type Operation,
  operation,
  type View,
} from "@retinue/memory";
export { StoreError } from "@retinue/store";
export { defineTool, type Tool, ToolError } from "@retinue/tools";
export {
  type Group,
  type GroupMember,
  type Groups,
  type MemorySettings,
  memoryChanges,
  newPerson,
  type People,
  type Person,
  WorkplaceError,
} from "@retinue/workplace";
export { spaceFolder } from "./folders.ts";
export { type ErrorLog, errorLog } from "./log.ts";
export { type MemoryService, openMemoryService } from "./memory-service.ts";
export { modelsFor, type RoleModels } from "./models.ts";
export { openRuntime, type Runtime, type RuntimeOptions } from "./runtime.ts";
export { saveSettings, settingsFile } from "./settings/file.ts";
export { resolveSettings, type SettingsSources } from "./settings/resolve.ts";
export { type Settings, SettingsError, type SettingsLayer } from "./settings/settings.ts";
