import type { ChatMessage } from "@retinue/runtime";
import type { Client } from "../../client/client.ts";
import { check } from "../check.ts";
import { OWNER } from "../firm.ts";
import { citedIn, request, result, type Scene, talk } from "../scene.ts";
import { TEAM_PROMPTS } from "../script/story.ts";
import { definitions, formGroups } from "../staff.ts";
import type { Stage } from "../stage.ts";
import { COLLEAGUE, CONFIDENCE, CONTRACT, DELIVERY_TERM, NEWS, PRIVATE_WORDS, SALES } from "../team.ts";
import { serveCustomers } from "./customers.ts";
import { checkKept } from "./leaks.ts";

/** By how their system prompts name them. */
const OUTSIDERS = {
  "the sales agent's requests": "You are Sales,",
  "the requests of the sales agent's worker": "worker for the agent Sales,",
  "the requests of the channel's sleep": "come from a team's channel",
  "the customer-service agent's requests": "You are Customer service,",
  "the requests of the customer-service agent's workers": "worker for the agent Customer service,",
};

export async function colleagues(scene: Scene): Promise<void> {
  const { stage, narrator } = scene;
  narrator.heading("7. Agents with jobs know only what is shared");
  narrator.tell(
    "Two files, saved while Retinue runs, add a sales agent and a customer-service agent, both scripted too. " +
      `The first is in the sales group with ${OWNER.short} and ${COLLEAGUE.short}, which has a folder and a channel.`,
  );

  const colleague = await formGroups(stage.administrator);
  await stage.administrator.groups.addMember(SALES, (await stage.client.me()).id);
  for (const { handle, text } of await definitions(OWNER.name)) await stage.saveDefinition(handle, text);

  await shareContract(scene, colleague);
  await stage.until("both agents to be in force", async () => (await colleague.agents.list()).length === 2);
  await askSales(scene, colleague);
  await askOwnAgent(scene);
  await serveCustomers(scene);

  checkConfidences(stage);
  narrator.confirm(`No request of either agent, or of their workers, held ${OWNER.short}'s private words.`);
}

async function shareContract(scene: Scene, colleague: Client): Promise<void> {
  const { stage } = scene;
  await stage.client.files.upload(CONTRACT.name, new Blob([CONTRACT.text]));
  await result(scene, await request(scene, `${TEAM_PROMPTS.share} ${CONFIDENCE}`));
  await stage.until("the sleep to finish", () => stage.client.sleep());

  const shared = await (await colleague.files.download(`/groups/${SALES}/${CONTRACT.name}`)).text();
  check(shared.trim() === CONTRACT.text.trim(), "the contract in the sales group's folder", shared);
}

async function askSales(scene: Scene, colleague: Client): Promise<void> {
  const { stage, narrator } = scene;
  narrator.tell("In the sales channel, which sleeps on the news as any conversation does:");

  narrator.show(COLLEAGUE.short, NEWS);
  await colleague.channels.send(SALES, NEWS);
  await stage.until("the channel's sleep to finish", () => colleague.channels.sleep(SALES));

  await checkKnowsNews(stage, "the sales agent", await mention(scene, TEAM_PROMPTS.progress, 1));

  const { text } = await mention(scene, TEAM_PROMPTS.term, 2);
  check(text.includes(DELIVERY_TERM), "the sales agent's worker to read the contract", text);
}

/** The owner calls on the sales agent. Resolves to the last of that many replies in the thread. */
async function mention({ stage, narrator }: Scene, words: string, count: number): Promise<ChatMessage> {
  const { channels } = stage.client;
  narrator.show(OWNER.short, `@${SALES} ${words}`);
  const { id } = await channels.send(SALES, `@${SALES} ${words}`);

  const replies = async (): Promise<ChatMessage[]> =>
    (await channels.messages(SALES, id)).filter(({ from }) => from === "agent");
  const last = await stage.until(
    `the sales agent to answer "${words}"`,
    async () => (await replies())[count - 1],
  );

  for (const { text } of await replies()) narrator.show("Sales", text);
  return last;
}

async function askOwnAgent(scene: Scene): Promise<void> {
  const { stage, narrator } = scene;
  narrator.tell("Back in her own conversation, where nobody has mentioned the news:");

  const { reply } = await talk(scene, TEAM_PROMPTS.progress);
  await checkKnowsNews(stage, `${OWNER.short}'s agent`, reply);
  check(reply.text.includes("a tenth off"), "her agent to know what she said in private too", reply.text);

  narrator.confirm(`Both agents cite a fact that leads back to ${COLLEAGUE.short}'s message.`);
}

async function checkKnowsNews({ client }: Stage, who: string, { text }: ChatMessage): Promise<void> {
  const facts = await Promise.all(citedIn(text).map((id) => client.edge(id)));
  const sources = facts.flatMap(({ sources }) => sources);

  check(
    sources.some(({ speaker, text }) => speaker === COLLEAGUE.name && text === NEWS),
    `${who} to know the news from the channel`,
    text,
  );
}

function checkConfidences(stage: Stage): void {
  checkKept(
    PRIVATE_WORDS,
    { name: "her own agent's requests", texts: stage.textsSent(`personal agent of ${OWNER.name}`) },
    Object.entries(OUTSIDERS).map(([name, words]) => ({ name, texts: stage.textsSent(words) })),
  );
}
