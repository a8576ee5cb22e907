import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { onTestFinished, vi } from "vitest";
import { type Caller, served } from "../../server/test/service.ts";
import { isMendable } from "../src/failure.ts";
import { addGroupCommands } from "../src/grammar/groups.ts";
import { addMemoryCommands } from "../src/grammar/memory.ts";
import { addPeopleCommands } from "../src/grammar/people.ts";
import { addSpaceCommands } from "../src/grammar/spaces.ts";

const GRAMMARS = [addGroupCommands, addMemoryCommands, addPeopleCommands, addSpaceCommands];

/** Runs a command that begins with `start`, in this process.  Resolves to what it printed, and any refusal. */
export function commandsOf(url: string, { token }: Caller, ...start: string[]): Run {
  return async (...words: string[]): Promise<string> => {
    const printed: string[] = [];
    const spies = (["log", "error"] as const).map((stream) =>
      vi.spyOn(console, stream).mockImplementation((line) => printed.push(line)),
    );
    const program = new Command().exitOverride();
    for (const add of GRAMMARS) add(program);

    try {
      await program.parseAsync([...start, ...words, "--url", url, "--token", token], { from: "user" });
    } catch (error) {
      if (!isMendable(error)) throw error;
      printed.push(`Refused: ${error.message}`);
    } finally {
      for (const spy of spies) spy.mockRestore();
    }
    return printed.join("\n");
  };
}

type Run = (...words: string[]) => Promise<string>;

/** Ada and Bruno are in Sales, `folder` is empty, and `id` is a fact of Ada's. */
export async function office(): Promise<{ ada: Run; bruno: Run; folder: string; id: string }> {
  const { url, owner, ada, bruno } = await served();
  const folder = await mkdtemp(join(tmpdir(), "retinue-memory-"));
  onTestFinished(() => rm(folder, { recursive: true }));

  await owner.call("POST", "/v1/groups", { name: "Sales" });
  for (const { id } of [ada, bruno]) await owner.call("PUT", `/v1/groups/Sales/members/${id}`);

  const said = { op: "passage", ref: "passage:call/1", in: "task:t1", speaker: "Buyer" };
  const fact = { op: "relate", from: "me", kind: "sells-to", to: "org:elm", sources: [said.ref] };
  const operations = [
    { ...said, text: "We pay \u001b[2Jweekly" },
    { ...fact, text: "Elm pays \u009b31mweekly", validFrom: "2024-03-02T12:00:00Z" },
    { op: "node", ref: "org:elm-ltd", name: "Elm Ltd" },
  ];
  const { json } = await ada.call("POST", "/v1/memory/operations", { operations });
  const id = (json.results as { id: string }[])[1]?.id ?? "";

  return { ada: commandsOf(url, ada, "memory"), bruno: commandsOf(url, bruno, "memory"), folder, id };
}
