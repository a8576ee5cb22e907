// For Retinue's own packages, apps and tests. Any release may change it.

export { type Access, createAccess } from "./access/access.ts";
export type { Caller } from "./access/caller.ts";
export { CODE_MINUTES } from "./access/codes.ts";
export type { Credentials } from "./access/credentials.ts";
export { leaveCode } from "./access/folder-codes.ts";
export { type Agents, agentsOf, type DefinitionDraft } from "./agents/agents.ts";
export type { DefinitionText } from "./agents/editing.ts";
export { agentExamples } from "./agents/examples.ts";
export { type DefinitionFault, describeDefinitionFault } from "./agents/fault.ts";
export { allServiceAgents } from "./agents/finding.ts";
export { AgentFolder, readDefinitionFile } from "./agents/folder.ts";
export type { AgentVersion } from "./agents/history.ts";
export { agentLimits } from "./agents/limits.ts";
export type { Offer } from "./agents/parsing.ts";
export type { Decision, Proposal } from "./agents/proposals.ts";
export { AgentRegistry, DEFINITIONS_TOPIC } from "./agents/registry.ts";
export type { AgentSummary } from "./agents/summary.ts";
export { surveyDefinitions } from "./agents/survey.ts";
export { type Channel, type Channels, channelsOf } from "./channels/channels.ts";
export type { Content as CoverContent } from "./cover/contents.ts";
export { type Covers, coversOf } from "./cover/covers.ts";
export type { Departure } from "./cover/legacy.ts";
export type { Preview as CoverPreview } from "./cover/preview.ts";
export type { NewCover } from "./cover/request.ts";
export { PIECE_KINDS } from "./cover/schema.ts";
export type { Cover } from "./cover/views.ts";
export { createDirectory } from "./directory.ts";
export { memberships } from "./groups/audiences.ts";
export { followRoll } from "./groups/following.ts";
export { type Groups, groupsOf } from "./groups/groups.ts";
export type { Group, GroupMember } from "./groups/listing.ts";
export { GUEST_LINK_DAYS, type Guests, guestsFor } from "./guests/guests.ts";
export { workplaceMigrations } from "./migrations.ts";
export { blankOffice } from "./office/blanking.ts";
export { type Agendas, agendasOf } from "./office/for-people.ts";
export { office } from "./office/office.ts";
export { dropEntry, nameOfHolder, pendingEntries } from "./office/pending.ts";
export { Rounds } from "./office/rounds.ts";
export type { WorkItem } from "./office/views.ts";
export { payersIn } from "./payers.ts";
export { agentOrPersonId, theOneCalled } from "./people/naming.ts";
export { createPeople, type People } from "./people/people.ts";
export {
  type MemorySettings,
  memoryChanges,
  type NewPerson,
  newPerson,
  oneLineName,
  type Person,
  type PersonChanges,
  personChanges,
} from "./people/person.ts";
export { type Roster, rosterFor } from "./people/roster.ts";
export { type Layout, spacesOf } from "./spaces/reach.ts";
export { pairSpaceId } from "./spaces/service.ts";
export { type Mount, type NewMount, type SpaceSummary, type Spaces, spacesFor } from "./spaces/spaces.ts";
export {
  type SecretKeeping,
  type SecretScope,
  type SecretSummary,
  secretsForPerson,
} from "./vault/for-people.ts";
export type { Sealed } from "./vault/key.ts";
export { Keyring, SHORTEST_VAULT_KEY } from "./vault/keyring.ts";
export { ORGANISATION, SYSTEM, SYSTEM_SECRETS_TOPIC, sealingKeyId, Vault } from "./vault/vault.ts";
export { checkAdministrator, WorkplaceError } from "./workplace-error.ts";
