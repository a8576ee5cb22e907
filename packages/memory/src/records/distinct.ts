/** Each record once, at the place where it first appears. */
export function distinct<Record extends { readonly key: number }>(...lists: (readonly Record[])[]): Record[] {
  return [...new Map(lists.flat().map((record) => [record.key, record])).values()];
}
