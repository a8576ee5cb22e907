import type { Answer, Script } from "./script.ts";

/** Gives each answer once. A request beyond the last is a script error. */
export function inOrder(...answers: readonly Answer[]): Script {
  let asked = 0;

  return () => {
    const answer = answers[asked];
    asked += 1;

    if (!answer)
      throw new Error(`The script has no answer for request ${asked}: it holds ${answers.length}.`);
    return answer;
  };
}
