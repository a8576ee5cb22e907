import type { Message, Reply } from "@retinue/models";
import type { Settings } from "@retinue/runtime";
import { z } from "zod";
import type { Finding } from "../finding.ts";
import type { ChosenModel } from "../models.ts";
import { answered, mentions, put, unguessable } from "./trial.ts";
import {
  ASK_FOR_BOOKING,
  ASK_FOR_LOCKER,
  ASK_FOR_ORDER,
  LOCKER_TOOL,
  lockerCode,
  ORDER,
  withBooking,
} from "./trials.prompt.ts";

export type Result = Omit<Finding, "subject">;

const tools = [LOCKER_TOOL];
const lockerArguments = z.object({ locker: z.coerce.number() });
const order = z.object({ item: z.string(), quantity: z.number() });

export async function tryTools({ model }: ChosenModel, settings: Settings): Promise<Result> {
  const request: Message = { role: "user", text: ASK_FOR_LOCKER };
  const first = await put(model, { tools, messages: [request] }, settings);

  const call = first.calls.find(({ name }) => name === LOCKER_TOOL.name);
  if (!call) {
    return shortfall(
      first,
      "It did not call the tool that it was asked to. Choose a model that is trained for tools, and turn tool " +
        "calls on in its server (llama.cpp: --jinja).",
    );
  }
  if (!holds(call.arguments, lockerArguments)) {
    return shortfall(first, "It called the tool with broken arguments. Choose a stronger model.");
  }

  const code = unguessable();
  const second = await put(
    model,
    { tools, messages: [request, answered(first, lockerCode(code))] },
    settings,
  );

  return mentions(second, code)
    ? { verdict: "ok", text: "It called a tool and used the result." }
    : shortfall(second, "It called the tool, but did not use the result. Choose a stronger model.");
}

export async function tryStructure({ model }: ChosenModel, settings: Settings): Promise<Result> {
  const reply = await put(
    model,
    { output: ORDER, messages: [{ role: "user", text: ASK_FOR_ORDER }] },
    settings,
  );
  if (holds(reply.text, order))
    return { verdict: "ok", text: "It wrote JSON of the shape that was asked for." };

  return shortfall(
    reply,
    "It did not write JSON of the shape that was asked for, which sleep needs. For a compatible server, set " +
      'this model\'s "structuredOutput" to "json_object" or "prompt". Otherwise set RETINUE_SLEEP_MODEL to another.',
  );
}

export async function tryResuming({ model, fresh }: ChosenModel, settings: Settings): Promise<Result> {
  const booking = unguessable();
  const opening: Message = { role: "user", text: withBooking(booking) };
  const first = await put(model, { tools, messages: [opening] }, settings);

  const stored = JSON.stringify([opening, answered(first, lockerCode(unguessable()))]);
  const messages: Message[] = [...JSON.parse(stored), { role: "user", text: ASK_FOR_BOOKING }];
  const second = await put(fresh(), { tools, messages }, settings);

  const accepted = "A stored conversation was accepted again";
  return mentions(second, booking)
    ? { verdict: "ok", text: `${accepted}, and the model went on from it.` }
    : { verdict: "warn", text: `${accepted}, but the model lost its thread. A stronger one will do better.` };
}

function shortfall({ ending }: Reply, text: string): Result {
  const cutOff =
    "It used up its reply before it answered. Serve it with a larger context, or with less reasoning.";
  return { verdict: "FAIL", text: ending === "truncated" ? cutOff : text };
}

function holds(json: string, shape: z.ZodType): boolean {
  try {
    return shape.safeParse(JSON.parse(json)).success;
  } catch {
    return false;
  }
}
