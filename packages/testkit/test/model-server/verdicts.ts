import { expect, test } from "vitest";
import type { Protocol } from "../../src/model-server/script.ts";
import { type Fields, serve, via } from "./clients.ts";

/** A request that breaks one rule, and the nearest one that keeps it. */
export type Rule = [what: string, complaint: string, illegal: Fields, legal: Fields];

export function testRules(protocol: Protocol, rules: readonly Rule[]): void {
  test.for(rules)("%s is refused, and its legal neighbour is not", async ([, complaint, illegal, legal]) => {
    const served = await serve();

    await expect(via[protocol](served, illegal)).rejects.toMatchObject({ status: 400 });
    await via[protocol](served, legal);

    expect(served.server.refusals).toMatchObject([{ protocol, kind: "illegal", ...badRequest(complaint) }]);
    expect(served.server.requests).toHaveLength(1);
  });
}

export function badRequest(complaint: string): Fields {
  return { status: 400, message: expect.stringContaining(complaint) };
}

export function times<Item>(count: number, make: (index: number) => Item): Item[] {
  return Array.from({ length: count }, (_, index) => make(index));
}
