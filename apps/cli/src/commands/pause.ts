import { type ReachFlags, withClient } from "../local/reach.ts";
import { print, printWrapped } from "../terminal/output.ts";
import { invocation } from "../terminal/text.ts";

export async function pause(flags: ReachFlags): Promise<void> {
  await withClient(flags, (client) => client.permissions.pause());
  printWrapped(
    "All work is paused: no model is called and no command runs, even after a restart. Messages are still " +
      `stored. To go on: ${invocation("resume")}`,
  );
}

export async function resume(flags: ReachFlags): Promise<void> {
  await withClient(flags, (client) => client.permissions.resume());
  print("Work goes on from where it stopped.");
}
