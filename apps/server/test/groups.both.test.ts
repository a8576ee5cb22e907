import { expect, test } from "vitest";
import { type Answer, type Caller, served } from "./service.ts";

const SALES = "/v1/groups/sales";
const MEMBERSHIP = "Bruno is a member of the group Sales";

function namesIn({ json }: Answer): unknown[] | undefined {
  return json.items?.map(({ name }) => name);
}

async function viewOf({ call }: Caller, query = {}): Promise<readonly Record<string, unknown>[]> {
  return (await call("POST", "/v1/memory/view", query)).json.items ?? [];
}

async function factsOf(caller: Caller, text: string, query = {}): Promise<unknown[]> {
  const items = await viewOf(caller, query);
  return items.filter((item) => String(item.text).includes(text)).map(({ id }) => id);
}

function share({ call }: Caller, text: string, audience: string): Promise<Answer> {
  const operations = [{ op: "relate", from: "org:elm", kind: "wants", to: "memory:terms", text, audience }];
  return call("POST", "/v1/memory/operations", { operations });
}

test("a group's memory, and the edge of a membership, follow who is in it at once", async () => {
  const { owner, ada, bruno, errors } = await served();
  const change = async (method: string, { id }: Caller) =>
    (await owner.call(method, `${SALES}/members/${id}`)).json.changed;

  await owner.call("POST", "/v1/groups", { name: "Sales" });
  await change("PUT", ada);
  expect((await share(ada, "Elm wants ninety days", "group:sales")).status).toBe(200);
  expect(await viewOf(bruno)).toEqual([]);

  const joins = await Promise.all([change("PUT", bruno), change("PUT", bruno)]);
  const [first, ...others] = await factsOf(ada, MEMBERSHIP);
  expect(joins.sort()).toEqual([false, true]);
  expect(others).toEqual([]);
  expect(await factsOf(bruno, "ninety days")).toHaveLength(1);
  expect(await viewOf(owner)).toEqual([]);

  await share(bruno, "Elm wants oak crates", "group:Sales");
  const leaves = await Promise.all([change("DELETE", bruno), change("DELETE", bruno)]);
  expect(leaves.sort()).toEqual([false, true]);
  expect(await viewOf(bruno)).toEqual([]);
  expect((await share(bruno, "Elm wants more", "group:Sales")).status).toBe(400);
  expect(await factsOf(ada, "oak crates")).toHaveLength(1);
  expect(await factsOf(ada, MEMBERSHIP)).toEqual([]);

  await change("PUT", bruno);
  expect(await factsOf(ada, MEMBERSHIP)).toEqual([expect.not.stringMatching(String(first))]);

  await change("DELETE", bruno);
  expect(await factsOf(ada, MEMBERSHIP)).toEqual([]);
  expect((await ada.call("GET", `/v1/memory/edges/${first}`)).json).toMatchObject({
    from: bruno.ref,
    to: "group:Sales",
    audience: "group:Sales",
    retirements: [{ kind: "invalidated", why: "Bruno left the group" }],
  });
  expect(errors).toEqual([]);
});

test("a member knows only their own groups, and only an administrator changes them", async () => {
  const { owner, ada, bruno } = await served();
  const probe = () =>
    Promise.all([
      bruno.call("GET", "/v1/groups"),
      bruno.call("GET", SALES),
      bruno.call("GET", `${SALES}/members`),
      bruno.call("PUT", `${SALES}/members/me`),
      bruno.call("DELETE", `${SALES}/members/${ada.id}`),
      bruno.call("POST", "/v1/groups", { name: "Sales" }),
      share(bruno, "Elm wants a call", "group:Sales"),
    ]);

  const before = await probe();
  for (const name of ["Sales", "Legal"]) await owner.call("POST", "/v1/groups", { name });
  for (const id of [ada.id, "me"]) await owner.call("PUT", `${SALES}/members/${id}`);

  expect(await probe()).toEqual(before);
  expect(before.map(({ status }) => status)).toEqual([200, 404, 404, 404, 404, 403, 400]);

  expect(namesIn(await ada.call("GET", "/v1/groups"))).toEqual(["Sales"]);
  expect(namesIn(await ada.call("GET", `${SALES}/members`))).toEqual(["Ada", "Olga"]);
  expect(namesIn(await ada.call("GET", `${SALES}/members?after=${ada.id}`))).toEqual(["Olga"]);
  expect((await ada.call("PUT", `${SALES}/members/${bruno.id}`)).status).toBe(403);
  expect((await ada.call("GET", "/v1/people")).status).toBe(403);

  const { next } = (await owner.call("GET", "/v1/groups?limit=1")).json;
  expect(namesIn(await owner.call("GET", `/v1/groups?after=${next}`))).toEqual(["Legal"]);
  expect(namesIn(await owner.call("GET", "/v1/groups?mine=true"))).toEqual(["Sales"]);
  expect(namesIn(await owner.call("GET", `/v1/people?after=${owner.id}`))).toEqual(["Ada", "Bruno"]);
  expect((await owner.call("PUT", `${SALES}/members/nobody`)).json.detail).toContain('"nobody"');
});

test("a name may be in any script, is taken once however it is typed, and is refused with the cause", async () => {
  const { owner } = await served();
  const create = (name: string) => owner.call("POST", "/v1/groups", { name });

  for (const [name, retyped] of [
    ["R&D West", "  r&d   WEST "],
    ["Außendienst", "AUSSENDIENST"],
    ["Qualité", "qualite\u0301"],
    ["Πωλήσεις", "ΠΩΛΉΣΕΙΣ"],
    ["営業1", "営業１"],
    ["बिक्री", "बिक्री\u200d"],
  ] as const) {
    expect((await create(name)).json).toMatchObject({ name, ref: `group:${name}`, member: false });
    expect(await create(retyped)).toMatchObject({
      status: 409,
      json: { detail: expect.stringContaining(name) },
    });

    await owner.call("PUT", `/v1/groups/${encodeURIComponent(retyped)}/members/me`);
    expect((await share(owner, `Elm wants ${name}`, `group:${name}`)).status).toBe(200);
  }

  for (const [name, cause] of [
    [" ", "start with a letter"],
    ["..", "start with a letter"],
    ["\u3164", "start with a letter"],
    ["group:sales", `can't hold ":"`],
    ["a\0b", `can't hold "\\u0000"`],
    ["x".repeat(65), "at most 64"],
  ] as const) {
    expect(await create(name)).toMatchObject({
      status: 400,
      json: { detail: expect.stringContaining(cause) },
    });
  }
});
