import type { Answer, ModelRequest } from "@retinue/testkit";
import { expect, test } from "vitest";
import { bodies, call, order, results, titleOf } from "../support/cast.ts";
import { retinue, say, settle, talk, tasksOf } from "../support/retinue.ts";

// What months of use leave behind. These run on PostgreSQL alone, which is several times quicker at it.

const LONG = 600_000;
const JOBS = ["Quote", "Invoice", "Price list", "Contract review"];

/** A name of its own for each number. */
function customer(n: number): string {
  return `K${[...String(n)].map((digit) => ["ba", "do", "fi", "gu", "la", "mo", "ni", "pu", "ra", "to"][Number(digit)]).join("")}k`;
}

// It takes minutes. Memory's own tests have the same case with the tasks recorded directly.
test.runIf(process.env.LONG_TESTS)(
  "among 1,000 finished tasks, a follow-up that names a customer or a file brings the right one to mind",
  async () => {
    const { ada, requests } = await retinue({
      main: ({ latest }) => (bodies(latest, "message").length === 0 ? { text: "Noted." } : undefined),
      worker(request) {
        const writes = titleOf(request)?.endsWith("0") && results(request).length === 0;
        const path = `sheets/rebates-${titleOf(request)?.match(/\d+$/)}.csv`;
        return writes ? call("write_file", { path, content: "a,b" }) : undefined;
      },
    });

    for (let hundred = 0; hundred < 1_000; hundred += 100) {
      const calls = Array.from({ length: 100 }, (_, n): [string, { title: string; brief: string }] => {
        const job = JOBS[n % JOBS.length];
        const brief = `${job} for ${customer(hundred + n)}, with the shipping cost and the totals.`;
        return ["dispatch", { title: `${job} ${hundred + n}`, brief }];
      });
      for (let at = 0; at < 100; at += 25) await say(ada, order(...calls.slice(at, at + 25)));
      await settle(ada);
    }
    await ada.desk.sleep("me");

    const done = await tasksOf(ada, "done");
    expect(done).toHaveLength(1_000);

    for (const [title, followUp] of [
      ["Quote 12", `Change the shipping cost in the quote for ${customer(12)}`],
      ["Invoice 517", `Add VAT to what we sent ${customer(517)}`],
      ["Price list 230", "The totals in rebates-230.csv are wrong"],
    ] as const) {
      await talk(ada, followUp);
      const [first] =
        bodies(requests("main").at(-1)?.latest ?? [], "memory")
          .join()
          .match(/task:\w+/) ?? [];

      expect(first).toBe(`task:${done.find((task) => task.title === title)?.id}`);
    }
  },
  LONG,
);

const FIRST = "Our forwarder in Tangier is Quillon";

/** Learns one fact from the first message, and a handful from each later one. */
function learn({ messages }: ModelRequest): Answer {
  const said = messages[0]?.text.matchAll(/^\[(passage:\S+)\] \(the person\).*\n> (.*)/gm) ?? [];
  const operations = [...said].flatMap(([, source, text = ""]) =>
    text.split("; ").map((fact) => ({
      ...{ op: "relate", from: "me", kind: "knows", to: `org:${fact.split(" ").at(-1)}` },
      ...{ text: fact, sources: [source] },
    })),
  );

  return { text: JSON.stringify({ summary: "Ada sells tea.", operations }) };
}

test(
  "a fact from the first message is in view with its source after 50 compactions, in no larger a window",
  async () => {
    const { ada, requests } = await retinue({ sleep: learn }, { settings: { mainWindow: 6_000 } });
    const sizes: number[] = [];

    await talk(ada, FIRST);
    const [first] = (await ada.desk.messages("me", { limit: 1 })).items;

    for (let round = 1; round <= 50; round += 1) {
      const news = Array.from(
        { length: 12 },
        (_, n) => `We now sell tea to ${customer(1_000 + round * 12 + n)}`,
      );
      await talk(ada, news.join("; "));
      await ada.desk.sleep("me");
      if (round !== 5 && round !== 50) continue;

      await talk(ada, "Thanks.");
      sizes.push(requests("main").at(-1)?.tokens ?? 0);
    }
    expect(requests("main").at(-1)?.text).not.toContain(FIRST);

    await talk(ada, "Who handles our freight in Tangier?");
    const [line] =
      bodies(requests("main").at(-1)?.latest ?? [], "memory")
        .join()
        .match(/.*Quillon.*/) ?? [];
    expect(line).toContain(FIRST);
    expect(line).toContain(`source: ${first?.passage};`);

    // What is left over at the end of a budget differs by a line.
    const [afterFive = 0, afterFifty] = sizes;
    expect(afterFifty).toBeLessThanOrEqual(afterFive + 30);
  },
  LONG,
);
