import {
  Connections,
  type ConnectorParts,
  Email,
  type EmailAccess,
  type EmailParts,
  type Health,
  type Reception,
  receiveWebhook,
  type SignedRequest,
  type SlackAccess,
  SlackConnector,
  slackAccess,
  type Undelivered,
  type Webhooks,
  webhookConnector,
  webhooksOf,
} from "@retinue/connectors/internal";
import type { Page, PageQuery } from "@retinue/harness/internal";
import type { Person } from "@retinue/workplace/internal";

/** Slack, email and webhooks, as one person has them. */
export interface ConnectionAccess {
  readonly email: EmailAccess;
  readonly webhooks: Webhooks;
  /** Tries each connection that they have, and for an administrator the organisation's. It sends no message. */
  check(): Promise<Health[]>;
  /** What could not be delivered for them or their channels. */
  undelivered(query: PageQuery): Promise<Page<Undelivered>>;
  readonly slack: SlackAccess;
}

export interface Connected {
  readonly connections: Connections;
  receiveWebhook(id: string, request: SignedRequest): Promise<Reception>;
  connectionsOf(person: Person): ConnectionAccess;
}

const MOST_CHANNELS = 5000;

export function connect(parts: ConnectorParts & EmailParts): Connected {
  const email = new Email(parts, parts.onError);
  const connections = new Connections(parts, [new SlackConnector(parts), email, webhookConnector(parts)]);

  return {
    connections,
    receiveWebhook: (id, request) => receiveWebhook(parts, id, request),

    connectionsOf: (person) => ({
      email: email.accessOf(person),
      webhooks: webhooksOf(parts, person),
      check: () => connections.check(person),
      slack: slackAccess(parts, person),

      async undelivered(query) {
        const channels = await parts.channelsOf(person).list({ limit: MOST_CHANNELS });
        return parts.outbox.undelivered(
          [person, ...channels.items].map(({ id }) => id),
          query,
        );
      },
    }),
  };
}
