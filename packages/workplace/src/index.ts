export { createDirectory } from "./directory.ts";
export { workplaceMigrations } from "./migrations.ts";
export { createPeople, type People } from "./people.ts";
export { type MemorySettings, memoryChanges, type NewPerson, newPerson, type Person } from "./person.ts";
