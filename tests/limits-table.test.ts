import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { serverLimits as server } from "../apps/server/src/limits/limits.ts";
import { MOST_IN_AN_HOUR, MOST_WEBHOOK_BYTES } from "../packages/connectors/src/webhooks/receiving.ts";
import { MAX_MESSAGE_BYTES } from "../packages/harness/src/conversation/new-message.ts";
import { guestDay } from "../packages/harness/src/conversation/room.ts";
import { MOST_ATTACHMENTS } from "../packages/harness/src/files/cabinet.ts";
import { guestUploads } from "../packages/harness/src/files/guest-uploads.ts";
import { noteLimits } from "../packages/memory/src/notes/limits.ts";
import { MAX_OPERATIONS, limits as memory } from "../packages/memory/src/operations.ts";
import { importLimits } from "../packages/memory/src/transfer/transfer.ts";
import { DEFAULTS, plainSettings } from "../packages/runtime/src/settings/settings.ts";
import { jsonLimits } from "../packages/store/src/json-limits.ts";
import { DEFAULT_LIMITS as shell } from "../packages/tools/src/shell/limits.ts";
import { SNAPSHOT_LIMITS } from "../packages/tools/src/versions/snapshot.ts";
import { MOST_KEPT_BYTES } from "../packages/tools/src/versions/state.ts";
import { WEB_LIMITS } from "../packages/tools/src/web/limits.ts";
import { agentLimits } from "../packages/workplace/src/agents/limits.ts";

const [KIB, MIB, GIB] = [1024, 1024 ** 2, 1024 ** 3];
const web = [WEB_LIMITS.page, WEB_LIMITS.download, WEB_LIMITS.search];
const inMebibytes = (sizes: object): number[] => Object.values(sizes).map((bytes) => bytes / MIB);

/** By the start of a row's name, the numbers in its value. */
const IN_CODE: Record<string, readonly number[]> = {
  "Requests with one token": [DEFAULTS.requestsPerMinute],
  "Requests of one guest": [DEFAULTS.guestRequestsPerMinute],
  Headers: [server.headerBytes / KIB, server.headerSeconds],
  "Sending a whole request": [server.requestMinutes],
  "A client that sends no more": [DEFAULTS.clientPatienceMs],
  "A JSON body": [server.bodyBytes / MIB, server.signInBytes / KIB],
  "JSON in a body": [jsonLimits.depth, jsonLimits.values],
  "Unfinished JSON": inMebibytes(server.arrivingBytes),
  "Open streams of a member": Object.values(server.streams),
  "Open streams of a server": [DEFAULTS.eventStreams],
  "A message |": [MAX_MESSAGE_BYTES / MIB, MOST_ATTACHMENTS],
  "Unread inputs": [DEFAULTS.unreadInputs],
  "A guest's messages": [guestDay.messages, guestDay.bytes / MIB],
  "Open tasks": [DEFAULTS.openTasks],
  "An upload": inMebibytes(server.uploadBytes),
  "A guest's uploads": [DEFAULTS.guestUploadMebibytes, guestUploads.days, guestUploads.leastBytes / MIB],
  "A file whose versions": [MOST_KEPT_BYTES / MIB],
  "A space that commands": [SNAPSHOT_LIMITS.files, SNAPSHOT_LIMITS.bytes / GIB],
  "Operations in a batch": [MAX_OPERATIONS],
  "A passage": [memory.passage, memory.sentence, memory.ref],
  "An import": [importLimits.bytes / GIB, importLimits.records, importLimits.lineBytes / MIB],
  "A note": [noteLimits.text, noteLimits.subscribedText],
  "Service agents": [agentLimits.agents, agentLimits.instructions],
  "A webhook's event |": [MOST_WEBHOOK_BYTES / MIB],
  "A webhook's events": [MOST_IN_AN_HOUR],
  "A command's time": [shell.seconds / 60, shell.mostSeconds / 3600],
  "A command's output": [shell.outputBytes / MIB, shell.memoryBytes / GIB, shell.processes],
  "A file that a command": [shell.fileBytes / GIB, shell.scratchBytes / GIB],
  "A web page": [...web.map(({ mebibytes }) => mebibytes), ...web.map(({ seconds }) => seconds)],
};

const page = readFileSync(new URL("../docs/limits.md", import.meta.url), "utf8");

function numbersIn(start: string): number[] | undefined {
  const row = page.split("\n").find((line) => line.startsWith(`| ${start}`));
  return row
    ?.split("|")[2]
    ?.match(/\d+(,\d{3})*/g)
    ?.map((written) => Number(written.replaceAll(",", "")));
}

test("the table of limits has the code's numbers", () => {
  expect(Object.fromEntries(Object.keys(IN_CODE).map((start) => [start, numbersIn(start)]))).toEqual(IN_CODE);
});

test("every setting that the page names exists", () => {
  const plain = (name: string): string => name.replace(/^RETINUE|_/g, "").toLowerCase();
  const named = (page.match(/RETINUE_\w+/g) ?? []).map(plain);

  expect(named).not.toEqual([]);
  expect(Object.keys(plainSettings.shape).map(plain)).toEqual(expect.arrayContaining(named));
});
