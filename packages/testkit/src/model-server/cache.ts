import { type Block, charactersIn, type Prompt, toTokens } from "./prompt.ts";
import { digest } from "./seal.ts";

export interface CacheUse {
  readonly readTokens: number;
  readonly writtenTokens: Readonly<Record<"5m" | "1h", number>>;
}

/** Reads from, and adds to, the prefixes that a server has stored. They never expire. */
export type CacheRule = (stored: Set<string>, prompt: Prompt) => CacheUse;

interface Prefix {
  readonly key: string;
  readonly tokens: number;
  readonly breakpoint: Block["breakpoint"];
}

const LOOK_BACK_BLOCKS = 20;
const SLICE_CHARACTERS = 512;

/** Stores a prefix only at a breakpoint, and finds one only within a breakpoint's look-back. */
export function cacheAtBreakpoints(minimumTokens: (model: string) => number): CacheRule {
  return (stored, { model, blocks }) => {
    const minimum = minimumTokens(model);
    const prefixes = prefixesOf(model, blocks).filter(({ tokens }) => tokens >= minimum);
    const inReach = prefixes.flatMap(({ breakpoint }, index) =>
      breakpoint ? prefixes.slice(Math.max(0, index + 1 - LOOK_BACK_BLOCKS), index + 1) : [],
    );
    const readTokens = Math.max(
      0,
      ...inReach.filter(({ key }) => stored.has(key)).map(({ tokens }) => tokens),
    );

    const writtenTokens = { "5m": 0, "1h": 0 };
    let covered = readTokens;
    for (const { key, tokens, breakpoint } of prefixes) {
      if (!breakpoint) continue;

      stored.add(key);
      writtenTokens[breakpoint] += Math.max(0, tokens - covered);
      covered = Math.max(covered, tokens);
    }

    return { readTokens, writtenTokens };
  };
}

/** Stores every prompt unasked, and reads the longest start that an earlier one shares. */
export function cacheCommonPrefix(minimumTokens: number): CacheRule {
  return (stored, { model, blocks }) => {
    const prefixes = prefixesOf(model, blocks.flatMap(slices)).filter(
      ({ tokens }) => tokens >= minimumTokens,
    );
    const readTokens = prefixes.findLast(({ key }) => stored.has(key))?.tokens ?? 0;

    for (const { key } of prefixes) stored.add(key);
    return { readTokens, writtenTokens: { "5m": 0, "1h": 0 } };
  };
}

function prefixesOf(model: string, blocks: readonly Block[]): Prefix[] {
  let key = model;
  let characters = 0;

  return blocks.map((block) => {
    key = digest(key, block.role, block.content);
    characters += charactersIn(block);
    return { key, tokens: toTokens(characters), breakpoint: block.breakpoint };
  });
}

/** Lets two long texts that differ near their ends share their start. */
function slices(block: Block): Block[] {
  if (block.characters !== undefined) return [block];

  return Array.from({ length: Math.ceil(block.content.length / SLICE_CHARACTERS) }, (_, index) => ({
    role: block.role,
    content: block.content.slice(index * SLICE_CHARACTERS, (index + 1) * SLICE_CHARACTERS),
  }));
}
