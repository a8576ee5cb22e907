import type { components, paths } from "../../generated/api";

type Schemas = components["schemas"];

export type Activity = Schemas["Activity"];
export type Agent = Schemas["Agent"];
export type Answer = paths["/v1/approvals/{id}"]["post"]["requestBody"]["content"]["application/json"];
export type Budget = Schemas["Budget"];
export type CalendarEntry = Schemas["CalendarEntry"];
export type Call = Schemas["Call"];
export type Change = Schemas["Change"];
export type ChannelDetail = Schemas["ChannelDetail"];
export type Chat = Schemas["Chat"];
export type Colleague =
  paths["/v1/colleagues"]["get"]["responses"][200]["content"]["application/json"]["items"][number];
export type ConnectionHealth = Schemas["ConnectionHealth"];
export type Cover = Schemas["Cover"];
export type CoverPreview = Schemas["CoverPreview"];
export type DefinitionFault = Schemas["DefinitionFault"];
export type Edge = Schemas["Edge"];
export type Erasure = Schemas["Erasure"];
export type Group = Schemas["Group"];
export type Guest = Schemas["Guest"];
export type JournalEntry = Schemas["JournalEntry"];
export type LiveEvent = Schemas["LiveEvent"];
export type Mailbox = Schemas["Mailbox"];
export type McpServer = Schemas["McpServer"];
export type Me = Schemas["Me"];
export type Message = Schemas["Message"];
export type Models = Schemas["Models"];
export type Note = Schemas["Note"];
export type Operation =
  paths["/v1/memory/operations"]["post"]["requestBody"]["content"]["application/json"]["operations"][number];
export type Person = Schemas["Person"];
export type Picture = Schemas["Picture"];
export type PictureEdge = Schemas["PictureEdge"];
export type Policy = Schemas["Policy"];
export type Proposal = Schemas["Proposal"];
export type Provider = Schemas["Provider"];
export type Secret = Schemas["Secret"];
export type Share = Schemas["Share"];
export type SlackStatus = Schemas["SlackStatus"];
export type Source = Schemas["Source"];
export type Step = Schemas["Step"];
export type Task = Schemas["Task"];
export type TaskMessage = Schemas["TaskMessage"];
export type TaskSummary = Schemas["TaskSummary"];
export type Usage = Schemas["Usage"];
export type WorkItem = Schemas["WorkItem"];

export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next: string | null;
}
