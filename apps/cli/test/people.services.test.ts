import { mkdtemp, realpath, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { served } from "../../server/test/service.ts";
import { commandsOf } from "./office.ts";

test("an administrator names people to put them in a group, mount a folder for them and remove them", async () => {
  const { url, owner, ada } = await served();
  const [run, runAsAda] = [commandsOf(url, owner), commandsOf(url, ada)];
  const folder = await realpath(await mkdtemp(join(tmpdir(), "retinue-mount-")));
  onTestFinished(() => rm(folder, { recursive: true }));

  await run("groups", "add", "Sales");
  expect(await run("groups", "join", "Sales", "Ada", "Nobody")).toMatch(/^Refused: Nobody is called/);
  expect(await run("groups", "members", "Sales")).toBe("This group has no members.");
  expect(await runAsAda("groups", "join", "Sales", "me")).toMatch(/^Refused: Only an administrator/);

  await run("groups", "join", "Sales", "Ada", "Bruno");
  expect(await run("groups", "leave", "Sales", "Bruno")).toBe("Bruno has left Sales.");
  expect(await run("groups", "members", "Sales")).toBe(`${ada.id}\tAda`);

  await run("spaces", "mount", folder, "--name", "own", "--person", "Ada");
  await run("spaces", "mount", folder, "--name", "shared", "--group", "Sales", "--writable");
  expect(await run("spaces", "mounts")).toBe(
    `own\t${folder}\tread-only\tAda\nshared\t${folder}\twritable\tthe group Sales`,
  );

  expect(await run("people", "remove", "Ada", "--successor", "Bruno")).toMatch(/Bruno takes over.*Add --yes/);
  await run("people", "remove", "Ada", "--yes");
  expect(await run("people", "list")).not.toContain("Ada");
});
