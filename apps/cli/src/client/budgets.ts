import type {
  Budget,
  BudgetName,
  Budgets,
  CeilingChange,
  Dimension,
  Page,
  Share,
  Spending,
  SpendingQuery,
} from "@retinue/runtime";
import { Routes } from "./routes.ts";

/** The routes for what model calls have used, and may use. */
export class BudgetsClient extends Routes {
  usage(query: SpendingQuery = {}): Promise<Spending> {
    return this.connection.get("/usage", inText(query));
  }

  shares(by: Dimension, limit: number, query: SpendingQuery): Promise<Page<Share>> {
    return this.connection.get(`/usage/${by}`, { ...inText(query), limit });
  }

  async list(holder: Parameters<Budgets["list"]>[0] = {}): Promise<readonly Budget[]> {
    return (await this.connection.get<Page<Budget>>("/budgets", { ...holder })).items;
  }

  set(budget: BudgetName, change: CeilingChange): Promise<Budget> {
    return this.connection.call("PATCH", `/budgets/${budget}`, change);
  }
}

function inText({ since, until, ...rest }: SpendingQuery): Record<string, string | undefined> {
  return { ...rest, since: since?.toISOString(), until: until?.toISOString() };
}
