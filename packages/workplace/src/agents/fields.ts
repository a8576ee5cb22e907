import { MemoryError } from "@retinue/memory";
import { partsOfAddress, tuning } from "@retinue/memory/internal";
import { z } from "zod";
import { recurrenceOf } from "../office/recurrence.ts";
import { checkedTimeZone } from "../office/time-zones.ts";
import { LONGEST_MEMORY_INSTRUCTIONS } from "../people/person.ts";
import type { Definition } from "./definition.ts";
import { agentLimits as limits } from "./limits.ts";
import { listOf, mappingOf, NO_MAPPING, numeral, orEmpty, readBy, words, yesOrNo } from "./values.ts";

const LONGEST_REF = 500;

const reference = words(LONGEST_REF);
const recurrence = readBy(recurrenceOf);

const group = reference
  .refine((name) => !name.includes(","), "must be one name. Write several as [sales, support]")
  .transform((name) => name.replace(/^(#|group:)\s*/, ""));

const verdict = reference
  .transform((text) => text.toLowerCase())
  .pipe(z.enum(["allow", "ask", "deny"], "must be allow, ask or deny"));

const audience = reference
  .transform((text) => text.replace(/^organization$/, "organisation").replace(/^group:\s*/, "group:"))
  .refine(
    (text) => /^(private|organisation|group:.+)$/.test(text),
    "must be private, organisation or group:NAME",
  )
  .transform((text) => (text === "private" ? undefined : text));

const note = reference.superRefine((address, context) => {
  try {
    partsOfAddress(address);
  } catch (error) {
    if (!(error instanceof MemoryError)) throw error;
    context.addIssue(`is no note's address: ${error.message.replace(/^note: /, "")}`);
  }
});

const memory = mappingOf({
  enabled: yesOrNo.default(true),
  instructions: words(LONGEST_MEMORY_INSTRUCTIONS).default(""),
  audience: audience.optional(),
  tuning: z
    .preprocess(orEmpty, z.record(z.string(), z.coerce.number("must be a number"), NO_MAPPING))
    .transform((given): z.input<typeof tuning> => given)
    .pipe(tuning),
});

const written = mappingOf({
  name: words(limits.name).refine((name) => !/\p{Cc}/u.test(name), "must be one line of text"),
  mandate: words(limits.mandate),
  owner: reference.optional(),

  model: reference.optional(),
  models: mappingOf({
    main: reference.optional(),
    worker: reference.optional(),
    sleep: reference.optional(),
  }),
  tools: z.preprocess(orEmpty, z.record(z.string(), verdict, NO_MAPPING)),
  budget: mappingOf({
    tokens: numeral.refine(Number.isSafeInteger, "must be a whole number").optional(),
    dollars: numeral.optional(),
  }),

  groups: listOf(group, limits.groups),
  organisation: yesOrNo.optional(),
  organization: yesOrNo.optional(),
  guests: yesOrNo.default(false),
  coach: yesOrNo.default(false),

  memory,
  notes: listOf(note, limits.notes),

  timezone: readBy(checkedTimeZone).optional(),
  channel: group.optional(),
  schedule: recurrence.optional(),
  duties: listOf(mappingOf({ text: words(limits.duty), repeat: recurrence }), limits.duties),
});

/** A definition's front matter. */
export const fields: z.ZodType<Omit<Definition, "instructions">> = written
  .refine(({ organisation, organization }) => organisation === undefined || organization === undefined, {
    path: ["organization"],
    error: 'is there twice, with "organisation"',
  })
  .transform(({ model, models, organisation, organization, budget: { tokens, dollars }, ...rest }) => ({
    ...rest,
    models: model ? { main: model, worker: model, sleep: model, ...models } : models,
    budget: { ...(tokens !== undefined && { tokens }), ...(dollars !== undefined && { dollars }) },
    organisation: organisation ?? organization ?? false,
  }));
