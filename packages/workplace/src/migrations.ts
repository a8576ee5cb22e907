import type { Migrations } from "@retinue/store";

export const workplaceMigrations: Migrations = {
  name: "workplace",
  folder: new URL("../migrations", import.meta.url),
};
