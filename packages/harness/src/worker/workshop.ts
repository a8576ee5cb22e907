import { estimateTokens, IMAGE_TOKENS } from "@retinue/models";
import {
  Files,
  type Need,
  offloaded,
  type TaskContext,
  type Tool,
  type ToolResult,
} from "@retinue/tools/internal";
import { ledgerOf, type TaskLedger } from "../files/ledger.ts";
import { outputSpace } from "../files/outputs.ts";
import { type Action, defineAction } from "../loop/action.ts";
import { approvalOfRunning } from "../permissions/approvals.ts";
import { denialsOf } from "../permissions/policy.ts";
import { ruleSetsOf } from "../permissions/rules.ts";
import { hasNews, personsWords } from "../session/inbox.ts";
import type { Lease } from "../session/lease.ts";
import { NO_ROOM_FOR_IMAGES } from "./worker.prompt.ts";

const LEAST_TEXT_TOKENS = 100;

/** What a worker's tools work with, for as long as one runner has its task. */
export class Workshop {
  readonly #lease: Lease;
  readonly #ledger: TaskLedger;
  readonly #belongings: { cleanUp(): Promise<void>; isAtWork(): boolean }[] = [];
  #files: Files | undefined;

  constructor(lease: Lease) {
    this.#lease = lease;
    this.#ledger = ledgerOf(lease);
  }

  get files(): Files {
    const { conversation, sessionId } = this.#lease;
    const output = outputSpace(conversation.parts, sessionId);

    this.#files ??= new Files(async () => [...(await conversation.spaces()), output], this.#ledger);
    return this.#files;
  }

  /** The tools that the person's workers have now. */
  async tools(): Promise<Tool[]> {
    const { conversation } = this.#lease;
    const tools = conversation.parts.toolsFor(conversation);
    const available = await Promise.all(
      tools.map((tool) => tool.isAvailable?.(conversation.person.id) ?? true),
    );

    return tools.filter((_, index) => available[index]);
  }

  /** Whether resting now would cut something short. */
  get isAtWork(): boolean {
    return this.#belongings.some(({ isAtWork }) => isAtWork());
  }

  /** Ends whatever the tools have left running. One that fails to end doesn't keep the others from it. */
  async rest(): Promise<void> {
    const outcomes = await Promise.allSettled(this.#belongings.splice(0).map(({ cleanUp }) => cleanUp()));
    this.#files = undefined;

    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  actionOf(tool: Tool): Action {
    const { name, description, input, effect } = tool;

    const action = defineAction({
      name,
      description,
      input,
      effect,
      needs: (given) => tool.needs?.(given, this.#task()) ?? usualNeeds(tool),

      run: async (given, budget) => {
        const result = await this.#fitted(await this.#run(tool, given, budget), budget);

        return async (writer) => {
          await this.#ledger.flush(writer.tx);
          return { ...result, outcome: "answered" };
        };
      },
    });
    if (!tool.describe) return action;

    return { ...action, describe: async () => tool.describe?.(await this.#task().denials()) ?? description };
  }

  #run(tool: Tool, given: unknown, budget: number): Promise<ToolResult> {
    const { conversation, sessionId } = this.#lease;

    return tool.run(given, {
      ...this.#task(),
      budget,
      approval: () => approvalOfRunning(this.#lease),
      hasNews: () => hasNews(conversation.parts.store.db, sessionId),
      onRest: (cleanUp, isAtWork = () => false) => this.#belongings.push({ cleanUp, isAtWork }),
    });
  }

  #task(): TaskContext {
    const { conversation, sessionId, signal } = this.#lease;
    const { id, kind, name, timezone } = conversation.person;

    return {
      files: this.files,
      person: { id, name, timezone },
      secrets: conversation.secrets,
      signal,
      // What a guest writes vouches for nothing.
      personsWords: async () =>
        kind === "guest" ? [] : personsWords(conversation.parts.store.db, sessionId),
      denials: async () => denialsOf(await ruleSetsOf(conversation)),
    };
  }

  /** A result is cut down before it is first sent, since a window may only grow. */
  async #fitted({ text, images = [] }: ToolResult, budget: number): Promise<ToolResult> {
    const shown = images.slice(0, Math.max(0, Math.floor((budget - LEAST_TEXT_TOKENS) / IMAGE_TOKENS)));
    const whole = shown.length < images.length ? `${text}\n${NO_ROOM_FOR_IMAGES}` : text;
    const room = budget - shown.length * IMAGE_TOKENS;

    // Masking can lengthen a text, so only one with room to spare is left for the lease to mask.
    const fitted = estimateTokens(whole) <= room / 2 ? whole : await this.#offloaded(whole, room);

    return shown.length > 0 ? { text: fitted, images: shown } : { text: fitted };
  }

  /** The lease masks what it logs, but would miss what goes to a file, and a value that the cut has split. */
  async #offloaded(text: string, tokens: number): Promise<string> {
    const mask = await this.#lease.conversation.secrets.mask();
    return offloaded(mask.text(text), this.files, tokens);
  }
}

function usualNeeds({ name, effect }: Tool): Need[] {
  return effect === "none" ? [] : [{ permission: name, reason: "acts on the world outside Retinue" }];
}
