import type { Sealed, SecretScope, SecretSummary } from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

/** The routes of the vault. */
export class SecretsClient extends Routes {
  list(): Promise<SecretSummary[]> {
    return this.connection.all("/secrets");
  }

  set(scope: SecretScope, name: string, value: string): Promise<SecretSummary> {
    return this.connection.call("PUT", pathOf(scope, name), { value });
  }

  remove(scope: SecretScope, name: string): Promise<SecretSummary> {
    return this.connection.call("DELETE", pathOf(scope, name));
  }

  sealed(): Promise<{ secrets: Sealed[] }> {
    return this.connection.get("/vault/sealed");
  }

  reset(): Promise<{ removed: number }> {
    return this.connection.post("/vault/reset");
  }
}

function pathOf(scope: SecretScope, name: string): string {
  return `/secrets/${scope}/${encodeURIComponent(name)}`;
}
