// For Retinue's own packages, apps and tests. Any release may change it.

export { parseArguments, specOf } from "./arguments.ts";
export { contentOf } from "./content.ts";
export { showEmail } from "./documents/show-email.ts";
export { documentTools } from "./documents/tools.ts";
export { whileLocked } from "./file-lock.ts";
export { findConventions, readConventions } from "./files/conventions.ts";
export { fileTools } from "./files/tools.ts";
export { lineAt } from "./line-at.ts";
export { type McpEntry, McpFile } from "./mcp/config/file.ts";
export { McpError } from "./mcp/mcp-error.ts";
export { MCP_PERMISSIONS, McpServers, type McpStatus } from "./mcp/servers.ts";
export { expireOutput, holdsOutput } from "./output/expiry.ts";
export { OUTPUT_PATH, offloaded } from "./output/outputs.ts";
export { spellingOf } from "./permission-spelling.ts";
export { SHORTEST_HIDDEN } from "./secrets/forms.ts";
export { Mask, type NamedValue } from "./secrets/mask.ts";
export { SECRET_NAME, SECRET_NAME_RULE, type Secrets } from "./secrets/secrets.ts";
export { vaultTool } from "./secrets/vault-tool.ts";
export { bubblewrapFault } from "./shell/bubblewrap/trial.ts";
export type { ShellKind } from "./shell/shell.ts";
export { type ShellOptions, shellTools } from "./shell/tools.ts";
export {
  type Bundle,
  type BundledFile,
  bundledFiles,
  bundledPaths,
  bundleLimits,
  isBundledPath,
  readBundle,
  saveBundle,
} from "./skills/bundle.ts";
export {
  describeFault,
  findSkillFolders,
  readSkillFile,
  type SkillFault,
  type SkillFolder,
} from "./skills/folders.ts";
export {
  conforming,
  readRunbook,
  readSkill,
  type SkillText,
  skillLimits,
  skillName,
  writeSkill,
} from "./skills/format.ts";
export {
  divide,
  type Fields,
  type Flaw,
  flaw,
  type LineOf,
  LONGEST_FRONT_MATTER,
} from "./skills/front-matter.ts";
export { LIBRARY_PATH, skillLibrary } from "./skills/library.ts";
export { explained, FileError, isOutOfReach } from "./spaces/file-error.ts";
export { Files } from "./spaces/files.ts";
export { contains, Folder } from "./spaces/folder.ts";
export type { FileChange, Ledger } from "./spaces/ledger.ts";
export { isInGit, OWN_PATH, type Place, pathOf, Space, type SpaceDetails } from "./spaces/space.ts";
export { walk } from "./spaces/walk.ts";
export {
  type Approval,
  type Denials,
  defineTool,
  type Effect,
  type Need,
  type Scope,
  type TaskContext,
  type Tool,
  type ToolContext,
  ToolError,
  type ToolResult,
  withinSpaces,
} from "./tool.ts";
export { keepCurrent } from "./versions/keeping.ts";
export { type Content, restore } from "./versions/placing.ts";
export { pruneHistory } from "./versions/pruning.ts";
export { type FileState, isKept, isSameState } from "./versions/state.ts";
export { isHostOrRange } from "./web/addresses.ts";
export type { Resolver } from "./web/connection.ts";
export { type Destination, type Locator, locatorOf } from "./web/destination.ts";
export { checkForSecrets } from "./web/outgoing.ts";
export type { SearchService } from "./web/search/web-search.ts";
export { type WebOptions, webTools } from "./web/tools.ts";
