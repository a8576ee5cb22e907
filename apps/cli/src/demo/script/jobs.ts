import { type Material, money, rowsOf, sum, type Work } from "./material.ts";
import { quote } from "./quote.ts";
import { slugOf } from "./reading.ts";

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
    calls: [{ name: "write_file", arguments: { path, content: `${matter}. When may we expect it back?\n` } }],
  };
}

function isInFolderNamedBy(path: string, title: string): boolean {
  const [folder = "", name] = path.split("/");
  return name !== undefined && slugOf(title).includes(folder);
}
