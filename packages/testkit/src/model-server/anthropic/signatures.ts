import { type Failure, invalid } from "../dialect.ts";
import { digest, seal, unseal } from "../seal.ts";
import { type MessagesRequest, type PlacedBlock, placedBlocks, withoutBreakpoints } from "./request.ts";

const PURPOSE = "anthropic thinking";

/**
 * What stands before a block. Thinking is kept apart from the rest, since the oldest and the newest of it
 * may go: a signature names the thinking block just before it, which shows a gap, and says how many there
 * were, which shows one put back.
 */
interface Past {
  readonly conversation: string;
  readonly lastThinking: string;
  readonly thinkingCount: number;
}

/** Signs thinking that opens the reply to this request. */
export function signThinking(body: MessagesRequest, thinking: string): string {
  const past = placedBlocks(body).reduce(advance, beginning(body));

  return seal(PURPOSE, [digest(thinking), past.conversation, past.lastThinking, String(past.thinkingCount)]);
}

export function* signatureViolations(body: MessagesRequest): Generator<Failure> {
  let past = beginning(body);

  for (const placed of placedBlocks(body)) {
    const { block, path } = placed;

    if (block.type === "redacted_thinking")
      yield invalid(`${path}: Invalid \`data\` in \`redacted_thinking\` block`);
    if (block.type === "thinking") {
      const complaint = `${path}: Invalid \`signature\` in \`thinking\` block`;
      const [thinking, ...signedPast] = unseal(PURPOSE, block.signature) ?? [];

      if (thinking !== digest(block.thinking)) yield invalid(complaint);
      if (!follows(past, signedPast))
        yield invalid(`${complaint}. The block is bound to a different conversation.`);
    }

    past = advance(past, placed);
  }
}

function follows(past: Past, [conversation, lastThinking, thinkingCount]: readonly string[]): boolean {
  if (conversation !== past.conversation) return false;
  if (past.thinkingCount === 0) return true;

  return lastThinking === past.lastThinking && past.thinkingCount <= Number(thinkingCount);
}

function beginning({ system, tools }: MessagesRequest): Past {
  const conversation = digest([...system, ...tools].map(withoutBreakpoints).join("\n"));

  return { conversation, lastThinking: "none", thinkingCount: 0 };
}

function advance(past: Past, { role, block }: PlacedBlock): Past {
  if (block.type === "thinking") {
    return { ...past, lastThinking: digest(block.signature), thinkingCount: past.thinkingCount + 1 };
  }

  return { ...past, conversation: digest(past.conversation, role, withoutBreakpoints(block)) };
}
