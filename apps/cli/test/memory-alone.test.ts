import { expect, test } from "vitest";
import { machine } from "./command.ts";

test("a conversation can be erased while no Retinue is running", async () => {
  const { run } = await machine();
  await run(["chat"]).finish("Elm pays late");

  const { code, stdout } = await run(["memory", "erase", "conversation", "--yes"]).finish();

  expect(stdout).toMatch(
    /[1-9] passages? of what was said.*[1-9] messages? of your conversation.*Erased\.\n$/s,
  );
  expect(code).toBe(0);
});
