/** Works `derive` out once for each object, which must never change. The result is kept for as long as the object is. */
export function memoised<Source extends object, Result extends object | number>(
  derive: (source: Source) => Result,
): (source: Source) => Result {
  const results = new WeakMap<Source, Result>();

  return (source) => {
    const result = results.get(source) ?? derive(source);
    results.set(source, result);
    return result;
  };
}
