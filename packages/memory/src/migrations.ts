import { fileURLToPath } from "node:url";
import type { Migrations } from "@retinue/store";

export const memoryMigrations: Migrations = {
  name: "memory",
  folder: fileURLToPath(new URL("../migrations", import.meta.url)),
};
