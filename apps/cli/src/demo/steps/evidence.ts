import type { Task } from "@retinue/runtime";
import type { ModelRequest } from "@retinue/testkit";
import { check } from "../check.ts";
import { FILES, ORDER } from "../firm.ts";
import type { Stage } from "../stage.ts";

const EMAIL_PARAGRAPHS = FILES["tern-bay/email.txt"]?.split("\n\n") ?? [];

export function holdsOrder({ text }: ModelRequest): boolean {
  return ORDER.every(({ item }) => text.includes(item));
}

/** Checks the file on disk against a total worked out here. Resolves to its path and its lines. */
export async function checkQuote(stage: Stage, { files, result }: Task, shipping: number): Promise<string> {
  const [path] = files;
  check(path && files.length === 1, "the worker to have written one file", files.join(", "));

  const quote = await stage.read(path);
  const goods = ORDER.reduce((cents, { boxes, euros }) => cents + boxes * euros, 0) / 100;
  const total = money(goods + shipping);

  for (const line of ["Currency: euros", "Payment: monthly settlement", `Total: ${total}`]) {
    check(quote.includes(line), `the quote to say "${line}"`, quote);
  }
  check(result?.includes(total), `the worker to report a total of ${total}`, result);

  return [path, ...quote.split("\n").filter((line) => line.includes(":"))].join("\n");
}

export function checkDetailStayed(stage: Stage): void {
  const detail = [...ORDER.map(({ item }) => item), ...EMAIL_PARAGRAPHS];

  for (const { text } of [...stage.requests("main"), ...stage.requests("sleep")]) {
    const leaked = detail.find((piece) => text.includes(piece));
    check(!leaked, "nothing of the order or the email in the agent's requests, or in sleep's", leaked);
  }
}

export function money(amount: number): string {
  return amount.toLocaleString("en", { minimumFractionDigits: 2 });
}
