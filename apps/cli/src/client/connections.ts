import type { Health, NewWebhook, Webhook } from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

type Addressed = Webhook & { readonly url: string };

/** The routes that all connectors share, and those of webhooks. */
export class ConnectionsClient extends Routes {
  check(): Promise<{ items: Health[] }> {
    return this.connection.post("/connections/check");
  }

  addWebhook(details: NewWebhook): Promise<Addressed & { readonly secret: string }> {
    return this.connection.post("/connections/webhooks", details);
  }

  webhooks(): Promise<Addressed[]> {
    return this.connection.all("/connections/webhooks");
  }

  removeWebhook(id: string): Promise<Addressed> {
    return this.connection.call("DELETE", `/connections/webhooks/${encodeURIComponent(id)}`);
  }
}
