import type { Cover, CoverContent, CoverPreview, NewCover } from "@retinue/runtime/internal";
import { Routes } from "./routes.ts";

export type CoverAct = "accept" | "decline" | "end";

/** The routes by which colleagues cover for each other. */
export class CoversClient extends Routes {
  preview(subject: string, colleague?: string): Promise<CoverPreview> {
    return this.connection.postPatiently("/covers/preview", { subject, colleague });
  }

  give(request: NewCover): Promise<Cover> {
    return this.connection.postPatiently("/covers", request);
  }

  list(): Promise<Cover[]> {
    return this.connection.all("/covers");
  }

  contents(id: string): Promise<{ items: CoverContent[] }> {
    return this.connection.get(`/covers/${encodeURIComponent(id)}/contents`);
  }

  settle(act: CoverAct, id: string, message?: string): Promise<Cover> {
    return this.connection.post(`/covers/${encodeURIComponent(id)}/${act}`, { message });
  }
}
