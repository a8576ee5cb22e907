export { createDirectory } from "./directory.ts";
export { type Groups, groupsOf } from "./groups/groups.ts";
export type { Group, GroupMember } from "./groups/listing.ts";
export { memberships } from "./groups/membership.ts";
export { workplaceMigrations } from "./migrations.ts";
export { createPeople, type People } from "./people.ts";
export { type MemorySettings, memoryChanges, type NewPerson, newPerson, type Person } from "./person.ts";
export { WorkplaceError } from "./workplace-error.ts";
