import type { Connection } from "./connection.ts";

/** One part of the API. A list comes whole, unless its method takes a `PageQuery`. */
export abstract class Routes {
  protected readonly connection: Connection;

  constructor(connection: Connection) {
    this.connection = connection;
  }
}
