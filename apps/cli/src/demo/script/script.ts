import type { ModelRequest, ScriptedReply } from "@retinue/testkit";
import { answerAsAgent } from "./agent.ts";
import { roleOf } from "./reading.ts";
import { answerAsSleep } from "./sleep.ts";
import { answerAsWorker } from "./worker.ts";

const ANSWERS = { main: answerAsAgent, worker: answerAsWorker, sleep: answerAsSleep };

/**
 * Stands in for a model. It knows a few turns of phrase and how to add up, holds no state, and has no fact but
 * those in the request. So whatever Retinue fails to put in a prompt is missing from the answer.
 */
export function demoScript(request: ModelRequest): ScriptedReply {
  // Thinking is signed over the history before it, so the server will refuse a history that was edited.
  return { thinking: "I will answer from what this request holds.", ...ANSWERS[roleOf(request)](request) };
}
