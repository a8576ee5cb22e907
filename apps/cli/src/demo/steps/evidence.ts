import type { Task } from "@retinue/runtime";
import type { ModelRequest } from "@retinue/testkit";
import { check } from "../check.ts";
import { FILES, ORDER } from "../firm.ts";
import { money } from "../script/material.ts";
import { toolUsesIn } from "../script/reading.ts";
import type { Stage } from "../stage.ts";

const EMAIL_PARAGRAPHS = FILES["tern-bay/email.txt"]?.split("\n\n") ?? [];

export function holdsOrder({ text }: ModelRequest): boolean {
  return ORDER.every(({ item }) => text.includes(item));
}

/** Checks the workbook, as it was last read from disk, against a total worked out here. Resolves to its main lines. */
export function checkQuote(stage: Stage, { files, result }: Task, shipping: number): string {
  const [path] = files;
  check(
    path?.endsWith(".xlsx") && files.length === 1,
    "the worker to have written one workbook",
    files.join(", "),
  );

  const uses = stage.requests("worker").flatMap(({ messages }) => toolUsesIn(messages));
  const sheet = uses.findLast((use) => use.name === "read_file" && use.path === path)?.result ?? "";
  const quote = [...sheet.matchAll(/^\d+: ,*(\w+),([^,\n]+)$/gm)].map(
    ([, label, value = ""]) => `${label}: ${Number.isNaN(Number(value)) ? value : money(Number(value))}`,
  );

  const goods = ORDER.reduce((cents, { boxes, euros }) => cents + boxes * euros, 0) / 100;
  const total = money(goods + shipping);

  for (const line of ["Currency: euros", "Payment: monthly settlement", `Total: ${total}`]) {
    check(quote.includes(line), `the quote to say "${line}"`, quote.join("\n") || sheet);
  }
  check(result?.includes(total), `the worker to report a total of ${total}`, result);

  return [path, ...quote].join("\n");
}

export function checkDetailStayed(stage: Stage): void {
  const detail = [...ORDER.map(({ item }) => item), ...EMAIL_PARAGRAPHS];

  for (const { text } of [...stage.requests("main"), ...stage.requests("sleep")]) {
    const leaked = detail.find((piece) => text.includes(piece));
    check(!leaked, "nothing of the order or the email in the agent's requests, or in sleep's", leaked);
  }
}
