import { setUp } from "./setup.js";

setUp();

// npm runs scripts in the checkout, but a relative path means the folder that the person is in.
process.chdir(process.env.INIT_CWD ?? ".");

await import("../bench/dist/main.js");
