// A program: given a store's location as JSON, it prints the timings of views on it.
import { memoryMigrations } from "@retinue/memory";
import { openStore } from "@retinue/store";
import { timeViews } from "./timings.ts";

const store = await openStore({
  location: JSON.parse(process.argv[2] ?? ""),
  migrations: [memoryMigrations],
});

console.log(JSON.stringify(await timeViews(store).finally(store.close)));
