import { check } from "../check.ts";
import { EARLIER_CALLS, OWNER } from "../firm.ts";
import { exchange, type Scene } from "../scene.ts";

export async function earlierCalls(scene: Scene): Promise<void> {
  const { stage, narrator } = scene;
  narrator.heading("Earlier");
  narrator.tell(
    `${OWNER.name} exports tiles. She tells her agent about three calls, and after each it sleeps, which ` +
      "turns what was said into facts that cite her words.",
  );

  let learned = 0;
  for (const call of EARLIER_CALLS) {
    narrator.show(OWNER.short, call);
    await exchange(scene, call);

    const { edges } = await stage.until("the sleep to finish", () => stage.client.sleep());
    check(edges > 0, `sleep to learn something from "${call}"`);
    learned += edges;
  }
  narrator.confirm(`Three sleeps have put ${learned} facts into memory.`);
}
