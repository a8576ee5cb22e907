export type { Copies, Erased, Erasure, Keeper, Sequel } from "./erasure/erasure.ts";
export type { Dossier, DossierFact, NamedNode, Subject } from "./inspecting/dossier.ts";
export type { Act, EdgeHistory, Retirement } from "./inspecting/edge-history.ts";
export type { Explanation, Walk } from "./inspecting/explanation.ts";
export type { EdgeListing, EdgePage, ListedEdge } from "./inspecting/listing.ts";
export type { Neighbourhood } from "./inspecting/neighbours.ts";
export type { Picture, PictureEdge, PictureNode } from "./inspecting/picture.ts";
export type { Sleep, SleepListing, SleepPage } from "./inspecting/sleeps.ts";
export type { Memory, Ontology } from "./memory.ts";
export { MemoryError, type MemoryErrorCode } from "./memory-error.ts";
export { memoryMigrations } from "./migrations.ts";
export type {
  Decision,
  Note,
  NoteChanges,
  NoteDraft,
  NoteEntry,
  NoteLine,
  NoteOutline,
  Notes,
  NoteWriting,
  Occasion,
} from "./notes/notes.ts";
export { viewOfNotes } from "./notes/wording.ts";
export { createOntology, type OntologyOptions } from "./ontology.ts";
export type { EraseOperation, Operation, Origin, RuntimeOperation } from "./operations.ts";
export type { Clarity, Item, Shown, View } from "./page.ts";
export type { ViewQuery } from "./phenomenon/view.ts";
export type { RecallQuery } from "./recall/recall.ts";
export type { Source } from "./records/passages.ts";
export type { SleepOutcome, SleepRequest } from "./sleep/request.ts";
export type {
  ExportFormat,
  Imported,
  ImportFile,
  ImportOptions,
  ImportProgress,
} from "./transfer/transfer.ts";
export type { Tuning } from "./tuning.ts";
export type { Groups, Membership, Viewer } from "./viewer.ts";
export type { ApplyOptions } from "./writing/apply.ts";
export type { Recorded } from "./writing/record.ts";
export type { Fact } from "./writing/remember.ts";
