import { imagesAt } from "../images.ts";
import { attachmentBlock, type Block, jsonBlocks, type Prompt, parseArguments } from "../prompt.ts";
import type { SeenImage } from "../script.ts";
import { Transcript } from "../transcript.ts";
import type { Item, Part, ResponsesRequest } from "./request.ts";

export function readPrompt(body: ResponsesRequest): Prompt {
  const transcript = new Transcript();
  const system = body.instructions ? [body.instructions] : [];
  const schema = body.text?.format?.type === "json_schema" ? body.text.format.schema : undefined;

  for (const item of body.input) {
    if (item.type === "reasoning") transcript.assistant("");
    else if (item.type === "function_call_output")
      transcript.result(item.call_id, textsOf(item.output).join("\n"), item.output.flatMap(imagesOf));
    else if (item.type === "function_call") {
      transcript.assistant("", [
        { id: item.call_id, name: item.name, arguments: parseArguments(item.arguments) },
      ]);
    } else if (item.role === "assistant") transcript.assistant(textsOf(item.content).join(""));
    else if (item.role === "user") for (const part of item.content) readUserPart(transcript, part);
    else system.push(...textsOf(item.content));
  }

  return {
    model: body.model,
    streams: body.stream === true,
    outputCap: body.max_output_tokens ?? undefined,
    system: system.join("\n"),
    tools: body.tools.map(({ name }) => name),
    schema,
    messages: transcript.messages,
    blocks: [
      ...jsonBlocks("tools", body.tools),
      ...jsonBlocks("schema", [schema]),
      { role: "system", content: body.instructions ?? "" },
      ...body.input.flatMap(blocksOf),
    ],
  };
}

function readUserPart(transcript: Transcript, part: Part): void {
  if (part.type === "input_text") transcript.user(part.text);
  else transcript.userImages(imagesOf(part));
}

function imagesOf(part: Part): SeenImage[] {
  return part.type === "input_image" ? imagesAt(part.image_url ?? "") : [];
}

function blocksOf(item: Item): Block[] {
  switch (item.type) {
    case "message":
      return item.content.map((part) => partBlock(item.role, part));
    case "function_call_output":
      return item.output.map((part) => partBlock("tool", part));
    case "function_call":
      return [{ role: "assistant", content: item.name + item.arguments }];
    case "reasoning":
      return item.summary.map(({ text }) => ({ role: "reasoning", content: text }));
  }
}

function partBlock(role: string, part: Part): Block {
  const [content] = textsOf([part]);

  return content === undefined ? attachmentBlock(role, part) : { role, content };
}

function textsOf(parts: readonly Part[]): string[] {
  return parts.flatMap((part) => {
    if (part.type === "refusal") return part.refusal;

    return part.type === "input_text" || part.type === "output_text" ? part.text : [];
  });
}
