export type {
  AnsweredCall,
  AssistantMessage,
  Call,
  Chunk,
  JsonSchema,
  Limits,
  Message,
  Model,
  Original,
  Reply,
  Request,
  ToolSpec,
  Usage,
  UserMessage,
} from "./model.ts";
export { estimateTokens, headWithin, tailWithin } from "./tokens.ts";
