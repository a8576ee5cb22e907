import { type Failure, invalid } from "../dialect.ts";
import { seal, unseal } from "../seal.ts";
import type { ResponsesRequest } from "./request.ts";

const PURPOSE = "openai reasoning";

/** Unlike Anthropic's signature, this binds reasoning only to its own id and to the item that followed it. */
export function encryptReasoning(id: string, followerId: string | undefined): string {
  return seal(PURPOSE, [id, followerId ?? "none"]);
}

export function* reasoningViolations({ input, store }: ResponsesRequest): Generator<Failure> {
  for (const [index, item] of input.entries()) {
    if (item.type !== "reasoning") continue;

    const follower = input[index + 1];
    const orphaned = invalid(
      `Item '${item.id}' of type 'reasoning' was provided without its required following item.`,
      { param: "input" },
    );

    if (item.encrypted_content) {
      const [id, followerId] = unseal(PURPOSE, item.encrypted_content) ?? [];

      if (id !== item.id) {
        yield invalid(`The encrypted content for item ${item.id} could not be verified.`, {
          code: "invalid_encrypted_content",
        });
      }
      if (follower?.id !== followerId) yield orphaned;
    } else if (store === false) {
      yield {
        status: 404,
        message: `Item with id '${item.id}' not found. Items are not persisted when \`store\` is set to false.`,
        fields: { param: "input" },
      };
    } else if (!follower?.id) yield orphaned;
  }
}
