import { estimateTokens } from "@retinue/models";
import type { Need } from "@retinue/tools/internal";
import type { Conversation } from "../conversation/conversation.ts";
import { judgeNow } from "../permissions/rules.ts";
import type { Lease } from "../session/lease.ts";
import type { Injection } from "../session/log.ts";
import { taskById } from "../tasks/finding.ts";
import { element } from "../window/elements.prompt.ts";
import { WRITING_NEEDS } from "./action.ts";
import { isDoneBefore, jobsOf } from "./done-before.ts";
import { listOf } from "./listing.ts";
import { covers, gistOf, ranked } from "./matching.ts";
import type { Skill } from "./shelf.ts";
import { DONE_BEFORE } from "./skills.prompt.ts";
import { workersShelf } from "./workers-shelf.ts";

const MOST_TOKENS = 3000;
const FRAME_TOKENS = 10;

/** What a worker's window opens with: its skills, and a request for a runbook if one is due. Often nothing. */
export async function skillsOpening(lease: Lease, budget: number): Promise<Injection> {
  const { conversation, sessionId } = lease;
  const [job = ""] = await jobsOf(conversation.parts.store.db, [sessionId]);
  const { skills } = await workersShelf(conversation);

  const tokens = Math.min(budget, MOST_TOKENS) - FRAME_TOKENS;
  const isDue = estimateTokens(DONE_BEFORE) < tokens && (await isRunbookDue(lease, job, skills));
  const request = isDue ? DONE_BEFORE : "";
  if (skills.length === 0 || (await isDenied(conversation, []))) return { text: request, shown: [] };

  const likeliest = ranked(skills, job).map(({ skill }) => skill);
  const { text, shown } = listOf(likeliest, tokens - estimateTokens(request));
  return { text: [element("skills", text), request].filter(Boolean).join("\n"), shown };
}

/** Not once the task has had a result, or each follow-up in a new window would be asked again. */
async function isRunbookDue(lease: Lease, job: string, skills: readonly Skill[]): Promise<boolean> {
  const { conversation, sessionId } = lease;
  const { db } = conversation.parts.store;
  const gist = gistOf(job);

  if (!conversation.agent.memory.enabled || skills.some((skill) => covers(skill, gist))) return false;
  if (!(await isDoneBefore(db, conversation.id, gist))) return false;

  const task = await taskById(db, sessionId);
  return !task?.result && !(await isDenied(conversation, WRITING_NEEDS));
}

async function isDenied(conversation: Conversation, needs: readonly Need[]): Promise<boolean> {
  return (await judgeNow(conversation, { tool: "skill", needs })).kind === "denied";
}
