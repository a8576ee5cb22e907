import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { Mask } from "@retinue/tools/internal";
import fc from "fast-check";
import { expect, test } from "vitest";

const maskOf = (...values: string[]): Mask => new Mask(values.map((value) => ({ name: "S", value })));

test("a value is found as programs print it: escaped, in a URL, in base64, or a line or a field at a time", () => {
  const value = 'pä$$ "w/ord"+1234';
  const printed = [
    value,
    JSON.stringify(value),
    encodeURIComponent(value),
    `${new URLSearchParams({ q: value })}`,
  ];
  expect(maskOf(value).text(printed.join(" "))).toBe('[secret:S] "[secret:S]" [secret:S] q=[secret:S]');

  for (const user of ["", "a:", "bo:", "cat:"]) {
    expect(maskOf(value).text(Buffer.from(user + value).toString("base64"))).toMatch(
      /^.{0,6}\[secret:S\].{0,4}$/,
    );
  }

  const key = "-----BEGIN KEY-----\nMIIEvQIBADANBgkqhkiG9w0B\nAQEFAASCBKcwggSjAgEAAoIB\n-----END KEY-----";
  expect(maskOf(key).text(key.replace(/^/gm, "> "))).toBe(
    "> -----BEGIN KEY-----\n> [secret:S]\n> [secret:S]\n> -----END KEY-----",
  );

  const signIn = JSON.stringify({ issuer: "https://login.example", access_token: "abcdefgh12345678" });
  expect(maskOf(signIn).text("https://login.example took abcdefgh12345678")).toBe(
    "https://login.example took [secret:S]",
  );
});

test.each([
  ["sEcr3t/Value+9x7Qz&k", String.raw`sEcr3t/Value+9x7Qz\&k`],
  ["it's a $ecret", String.raw`it\'s\ a\ \$ecret`],
  ["it's a $ecret", String.raw`it'\''s a $ecret`],
  ["it's a $ecret", String.raw`it's a \$ecret`],
  ["a,b#c^d~e&f", String.raw`a\,b#c\^d~e\&f`],
  ["a,b#c^d~e&f", String.raw`a,b\#c^d\~e\&f`],
  ["pä$$\tw'rd12", String.raw`pä$$\tw\'rd12`],
  ["pä$$\tw'rd12", String.raw`p\303\244$$\tw\'rd12`],
])("%j is found as a shell quotes it: %s", (value, quoted) => {
  expect(maskOf(value).text(`+ echo '${quoted}'`)).toBe("+ echo '[secret:S]'");
});

test("values that overlap leave no part of either, and short ones are left alone", () => {
  expect(maskOf("aaaa-bbbb-cccc", "bbbb-cccc-dddd", "short").text("<aaaa-bbbb-cccc-dddd> short")).toBe(
    "<[secret:S]> short",
  );
});

test("a stream gives what the whole would, wherever it is cut, and passes other bytes unchanged", async () => {
  const value = fc.string({ unit: fc.constantFrom("a", "b", "é"), minLength: 8, maxLength: 12 });
  const parts = fc.array(fc.tuple(fc.nat(2), fc.nat(14), fc.constantFrom("", " ", "a", "日")), {
    maxLength: 8,
  });

  await fc.assert(
    fc.asyncProperty(
      fc.tuple(value, value, value),
      parts,
      fc.integer({ min: 1, max: 20 }),
      async (values, parts, size) => {
        const mask = maskOf(...values);
        const text = parts.map(([which, length, gap]) => values[which]?.slice(0, length) + gap).join("");
        const bytes = Buffer.concat([Buffer.from([0xff, 0]), Buffer.from(text)]);
        const pieces = Array.from({ length: Math.ceil(bytes.length / size) }, (_, n) =>
          bytes.subarray(n * size, (n + 1) * size),
        );

        const streamed = await buffer(mask.stream(Readable.from(pieces)));
        expect([...streamed.subarray(0, 2)]).toEqual([0xff, 0]);
        for (const hidden of values) expect(streamed.includes(hidden)).toBe(false);

        const merged = (masked: string): string => masked.replace(/(\[secret:S\])+/g, "#");
        expect(merged(streamed.subarray(2).toString())).toBe(merged(mask.text(text)));
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

test.each([64, 76])(
  "base64 that is wrapped at %i columns is found, wherever lines and pieces end",
  async (width) => {
    const value = "quince-and-medlar-7041";
    const mask = maskOf(value);

    for (let before = 25; before < 60; before += 1) {
      const encoded = Buffer.from("-".repeat(before) + value + "-".repeat(6)).toString("base64");
      const text = encoded.replace(new RegExp(`.{${width}}`, "g"), before % 2 ? "$&\n" : "$&\r\n");
      const masked = mask.text(text);

      expect(masked.split("\n")).toHaveLength(text.split("\n").length);
      expect(encoded.length - masked.replace(/\[secret:S\]|\s/g, "").length).toBeGreaterThanOrEqual(28);
      expect(await inPieces(mask, text, 1)).toBe(masked);
    }
  },
);

test.each([
  ["hunter2-hunter \n", "is hunter2-hunter.", "is [secret:S]."],
  [
    '{"user":"accounts","key":"customer","password":"tr0ub4dor"}',
    "accounts customer tr0ub4dor",
    "accounts customer [secret:S]",
  ],
  [
    "postgres://accounts:s3cr%40t-pw@database/invoices",
    "accounts database s3cr@t-pw s3cr%40t-pw",
    "accounts database [secret:S] [secret:S]",
  ],
  ['{"url":"redis://:tr0ub4dor@database:6379"}', "database tr0ub4dor", "database [secret:S]"],
  ["postgres://postgres:postgres@database", "postgres", "postgres"],
  ['{"user":"accounts","password":"accounts","secret":"password"}', "accounts password", "accounts password"],
])("of %j, the secret part is found alone, and no ordinary word", (value, text, masked) => {
  expect(maskOf(value).text(text)).toBe(masked);
});

test("a long value is one mark, and a stream that repeats one without end is not held back", async () => {
  const value = Array.from({ length: 500 }, (_, n) => n).join("-");
  expect(maskOf(value).text(`<${value}>`)).toBe("<[secret:S]>");
  expect(await inPieces(maskOf(value), `<${value}>`, 100)).toBe("<[secret:S]>");

  async function* endless(): AsyncGenerator<Uint8Array> {
    yield Buffer.alloc(1000, "a");
    throw new Error("It was held back.");
  }
  expect(String((await maskOf("a".repeat(5000)).stream(endless()).next()).value)).toBe("[secret:S]");
});

async function inPieces(mask: Mask, text: string, size: number): Promise<string> {
  const pieces = text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
  return String(await buffer(mask.stream(Readable.from(pieces.map((piece) => Buffer.from(piece))))));
}

/** What a stream has passed on when its source pauses after `text`. */
async function releasedOf(mask: Mask, text: string): Promise<string> {
  const released: Uint8Array[] = [];
  let atPause = "";

  async function* pausing(): AsyncGenerator<Uint8Array> {
    yield Buffer.from(text);
    atPause = String(Buffer.concat(released));
  }
  for await (const piece of mask.stream(pausing())) released.push(piece);
  return atPause;
}

const WRAPPED = `${"A".repeat(60)}${btoa("quince").slice(0, 4)}`;

test.each([
  ["an unfinished line", "one\ntwo qui", "one\n"],
  ["nothing after a line's end", "one\ntwo qui\n", "one\ntwo qui\n"],
  ["a progress bar's last state", "10%\r20%\rqui", "10%\r20%\r"],
  ["the end of a long line", `${"-".repeat(1000)}qui`, "-".repeat(1003 - 256)],
  ["whole characters", `${"日".repeat(100)}qui`, "日".repeat(15)],
  ["base64 that may go on in the next line", `one\n${WRAPPED}\n`, "one\n"],
  ["base64 at half a line break", `one\n${WRAPPED}\r`, "one\n"],
])("a stream holds back %s, whether or not a value starts so", async (_, text, released) => {
  expect(await releasedOf(maskOf("quince-and-medlar"), text)).toBe(released);
  expect(await releasedOf(maskOf("damson-and-sloe"), text)).toBe(released);
});

test("with a value of several lines, a stream holds back as much of any text, and hides its short lines", async () => {
  const value = "1041\n2207\r\n9313";
  const text = `${"line\n".repeat(100)}1041\n`;

  expect(await releasedOf(maskOf(value), text)).toBe(text.slice(0, -256));
  expect(await releasedOf(maskOf("7777\n8888"), text)).toBe(text.slice(0, -256));
  expect(
    await inPieces(new Mask([{ name: "T", value: "quince-and-medlar" }], [maskOf(value)]), value, 1),
  ).toBe("[secret:S]\n[secret:S]\r\n[secret:S]");
});

test.each([1, 7, 300])("a value is hidden wherever it lies in a long line, in pieces of %i", async (size) => {
  const value = Array.from({ length: 120 }, (_, n) => n).join("-");
  const text = `${"é".repeat(200)}${value}${".".repeat(300)}${value}`;

  expect(await inPieces(maskOf(value), text, size)).toBe(text.replaceAll(value, "[secret:S]"));
});
