import type { Page } from "@retinue/runtime";

const LARGEST_PAGE = 500;

export type PageQuery = {
  readonly limit?: number | undefined;
  readonly after?: string | undefined;
  readonly before?: string | undefined;
  readonly latest?: boolean | undefined;
};

export async function* everyPage<Item>(
  pageAt: (query: PageQuery) => Promise<Page<Item>>,
): AsyncGenerator<readonly Item[]> {
  let after: string | undefined;

  do {
    const page = await pageAt({ limit: LARGEST_PAGE, after });
    yield page.items;
    after = page.next ?? undefined;
  } while (after !== undefined);
}

export async function everyItem<Item>(pageAt: (query: PageQuery) => Promise<Page<Item>>): Promise<Item[]> {
  const items: Item[] = [];
  for await (const page of everyPage(pageAt)) items.push(...page);

  return items;
}
