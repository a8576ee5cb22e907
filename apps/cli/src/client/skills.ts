import type { Page } from "@retinue/runtime";
import type {
  Bundle,
  ImportedSkill,
  SkillDetail,
  SkillFault,
  SkillImport,
  SkillSummary,
} from "@retinue/runtime/internal";
import type { PageQuery } from "./paging.ts";
import { Routes } from "./routes.ts";

/** The routes of skills and runbooks. */
export class SkillsClient extends Routes {
  list(query: PageQuery): Promise<Page<SkillSummary> & { faults: SkillFault[] }> {
    return this.connection.get("/skills", query);
  }

  show(name: string): Promise<SkillDetail> {
    return this.connection.get(`/skills/${encodeURIComponent(name)}`);
  }

  export(name: string): Promise<Bundle> {
    return this.connection.get(`/skills/${encodeURIComponent(name)}/bundle`);
  }

  import(request: SkillImport): Promise<ImportedSkill> {
    return this.connection.postPatiently("/skills", request);
  }
}
