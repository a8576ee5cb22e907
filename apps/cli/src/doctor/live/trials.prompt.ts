import type { Request, ToolSpec } from "@retinue/models";

export const SYSTEM = "You are helping to check a connection. Do just what each message asks, and be brief.";

export const LOCKER_TOOL: ToolSpec = {
  name: "look_up_locker",
  description: "Looks up the code that opens a locker.",
  parameters: {
    type: "object",
    properties: { locker: { type: "integer", description: "The locker's number" } },
    required: ["locker"],
  },
};

export const ASK_FOR_LOCKER =
  "Use the look_up_locker tool to find the code of locker 12, and then tell me the code.";

export const ASK_FOR_BOOKING = "Thank you. What is my booking number, which I gave in my first message?";

export const ORDER: NonNullable<Request["output"]> = {
  name: "order",
  schema: {
    type: "object",
    properties: { item: { type: "string" }, quantity: { type: "integer" } },
    required: ["item", "quantity"],
    additionalProperties: false,
  },
};

export const ASK_FOR_ORDER = 'Write this order as JSON, with "item" and "quantity": forty teapots, please.';

/** Common words of three letters, which every tokenizer takes as one token each. */
const FILLER = "the old dog ran for the red bus and the big cat sat out all day".split(" ");

export function lockerCode(code: string): string {
  return `The code is ${code}.`;
}

export function withBooking(booking: string): string {
  return `My booking number is ${booking}. ${ASK_FOR_LOCKER}`;
}

/** The number comes at the start, which is the part that a server drops. */
export function ticketThenFiller(ticket: string, words: number): string {
  const filler = Array.from({ length: words }, (_, index) => FILLER[index % FILLER.length]).join(" ");

  return `Please keep this in mind: my ticket number is ${ticket}. The next paragraph is padding, and means nothing.

${filler}

What is my ticket number, from the start of this message? Reply with the number alone.`;
}
