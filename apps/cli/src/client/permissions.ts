import type { Answer, AuditEntry, Page, Policy, Verdict } from "@retinue/runtime";
import type { PageQuery } from "./paging.ts";
import { Routes } from "./routes.ts";

/** The routes for what workers may do, and for stopping them all. */
export class PermissionsClient extends Routes {
  approval(id: string): Promise<AuditEntry> {
    return this.connection.get(`/approvals/${encodeURIComponent(id)}`);
  }

  pending(): Promise<AuditEntry[]> {
    return this.connection.all("/approvals", { decision: "pending" });
  }

  answer(id: string, answer: Answer): Promise<AuditEntry> {
    return this.connection.post(`/approvals/${encodeURIComponent(id)}`, answer);
  }

  audit(query: PageQuery & { task?: string | undefined }): Promise<Page<AuditEntry>> {
    return this.connection.get("/audit", query);
  }

  policy(): Promise<Policy> {
    return this.connection.get("/agents/me/policy");
  }

  changeRules(rules: Record<string, Verdict | null>): Promise<Policy> {
    return this.connection.call("PATCH", "/agents/me/policy", { rules });
  }

  revoke(grant: string): Promise<Policy> {
    return this.connection.call("DELETE", `/agents/me/policy/grants/${encodeURIComponent(grant)}`);
  }

  pause(): Promise<unknown> {
    return this.connection.post("/pause");
  }

  resume(): Promise<unknown> {
    return this.connection.post("/resume");
  }
}
