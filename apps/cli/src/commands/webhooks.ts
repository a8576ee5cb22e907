import type { NewWebhook } from "@retinue/runtime/internal";
import { addressesFor } from "../local/addresses.ts";
import { type ReachFlags, withWholeClient } from "../local/reach.ts";
import { print, remark, remarkWrapped } from "../terminal/output.ts";
import { unseenValue } from "../terminal/unseen.ts";

type AddFlags = ReachFlags & Pick<NewWebhook, "agent" | "channel" | "instructions"> & { ownSecret?: boolean };

/** The address and the secret alone go to standard output, a line each. */
export async function addWebhook(name: string, flags: AddFlags): Promise<void> {
  const { agent, channel, instructions, ownSecret } = flags;
  const details = {
    name,
    agent,
    channel,
    instructions,
    secret: ownSecret ? await unseenValue("The sender's secret") : undefined,
  };
  const { url, secret } = await withWholeClient(flags, (client) => client.connections.addWebhook(details));
  const { lasting, note } = await addressesFor(flags);

  remarkWrapped(
    `Give the sender this address${ownSecret ? "" : " and this secret, which is not shown again"}.${note}`,
  );
  print(lasting(url));
  if (!ownSecret) print(secret);
}

export async function listWebhooks(flags: ReachFlags): Promise<void> {
  const all = await withWholeClient(flags, (client) => client.connections.webhooks());
  const { lasting } = await addressesFor(flags);

  if (all.length === 0) remark("You have no webhooks.");
  for (const { id, name, agent, channel, url } of all)
    print([id, name, channel ? `${agent.name} in #${channel}` : agent.name, lasting(url)].join("\t"));
}

export async function removeWebhook(id: string, flags: ReachFlags): Promise<void> {
  const { name } = await withWholeClient(flags, (client) => client.connections.removeWebhook(id));
  print(`The webhook "${name}" has been removed.`);
}
