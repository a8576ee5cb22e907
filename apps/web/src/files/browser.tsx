import { ChevronRight, File as FileIcon, Folder, FolderOpen, Link2, Upload } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { Link, useSearchParams } from "wouter";
import { api, http } from "../api/client.ts";
import { usePages } from "../api/pages.ts";
import { useAction } from "../ui/buttons.tsx";
import { Choice } from "../ui/fields.tsx";
import { lastPart, size, spelledOut } from "../ui/format.ts";
import { Page, Row } from "../ui/layout.tsx";
import { Empty, Listed } from "../ui/states.tsx";
import { downloadUrl } from "./chips.tsx";
import { DropZone } from "./drop-zone.tsx";
import { FilePicker } from "./picker.tsx";
import { useUpload } from "./upload.ts";

const OWN = "/me";
const NAMES: Readonly<Record<string, string>> = { [OWN]: "Your files", "/agent": "Your agent's" };

export function Files(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const path = search.get("path") ?? OWN;
  const upload = useUpload();

  const spaces = api.useQuery("get", "/v1/spaces", { params: { query: { limit: 500 } } }).data?.items ?? [];
  const space = spaces.find((space) => `${path}/`.startsWith(`${space.path}/`))?.path ?? OWN;

  const { run, isPending } = useAction(async (files: File[]) => {
    for (const file of files) await upload(file);
    setSearch({ path: `${OWN}/attachments` });
  });

  const uploading = (
    <FilePicker aria-busy={isPending} onFiles={run}>
      <Upload />
      Upload to attachments
    </FilePicker>
  );

  return (
    <Page title="Files" actions={uploading}>
      <DropZone onFiles={run}>Drop files to put them in your attachments</DropZone>
      <Choice
        label="Space"
        options={spaces.map(({ path }) => [path, nameOf(path)])}
        value={space}
        onChange={(path) => setSearch({ path })}
      />
      <Trail space={space} path={path} />
      <Entries folder={path} />
    </Page>
  );
}

function Trail({ space, path }: { space: string; path: string }): ReactNode {
  const parts = path.slice(space.length).split("/").filter(Boolean);
  if (parts.length === 0) return null;

  const folders = parts.map((_, index) => [space, ...parts.slice(0, index + 1)].join("/"));
  return (
    <nav className="row wrap" aria-label="Folders above">
      <Link href={hrefOf(space)}>{nameOf(space)}</Link>
      {folders.map((folder) => (
        <Fragment key={folder}>
          <ChevronRight className="muted" />
          {folder === path ? lastPart(folder) : <Link href={hrefOf(folder)}>{lastPart(folder)}</Link>}
        </Fragment>
      ))}
    </nav>
  );
}

function Entries({ folder }: { folder: string }): ReactNode {
  const pages = usePages({
    key: ["/v1/files", folder],
    limit: 200,
    read: (paging) => http.GET("/v1/files", { params: { query: { ...paging, path: folder } } }),
  });
  const empty = (
    <Empty icon={FolderOpen} title="Nothing here yet">
      Files that you attach, and those that your tasks write, are kept in your spaces.
    </Empty>
  );

  return (
    <Listed pages={pages} empty={empty}>
      {(entries) => (
        <ul className="rows">
          {entries.map(({ path, kind, bytes }) => {
            const name = spelledOut(lastPart(path));
            if (kind === "folder") {
              return (
                <Row key={path} lead={<Folder />} title={name} href={hrefOf(`${folder}/${lastPart(path)}`)} />
              );
            }

            const link = (
              <a className="cover" href={downloadUrl(path)} download>
                {name}
              </a>
            );
            return (
              <Row key={path} lead={kind === "link" ? <Link2 /> : <FileIcon />} title={link}>
                <small>{size(bytes)}</small>
              </Row>
            );
          })}
        </ul>
      )}
    </Listed>
  );
}

function nameOf(space: string): string {
  return NAMES[space] ?? lastPart(space);
}

function hrefOf(path: string): string {
  return `/files?${new URLSearchParams({ path })}`;
}
