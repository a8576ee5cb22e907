import type { FileEntry, Page, TaskChange, Undoing } from "@retinue/runtime";
import type { Mount, NewMount, SpaceSummary } from "@retinue/runtime/internal";
import { withQuery } from "./connection.ts";
import type { PageQuery } from "./paging.ts";
import { Routes } from "./routes.ts";

/** The routes for spaces, their files, and what tasks have done to them. */
export class FilesClient extends Routes {
  spaces(): Promise<SpaceSummary[]> {
    return this.connection.all("/spaces");
  }

  mounts(): Promise<Mount[]> {
    return this.connection.all("/mounts");
  }

  mount(details: NewMount): Promise<Mount> {
    return this.connection.post("/mounts", details);
  }

  unmount(name: string): Promise<Mount> {
    return this.connection.call("DELETE", `/mounts/${encodeURIComponent(name)}`);
  }

  list(path: string): Promise<Page<FileEntry>> {
    return this.connection.get("/files", { path });
  }

  async upload(name: string, content: Blob): Promise<FileEntry> {
    const response = await this.connection.request(withQuery("/files", { name }), {
      method: "POST",
      body: content,
    });
    return (await response.json()) as FileEntry;
  }

  download(path: string): Promise<Response> {
    return this.connection.request(withQuery("/files/content", { path }), {});
  }

  changes(task: string, query: PageQuery): Promise<Page<TaskChange>> {
    return this.connection.get(`/tasks/${encodeURIComponent(task)}/changes`, query);
  }

  change(
    task: string,
    id: string,
  ): Promise<TaskChange & { readonly diff?: string; readonly expired?: readonly string[] }> {
    return this.connection.get(`/tasks/${encodeURIComponent(task)}/changes/${encodeURIComponent(id)}`);
  }

  undo(task: string, request: { paths?: string[] | undefined; force: boolean }): Promise<Undoing> {
    return this.connection.postPatiently(`/tasks/${encodeURIComponent(task)}/undo`, request);
  }
}
