import { Redis, type RedisOptions } from "ioredis";

const RECONNECT_MS = 500;

type Naming = Pick<RedisOptions, "connectionName">;

/** A client and the duplicates that BullMQ makes of it. */
interface Family {
  members: Redis[];
  closed: boolean;
}

/**
 * Waits out any outage, until `closeAll`. A BullMQ consumer that is stopped during an outage reconnects
 * afterwards, which would keep the process alive, so closing is made final here.
 */
export class RedisClient extends Redis {
  readonly #url: string;
  readonly #family: Family;

  constructor(url: string, options: Naming = {}, family: Family = { members: [], closed: false }) {
    // Lazy, because `connect` can't run before this class's fields are set.
    super(url, {
      ...options,
      lazyConnect: true,
      maxRetriesPerRequest: null,
      retryStrategy: () => RECONNECT_MS,
    });
    this.#url = url;
    this.#family = family;
    family.members.push(this);

    // With no listener, ioredis prints every failed attempt.
    this.on("error", () => {});
    this.connect().catch(() => {});
  }

  override connect(): Promise<void> {
    return this.#family.closed ? Promise.reject(new Error("Connection is closed.")) : super.connect();
  }

  override duplicate(options?: Naming): Redis {
    return new RedisClient(this.#url, options, this.#family);
  }

  closeAll(): void {
    this.#family.closed = true;
    for (const member of this.#family.members) member.disconnect();
  }
}
