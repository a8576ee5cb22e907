import type { HeldDay } from "@retinue/harness/internal";
import type { Memory, Ontology, Tuning } from "@retinue/memory";
import { tuning } from "@retinue/memory/internal";
import { z } from "zod";

export interface Person {
  readonly kind: "member" | "guest";
  readonly id: string;
  /** Their node in the ontology. */
  readonly ref: string;
  readonly name: string;
  readonly timezone: string;
  readonly heldDay: HeldDay | null;
  readonly administrator: boolean;
  /** Whoever runs Retinue: the administrator whom the data folder signs in. */
  readonly owner: boolean;
  /** The administrator whom RETINUE_ADMIN_TOKEN signs in. */
  readonly operator: boolean;
  /** False until the owner, or someone who was invited, has confirmed their details. */
  readonly welcomed: boolean;
  /** Their personal agent, or the service agent that admits a guest. */
  readonly agent: {
    readonly id: string;
    readonly ref: string;
    /** Only a service agent has one. */
    readonly name?: string | undefined;
    readonly instructions: string;
    readonly memory: MemorySettings;
  };
}

/** The ontology as a member's own agent has it. */
export function memoryOf(ontology: Ontology, { agent, ref }: Person): Memory {
  return ontology.as({ agent: agent.ref, person: ref });
}

/** How an agent remembers. */
export interface MemorySettings {
  /** Off, it still reads its memory, but records nothing. */
  readonly enabled: boolean;
  /** What to note, and what never to record. */
  readonly instructions: string;
  readonly tuning: Partial<Tuning>;
}

/** They go whole into every sleep's prompt and every main window's. */
export const LONGEST_MEMORY_INSTRUCTIONS = 1_000;

export const memoryChanges: z.ZodType<Partial<MemorySettings>, Partial<MemorySettings>> = z
  .strictObject({
    enabled: z.boolean(),
    instructions: z.string().trim().max(LONGEST_MEMORY_INSTRUCTIONS),
    tuning,
  })
  .partial();

export interface NewPerson {
  readonly name: string;
  /** An IANA name. This machine's zone unless given. */
  readonly timezone?: string | undefined;
}

export const oneLineName: z.ZodType<string, string> = z
  .string()
  .trim()
  .min(1, "must not be empty")
  .max(200)
  .refine((name) => !/\p{Cc}/u.test(name), "must be one line of text");

const timezone = z.string().refine(isTimeZone, "must be a time zone such as Europe/Berlin").optional();

export const newPerson: z.ZodType<NewPerson, NewPerson> = z.object({ name: oneLineName, timezone });

export type PersonChanges = { readonly [Field in keyof NewPerson]?: NewPerson[Field] | undefined };

export const personChanges: z.ZodType<PersonChanges, PersonChanges> = z.strictObject({
  name: oneLineName.optional(),
  timezone,
});

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}
