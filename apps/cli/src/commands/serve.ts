import { styleText } from "node:util";
import { type Settings, SettingsError } from "@retinue/runtime";
import { modelsFor } from "@retinue/runtime/internal";
import { startWorker } from "@retinue/worker";
import { keepHeapSmall } from "../local/heap.ts";
import { prepareHome } from "../local/home.ts";
import { type Draining, launch, launchMemory } from "../local/launch.ts";
import { tokenFile } from "../local/owner.ts";
import { shellCaveat } from "../local/shell.ts";
import { LINK_TERMS, signInLink } from "../local/sign-in.ts";
import { monitored } from "../monitoring/monitored.ts";
import { type Flags, loadSettings, NO_MODEL, onSameFolder } from "../settings.ts";
import { paragraph } from "../terminal/layout.ts";
import { printWrapped } from "../terminal/output.ts";
import { type Ending, endingSignal, patientEnding, whenAborted } from "../terminal/signals.ts";
import { invocation, plain } from "../terminal/text.ts";

const APP_WILL_ASK = "No model is chosen yet. The web app will ask for one, and messages wait until then.";

export async function start(flags: Flags): Promise<void> {
  await serve(await loadSettings(flags), flags, { withWorkers: true });
}

export async function server(flags: Flags): Promise<void> {
  const settings = await loadSettings(flags);
  if (settings.databaseUrl === undefined) {
    throw new SettingsError(
      "A server of its own needs RETINUE_DATABASE_URL and RETINUE_REDIS_URL, because no worker could reach " +
        `the embedded store. Set both, or run \`${invocation("start")}\`, which includes workers.`,
    );
  }

  await serve(settings, flags, { withWorkers: false });
}

export async function worker(flags: Flags): Promise<void> {
  const settings = await loadSettings(flags);
  const ending = patientEnding(settings.drainMs);

  keepHeapSmall();
  prepareHome(settings.home);
  const runtime = await monitored({ role: "worker", settings, ending: ending.asked }, (monitoring) =>
    startWorker(settings, { ...monitoring, onMcpTrouble: printWrapped }),
  );
  console.log("Retinue's workers are running");
  console.log([modelLine(runtime.models.worker[0]?.id), ...(await shellLines(settings))].join("\n"));

  await closeWhen(ending, runtime);
}

export async function memory(flags: Flags): Promise<void> {
  const settings = await loadSettings(flags);
  const ending = endingSignal();
  const service = await monitored({ role: "memory", settings, ending }, (monitoring) =>
    launchMemory(settings, { ...monitoring, announced: true, onMcpTrouble: printWrapped }),
  );

  console.log(
    [
      `Retinue's memory service is listening on ${service.url}`,
      `MCP: ${service.url}/mcp`,
      `OpenAPI: ${service.url}/openapi.json`,
      `Data folder: ${settings.home}`,
      "",
      `Your token is in ${tokenFile(settings.home)}`,
      `To make one for someone else: ${onSameFolder("people add NAME", settings, flags)}`,
      "It has no agents, and calls no model. Ctrl-C stops it.",
    ].join("\n"),
  );

  await whenAborted(ending);
  await service.close();
  console.log("\nThe memory service has stopped.");
}

async function serve(settings: Settings, flags: Flags, options: { withWorkers: boolean }): Promise<void> {
  const ending = patientEnding(settings.drainMs);
  keepHeapSmall();
  if (process.stderr.isTTY) console.error("Starting Retinue…");

  const shell = options.withWorkers ? await shellLines(settings) : [];
  const role = options.withWorkers ? "start" : "server";
  const retinue = await monitored({ role, settings, ending: ending.asked }, (monitoring) =>
    launch(settings, { ...options, ...monitoring, onMcpTrouble: printWrapped }),
  );
  const chat = onSameFolder("chat", settings, flags);
  // A team's server has its output collected, and whoever could read that would sign in as the owner.
  const offersLink = options.withWorkers || process.stdout.isTTY;
  const [link, pausedSince] = await Promise.all([
    offersLink ? signInLink(settings.home, settings.publicUrl ?? retinue.url) : undefined,
    retinue.pause.since(),
  ]).catch(async (error) => {
    await retinue.close();
    throw error;
  });

  console.log(
    [
      `Retinue is listening on ${retinue.url}`,
      modelLine(modelsFor(settings).main[0]?.id, APP_WILL_ASK),
      ...shell,
      `Data folder: ${settings.home}`,
      ...(pausedSince ? [`All work is paused. To go on: ${onSameFolder("resume", settings, flags)}`] : []),
      "",
      `To talk to your agent in a terminal: ${chat}`,
      `To call the API, take your token from ${tokenFile(settings.home)}`,
      options.withWorkers ? "Ctrl-C stops it." : `Tasks wait until \`${invocation("worker")}\` is running.`,
      "",
      ...signInLines(link, onSameFolder("login", settings, flags)),
    ].join("\n"),
  );

  await closeWhen(ending, retinue);
}

function signInLines(link: string | undefined, login: string): string[] {
  if (!link) return [`For a link that signs in to the web app: ${login}`];

  return [
    "Open this link to sign in to the web app:",
    "",
    `    ${process.stdout.isTTY && process.stdout.hasColors() ? styleText(["bold", "cyan"], link) : link}`,
    "",
    `${LINK_TERMS}. For another: ${login}`,
  ];
}

function modelLine(id: string | undefined, ifNone = NO_MODEL): string {
  return id === undefined ? paragraph(ifNone) : `Model: ${plain(id)}`;
}

async function shellLines(settings: Settings): Promise<string[]> {
  const caveat = await shellCaveat(settings);
  return caveat ? [paragraph(`Shell: ${caveat}`)] : [];
}

async function closeWhen(
  { asked, impatience }: Ending,
  running: Draining & { close(): Promise<void> },
): Promise<void> {
  await whenAborted(asked);

  if (!impatience.aborted) {
    console.log("\nRetinue is finishing what it has under way. A second signal stops it at once.");
    await Promise.race([running.drain(impatience), whenAborted(impatience)]);
  }

  await running.close();
  console.log("\nRetinue has stopped. Any open tasks go on at the next start.");
}
