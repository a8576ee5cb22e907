// For Retinue's own packages, apps and tests. Any release may change it.

export {
  type Health,
  type LinkCode,
  MAIL_PROVIDERS,
  type MailboxSummary,
  MOST_WEBHOOK_BYTES,
  type NewMailbox,
  type NewWebhook,
  newMailbox,
  newWebhook,
  type SlackChannel,
  type SlackCredentials,
  type SlackStatus,
  slackCredentials,
  slackManifest,
  type Undelivered,
  type Webhook,
} from "@retinue/connectors/internal";
export {
  BUDGET_NAMES,
  type ImportedSkill,
  MAX_MESSAGE_BYTES,
  pageFrom,
  type SkillDetail,
  type SkillImport,
  type SkillSummary,
} from "@retinue/harness/internal";
export type {
  EdgeHistory,
  Erasure,
  Explanation,
  Imported,
  ImportProgress,
  Note,
  NoteLine,
  NoteOutline,
  Operation,
  View,
} from "@retinue/memory";
export { eraseOperation, importLimits, MAX_OPERATIONS, operation } from "@retinue/memory/internal";
export { excessOfJson, troubleIn } from "@retinue/store/internal";
export {
  type Bundle,
  describeFault,
  findSkillFolders,
  type McpEntry,
  type McpStatus,
  readBundle,
  type SkillFault,
  saveBundle,
  skillLibrary,
} from "@retinue/tools/internal";
export {
  type AgentSummary,
  type Agents,
  type AgentVersion,
  agentExamples,
  agentLimits,
  agentOrPersonId,
  type Caller,
  CODE_MINUTES,
  type Cover,
  type CoverContent,
  type CoverPreview,
  type Credentials,
  checkAdministrator,
  type Decision,
  type DefinitionDraft,
  type DefinitionFault,
  type DefinitionText,
  type Departure,
  describeDefinitionFault,
  type Group,
  type GroupMember,
  GUEST_LINK_DAYS,
  leaveCode,
  type Mount,
  memoryChanges,
  type NewCover,
  type NewMount,
  newPerson,
  oneLineName,
  PIECE_KINDS,
  type Proposal,
  pairSpaceId,
  personChanges,
  readDefinitionFile,
  type Sealed,
  type SecretScope,
  type SecretSummary,
  type SpaceSummary,
  surveyDefinitions,
  theOneCalled,
  type WorkItem,
} from "@retinue/workplace/internal";
export { type CheckedBackup, checkBackup, type Restored, restoreBackup } from "./backup/restoring.ts";
export { historyFolder, spaceFolder } from "./folders.ts";
export type { Knowledge } from "./knowledge.ts";
export { checkModels } from "./models/live.ts";
export { modelsFor } from "./models/roles.ts";
export { describeError } from "./monitoring/faults.ts";
export { openLog } from "./monitoring/log.ts";
export { type Diagnosis, freeBytesIn, type Monitor } from "./monitoring/monitor.ts";
export type { PendingItem, PendingWork } from "./pending.ts";
export { saveAccess } from "./settings/access.ts";
export { changeSettings, saveSettings, settingsFile, whileConfiguring } from "./settings/file.ts";
export { ROLE_NAMES } from "./settings/live.ts";
export { modelId, PROVIDER_NAMES } from "./settings/settings.ts";
export { type McpAccess, mcpFileOf } from "./toolbox/mcp.ts";
export { shellOf } from "./toolbox/toolbox.ts";
export { BRAVE_KEY, searchOf } from "./toolbox/web.ts";
export { vaultKeyFile, withSealedKeys } from "./vault.ts";
