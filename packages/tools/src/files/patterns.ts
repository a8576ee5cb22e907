import { posix } from "node:path";
import globToRegExp from "glob-to-regexp";
import { RE2JS, RE2JSException } from "re2js";
import { ToolError } from "../tool.ts";

// Models write these, and they run in the process that serves chat. So they go to an engine that never backtracks.

const LONGEST_PATTERN = 1000;

export type Matcher = (text: string) => boolean;

/** Ignores case unless the pattern has a capital letter. */
export function textMatcher(pattern: string): Matcher {
  const hasCapital = /\p{Lu}/u.test(pattern.replace(/\\./g, ""));
  return compile(pattern, pattern, hasCapital ? 0 : RE2JS.CASE_INSENSITIVE);
}

/** Matches paths, in any case. A glob with no slash is for a file's name at any depth; a plain word, for any part. */
export function pathMatcher(glob: string): Matcher {
  if (!/[*?[{]/.test(glob)) return (path) => path.toLowerCase().includes(glob.toLowerCase());

  const source = globSource(glob.replace(/^\.\//, ""));
  const matches = compile(glob, source, RE2JS.CASE_INSENSITIVE);
  return glob.includes("/") ? matches : (path) => matches(posix.basename(path));
}

function globSource(glob: string): string {
  try {
    return globToRegExp(glob, { extended: true, globstar: true }).source;
  } catch {
    throw new ToolError(`The glob ${JSON.stringify(glob)} has a bracket or a brace that isn't closed.`);
  }
}

function compile(written: string, source: string, flags: number): Matcher {
  if (written.length > LONGEST_PATTERN)
    throw new ToolError(`A pattern has at most ${LONGEST_PATTERN} characters.`);

  try {
    const compiled = RE2JS.compile(source, flags | RE2JS.MULTILINE);
    return (text) => compiled.test(text);
  } catch (error) {
    if (!(error instanceof RE2JSException)) throw error;
    throw new ToolError(
      `The pattern can't be used (${error.message}). Put \\ before a sign that you mean literally. ` +
        "Look-around and back-references are not supported.",
    );
  }
}
