import { listFiles } from "./files/list-files.ts";
import { readFile } from "./files/read-file.ts";
import { writeFile } from "./files/write-file.ts";
import type { Tool } from "./tool.ts";

export { parseArguments, specOf } from "./arguments.ts";
export { Space, type SpaceEntry } from "./space.ts";
export { defineTool, type Effect, type Tool, type ToolContext, ToolError, type ToolResult } from "./tool.ts";

export const fileTools: readonly Tool[] = [readFile, writeFile, listFiles];
