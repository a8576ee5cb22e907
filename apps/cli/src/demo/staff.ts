import { agentExamples } from "@retinue/runtime/internal";
import { Client } from "../client/client.ts";
import { check } from "./check.ts";
import { COLLEAGUE, SALES } from "./team.ts";

/** Creates the groups that the example agents list. Resolves to the owner's colleague, who is in sales. */
export async function formGroups(administrator: Client): Promise<Client> {
  await administrator.groups.add(SALES);
  await administrator.groups.add("support");

  const { id, token } = await administrator.addPerson({ name: COLLEAGUE.name });
  await administrator.groups.addMember(SALES, id);
  return new Client({ url: administrator.url, token });
}

/** The sales and customer-service agents that come with Retinue, with one line added: their owner. */
export async function definitions(owner: string): Promise<{ handle: string; text: string }[]> {
  const examples = await agentExamples();

  return [SALES, "customer-service"].map((handle) => {
    const example = examples.find(({ id }) => id === handle);
    check(example, `Retinue to come with the example agent "${handle}"`);

    return { handle, text: example.text.replace("---\n", `---\nowner: ${owner}\n`) };
  });
}
