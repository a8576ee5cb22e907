import type { Image } from "@retinue/models";

// What passes between the runtime and the process in child/. The runtime imports nothing else from there.

/** The descriptor on which the child finds the file that a job is about. */
export const SOURCE_DESCRIPTOR = 3;

/** The name, in its folder, of the file that a writing job makes. */
export const WRITTEN = "written";

/** The folder, within a job's, that an email's attachments go to. Each name starts with its number and a hyphen. */
export const ATTACHMENTS = "attachments";

/** What the child's watchdog prints as it ends the process. V8 uses the same words for its heap. */
export const OUT_OF_MEMORY = "out of memory";

export type Reader = "csv" | "xlsx" | "pdf" | "docx" | "eml" | "image";
export type Writer = "csv" | "tsv" | "xlsx" | "pdf" | "docx";

export type Value = string | number | boolean | null;
export type Entry = Value | { readonly formula: string };

export interface Reading {
  readonly action: "read";
  readonly format: Reader;
  readonly encoding: string;
  readonly formulas: boolean;
  /** Where the worker will find the job's folder. */
  readonly shownFolder: string;
}

export interface Writing {
  readonly action: "write";
  readonly format: Writer;
  /** It has either this or some rows. */
  readonly markdown?: string | undefined;
  readonly rows?: readonly (readonly Entry[])[] | undefined;
  /** Excel's number formats, by column, cell or range. */
  readonly formats?: Readonly<Record<string, string>> | undefined;
  readonly timezone: string;
}

export interface Filling {
  readonly action: "fill";
  /** By address, which may start with a sheet's name. */
  readonly cells: Readonly<Record<string, Entry>>;
  readonly timezone: string;
}

/** Of what a web server sent. */
export interface PageReading {
  readonly action: "page";
  /** Where it came from, which its links start at. */
  readonly url: string;
  readonly isHtml: boolean;
  readonly charset: string | undefined;
}

export type Job = Reading | Writing | Filling | PageReading;

export interface Request {
  readonly job: Job;
  /** An empty folder, which is the only place that the child writes to. */
  readonly folder: string;
}

/** The child may ask this before it answers. The reply is the masked text. */
export interface Question {
  readonly toMask: string;
}

/** A refusal completes a sentence that starts with the file's path. */
export type Answer<Outcome> = { readonly outcome: Outcome } | { readonly refusal: string };

export type OutcomeOf<Given extends Job> = Given extends Reading
  ? Converted
  : Given extends PageReading
    ? Page
    : Written;

export interface Page {
  readonly title: string;
  readonly file: string;
  /** All of the page, if `file` holds only its main part. */
  readonly wholeFile?: string;
  readonly links: readonly string[];
}

export interface Written {
  readonly notes: readonly string[];
}

/** Each `file` is a name in the job's folder. */
export type Converted = Tables | Prose | Picture;

export interface Tables {
  readonly kind: "tables";
  readonly tables: readonly Table[];
}

/** A well-formed CSV file whose nth record is the table's nth row. An empty line stands for an empty row. */
export interface Table {
  readonly file: string;
  /** Only in a workbook. */
  readonly sheet?: { readonly name: string; readonly isHidden: boolean };
  readonly lastRow: number;
  /** The rows that are not empty, with the header. */
  readonly rows: number;
  readonly columns: number;
  readonly header?: { readonly row: number; readonly text: string } | undefined;
  readonly notes: readonly string[];
}

export interface Prose {
  readonly kind: "prose";
  readonly file: string;
  readonly notes: readonly string[];
}

export interface Picture {
  readonly kind: "picture";
  readonly file: string;
  readonly mediaType: Image["mediaType"];
  readonly notes: readonly string[];
}
