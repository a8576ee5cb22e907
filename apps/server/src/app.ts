import type { Runtime } from "@retinue/runtime";
import type { MiddlewareHandler } from "hono";
import { type Api, type Caller, newApi } from "./api.ts";
import { jsonBody } from "./json-body.ts";
import { Problem, problemFor } from "./problem.ts";
import { eventRoutes } from "./routes/events.ts";
import { memoryRoutes } from "./routes/memory.ts";
import { messageRoutes } from "./routes/messages.ts";
import { peopleRoutes } from "./routes/people.ts";
import { taskRoutes } from "./routes/tasks.ts";

export function createApp(runtime: Runtime, closing: AbortSignal): Api {
  const app = newApi();

  app.get("/healthz", (c) => c.json({ status: "ok" }));
  app.openAPIRegistry.registerComponent("securitySchemes", "token", { type: "http", scheme: "bearer" });
  app.doc31("/openapi.json", {
    openapi: "3.1.0",
    info: { title: "Retinue", version: "1" },
    security: [{ token: [] }],
  });

  app.use("/v1/*", signIn(runtime), jsonBody);
  app.route("/v1", peopleRoutes(runtime));
  app.route("/v1", messageRoutes());
  app.route("/v1", taskRoutes());
  app.route("/v1", eventRoutes(runtime, closing));
  app.route("/v1", memoryRoutes(runtime));

  app.notFound((c) => {
    const detail = `There is no ${c.req.method} ${c.req.path}. The routes are listed at /openapi.json.`;
    return new Problem(404, "not-found", detail).toResponse();
  });
  app.onError((error) => problemFor(error, runtime.onError).toResponse());
  return app;
}

function signIn(runtime: Runtime): MiddlewareHandler<Caller> {
  return async (c, next) => {
    const token = /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1];
    if (!token)
      throw new Problem(401, "unauthorized", 'Send your token in the header "Authorization: Bearer TOKEN".');

    const person = await runtime.people.authenticate(token);
    if (!person)
      throw new Problem(401, "unauthorized", "This token is not known here. Check that it was copied whole.");

    c.set("person", person);
    c.set("desk", runtime.deskOf(person));
    await next();
  };
}
