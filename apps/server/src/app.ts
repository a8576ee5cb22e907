import type { MemoryService, Runtime } from "@retinue/runtime";
import { except } from "hono/combine";
import { type Api, newApi } from "./api.ts";
import { jsonBody } from "./bodies/json.ts";
import { protectiveHeaders } from "./browser/headers.ts";
import { webApp } from "./browser/web-app.ts";
import type { Example } from "./example/example.ts";
import { guestDesk } from "./guests/desk.ts";
import { OpenStreams } from "./limits/open-streams.ts";
import { Rates } from "./limits/rates.ts";
import { checkOrigin, mcpEndpoint } from "./mcp/endpoint.ts";
import { healthRoutes, timing } from "./monitoring.ts";
import { Problem, problemFor } from "./problem.ts";
import { activityRoutes } from "./routes/activity.ts";
import { agentRoutes } from "./routes/agents.ts";
import { approvalRoutes } from "./routes/approvals.ts";
import { budgetRoutes } from "./routes/budgets.ts";
import { calendarRoutes } from "./routes/calendar.ts";
import { changeRoutes } from "./routes/changes.ts";
import { channelRoutes } from "./routes/channels.ts";
import { chatRoutes } from "./routes/chats.ts";
import { connectionRoutes } from "./routes/connections.ts";
import { coverRoutes } from "./routes/covers.ts";
import { credentialRoutes } from "./routes/credentials.ts";
import { definitionRoutes } from "./routes/definitions.ts";
import { diagnosisRoutes } from "./routes/diagnosis.ts";
import { emailRoutes } from "./routes/email.ts";
import { eventRoutes } from "./routes/events.ts";
import { EXAMPLE_PATHS, exampleRoutes } from "./routes/example.ts";
import { fileRoutes, UPLOAD_PATH } from "./routes/files.ts";
import { groupRoutes } from "./routes/groups.ts";
import { guestRoutes } from "./routes/guests.ts";
import { invitationRoutes } from "./routes/invitations.ts";
import { knowledgeRoutes } from "./routes/knowledge.ts";
import { mcpServerRoutes } from "./routes/mcp-servers.ts";
import { meRoutes } from "./routes/me.ts";
import { messageRoutes } from "./routes/messages.ts";
import { modelRoutes } from "./routes/models.ts";
import { pauseRoutes } from "./routes/pause.ts";
import { peopleRoutes } from "./routes/people.ts";
import { policyRoutes } from "./routes/policy.ts";
import { proposalRoutes } from "./routes/proposals.ts";
import { secretRoutes } from "./routes/secrets.ts";
import { signInRoutes } from "./routes/sign-in.ts";
import { slackRoutes } from "./routes/slack.ts";
import { spaceRoutes } from "./routes/spaces.ts";
import { taskRoutes } from "./routes/tasks.ts";
import { IMPORT_PATH } from "./routes/transfer.ts";
import { eventReception, webhookRoutes } from "./routes/webhooks.ts";
import { worklistRoutes } from "./routes/worklist.ts";
import { Failures } from "./sign-in/failures.ts";
import { type Counts, signIn, signInByToken } from "./sign-in/guard.ts";

const AGENTS_PATHS = [
  "agents",
  "tasks",
  "files",
  "approvals",
  "audit",
  "events",
  "channels",
  "chats",
  "calendar",
  "worklist",
  "covers",
  "connections",
].map((part) => `/v1/${part}/*`);

const NO_AGENTS =
  "This Retinue runs the memory service alone, and has no agents. To talk to one, run `retinue start` in its place.";

export function createApp(runtime: Runtime, closing: AbortSignal, example?: Example): Api {
  const counts = newCounts(runtime);
  const streaming = {
    onError: runtime.onError,
    closing,
    open: new OpenStreams(runtime.settings.eventStreams),
  };
  const app = memoryApi(runtime, {
    title: "Retinue",
    model: () => runtime.models.main[0]?.id ?? null,
    counts,
  });

  app.get("*", webApp(runtime.settings));
  app.use("/v1/*", (c, next) => {
    const desk = runtime.deskOf(c.var.person);

    c.set("desk", c.var.person.kind === "guest" ? guestDesk(desk) : desk);
    return next();
  });
  app.route("/v1", messageRoutes());
  app.route("/v1", activityRoutes());
  app.route("/v1", chatRoutes(runtime));
  app.route("/v1", taskRoutes());
  app.route("/v1", changeRoutes());
  app.route("/v1", fileRoutes(runtime));
  app.route("/v1", policyRoutes(runtime));
  app.route("/v1", modelRoutes(runtime));
  app.route("/v1", approvalRoutes(runtime));
  app.route("/v1", eventRoutes(streaming));
  app.route("/v1", channelRoutes(runtime, streaming));
  app.route("/v1", calendarRoutes(runtime));
  app.route("/v1", worklistRoutes(runtime));
  app.route("/v1", connectionRoutes(runtime));
  app.route("/v1", emailRoutes(runtime));
  app.route("/v1", coverRoutes(runtime));
  app.route("/v1", slackRoutes(runtime));
  app.route("/v1", webhookRoutes(runtime));
  app.route("/", eventReception(runtime));

  app.use(EXAMPLE_PATHS, signIn(runtime, counts));
  app.route("/", exampleRoutes(example, runtime.onError, closing));
  return app;
}

export function createMemoryApp(service: MemoryService): Api {
  const app = memoryApi(service, { title: "Retinue memory", model: () => null, counts: newCounts(service) });

  app.on("ALL", AGENTS_PATHS, () => {
    throw new Problem(404, "no-agents", NO_AGENTS);
  });
  return app;
}

function newCounts({ settings }: MemoryService): Counts {
  return { failures: new Failures(), rates: new Rates(settings) };
}

interface Particulars {
  readonly title: string;
  /** The main sessions' model, as it is chosen now. */
  model(): string | null;
  readonly counts: Counts;
}

/** What every Retinue serves. None of these routes has a desk. */
function memoryApi(service: MemoryService, { title, model, counts }: Particulars): Api {
  const app = newApi();

  app.use(timing(service.monitor), protectiveHeaders);
  app.route(
    "/",
    healthRoutes(() => service.monitor),
  );
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/openapi.json", { openapi: "3.1.0", info: { title, version: "1" }, security: [{ token: [] }] });

  app.all("/mcp", checkOrigin, signInByToken(service, counts), jsonBody, mcpEndpoint(service));

  app.route("/v1", signInRoutes(service, counts.failures));
  app.use("/v1/*", signIn(service, counts), except([`/v1${IMPORT_PATH}`, `/v1${UPLOAD_PATH}`], jsonBody));
  app.route("/v1", credentialRoutes(service));
  app.route("/v1", invitationRoutes(service));
  app.route("/v1", meRoutes(service, model));
  app.route("/v1", peopleRoutes(service));
  app.route("/v1", groupRoutes(service));
  app.route("/v1", guestRoutes(service));
  app.route("/v1", agentRoutes(service));
  app.route("/v1", definitionRoutes(service));
  app.route("/v1", proposalRoutes(service));
  app.route("/v1", spaceRoutes(service));
  app.route("/v1", secretRoutes(service));
  app.route("/v1", budgetRoutes(service));
  app.route("/v1", mcpServerRoutes(service));
  app.route("/v1", pauseRoutes(service));
  app.route("/v1", diagnosisRoutes(service));
  app.route("/v1", knowledgeRoutes(service));

  app.notFound((c) => {
    const detail = `There is no ${c.req.method} ${c.req.path}. The routes are listed at /openapi.json.`;
    return new Problem(404, "not-found", detail).toResponse();
  });
  app.onError((error) => problemFor(error, service.onError).toResponse());
  return app;
}
