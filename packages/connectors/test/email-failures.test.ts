import { Mask } from "@retinue/tools/internal";
import { expect, test } from "vitest";
import { failureOf } from "../src/email/failures.ts";

const VALUE = "quince-and-medlar-7041";
const LONG = `${"x".repeat(185)}${VALUE}`;

test.each([
  ["reply", { responseCode: 550, response: LONG }],
  ["certificate's fault", { code: "CERT_HAS_EXPIRED", message: LONG }],
  ["unknown error", { message: LONG }],
])("a secret in a server's long %s is hidden before the cut", (_, details) => {
  const server = { host: "mail.firm.test", port: 465, security: "tls" } as const;
  const mask = new Mask([{ name: "S", value: VALUE }]);

  const { message } = failureOf(Object.assign(new Error(), details), "SMTP", server, mask);
  expect(message).toContain("x[secret:S]");
});
