/** Turns texts into vectors that lie closer the more alike the texts are in meaning. */
export interface Embedder {
  /** Vectors are stored under it, and compared only with others of the same id. */
  readonly id: string;

  /**
   * One vector for each text, in order. No text is empty. Rejects with a `ModelError` whose failure is
   * `rejected` or `overflowed` if a text is at fault, so that the others can go on without it.
   */
  embed(texts: readonly string[], signal: AbortSignal): Promise<readonly (readonly number[])[]>;

  /** Frees what it holds. */
  close?(): void;
}
