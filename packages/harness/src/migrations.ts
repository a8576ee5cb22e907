import type { Migrations } from "@retinue/store";

export const harnessMigrations: Migrations = {
  name: "harness",
  folder: new URL("../migrations", import.meta.url),
};
