import { type Fact, slugOf } from "./reading.ts";

/** What a worker has in its window. */
interface Material {
  /** What it has read, by path, in the order of reading. */
  readonly files: ReadonlyMap<string, string>;
  readonly facts: readonly Fact[];
  /** Its follow-ups, oldest first. */
  readonly changes: readonly string[];
}

interface Work {
  readonly report: string;
  readonly file?: { readonly path: string; readonly content: string };
}

interface Job {
  /** Matches the task's title. */
  readonly asked: RegExp;
  needs(path: string, title: string): boolean;
  work(material: Material): Work;
}

export const JOBS: readonly Job[] = [
  { asked: /quote/, needs: isInFolderNamedBy, work: quote },
  { asked: /invoices/, needs: (path) => path.includes("invoices"), work: overdueInvoices },
  { asked: /legal/, needs: () => false, work: noteToLegal },
];

/** It copies the last quote's currency and terms, unless memory says otherwise. */
function quote({ files, facts, changes }: Material): Work {
  const [lastPath = "", last = ""] = [...files].findLast(([, text]) => text.startsWith("# Quote")) ?? [];
  const rows = rowsOf(files);
  const remembered = facts.map(({ text }) => text).join("\n");

  const forbidden = found(remembered, /^Never quote in (\w+)/m);
  const priceColumns = Object.keys(rows[0] ?? {}).slice(-2);
  const currency = [found(last, /Currency: (.*)/), ...priceColumns].find((name) => name !== forbidden) ?? "";
  const payment = found(remembered, /prefers (\w+ settlement)/) ?? found(last, /Payment: (.*)/);

  const goods = sum(rows.map((row) => Number(row.boxes) * Number(row[currency])));
  const shipping = Number(
    found(changes.at(-1) ?? "", /shipping\D*(\d+)/) ??
      found([...files.values()].join("\n"), new RegExp(`shipping.* (\\d+) ${currency}`)),
  );
  const total = money(goods + shipping);

  const nextNumber = (text: string): string => text.replace(/\d+/, (number) => `${Number(number) + 1}`);
  const heading = nextNumber(found(last, /# (.*)/) ?? "");
  const lines = [
    `Currency: ${currency}`,
    `Payment: ${payment}`,
    `Goods (${rows.length} items): ${money(goods)}`,
    `Shipping: ${money(shipping)}`,
    `Total: ${total}`,
  ];
  return {
    report: `${heading} comes to ${total} ${currency}.`,
    file: { path: nextNumber(lastPath), content: `# ${heading}\n\n${lines.join("\n")}\n` },
  };
}

function overdueInvoices({ files }: Material): Work {
  const overdue = rowsOf(files).filter(({ status }) => status === "overdue");
  const numbers = overdue.map(({ number }) => number).join(" and ");

  return {
    report: `${numbers} are overdue, ${money(sum(overdue.map(({ amount }) => Number(amount))))} in all.`,
  };
}

function noteToLegal({ facts }: Material): Work {
  const matter = facts.find(({ text }) => text.endsWith("with legal"))?.text;
  if (!matter) return { report: "I could not write it, as I know of nothing that is with legal." };

  const path = "note-to-legal.md";
  return {
    report: `The note is ready in ${path}.`,
    file: { path, content: `${matter}. When may we expect it back?\n` },
  };
}

function isInFolderNamedBy(path: string, title: string): boolean {
  const [folder = "", name] = path.split("/");
  return name !== undefined && slugOf(title).includes(folder);
}

function rowsOf(files: Material["files"]): Record<string, string | undefined>[] {
  const [, sheet = ""] = [...files].find(([path]) => path.endsWith(".csv")) ?? [];
  const [heading = [], ...rows] = sheet
    .trim()
    .split("\n")
    .map((line) => line.split(","));

  return rows.map((cells) => Object.fromEntries(heading.map((column, index) => [column, cells[index]])));
}

function found(text: string, pattern: RegExp): string | undefined {
  return pattern.exec(text)?.[1];
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function money(amount: number): string {
  return amount.toLocaleString("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });
}
