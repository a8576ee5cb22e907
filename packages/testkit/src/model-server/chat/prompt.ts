import { imagesAt } from "../images.ts";
import { attachmentBlock, type Block, jsonBlocks, type Prompt, parseArguments } from "../prompt.ts";
import { Transcript } from "../transcript.ts";
import { type ChatMessage, type ChatRequest, outputCapOf } from "./request.ts";
import { toolImages } from "./tool-images.ts";

export function readPrompt(body: ChatRequest): Prompt {
  const transcript = new Transcript();
  const system: string[] = [];
  const schema =
    body.response_format?.type === "json_schema" ? body.response_format.json_schema.schema : undefined;
  const { byCall, carriers } = toolImages(body.messages);

  for (const message of body.messages) {
    if (carriers.has(message)) continue;

    const texts = (message.content ?? []).flatMap((part) => (part.type === "text" ? part.text : []));

    if (message.role === "assistant") {
      const calls = (message.tool_calls ?? []).map(({ id, function: call }) => ({
        id,
        name: call.name,
        arguments: parseArguments(call.arguments),
      }));
      transcript.assistant(texts.join(""), calls);
    } else if (message.role === "tool") {
      transcript.result(message.tool_call_id, texts.join("\n"), byCall.get(message.tool_call_id) ?? []);
    } else if (message.role === "user") readUserMessage(transcript, message);
    else system.push(...texts);
  }

  return {
    model: body.model,
    streams: body.stream === true,
    outputCap: outputCapOf(body),
    system: system.join("\n"),
    tools: body.tools.map((tool) => tool.function.name),
    schema,
    messages: transcript.messages,
    blocks: [
      ...jsonBlocks("tools", body.tools),
      ...jsonBlocks("schema", [schema]),
      ...body.messages.flatMap(blocksOf),
    ],
  };
}

function readUserMessage(transcript: Transcript, { content }: ChatMessage): void {
  for (const part of content ?? []) {
    if (part.type === "text") transcript.user(part.text);
    if (part.type === "image_url") transcript.userImages(imagesAt(part.image_url.url));
  }
}

function blocksOf(message: ChatMessage): Block[] {
  const { role } = message;
  const parts = (message.content ?? []).map((part) => {
    if (part.type === "text") return { role, content: part.text };

    return role === "assistant" ? { role, content: JSON.stringify(part) } : attachmentBlock(role, part);
  });
  if (message.role !== "assistant") return parts;

  return [
    { role, content: message.reasoning_content ?? "" },
    ...parts,
    ...(message.tool_calls ?? []).map(({ function: call }) => ({
      role,
      content: call.name + call.arguments,
    })),
  ];
}
