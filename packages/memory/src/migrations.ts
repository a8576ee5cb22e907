import type { Migrations } from "@retinue/store";

export const memoryMigrations: Migrations = {
  name: "memory",
  folder: new URL("../migrations", import.meta.url),
};
