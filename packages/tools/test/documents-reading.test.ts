import { randomBytes } from "node:crypto";
import { mkdtemp, open, readdir } from "node:fs/promises";
import { join } from "node:path";
import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { createDeflate } from "node:zlib";
import { ToolError } from "@retinue/tools/internal";
import pdfmake from "pdfmake";
import type { TDocumentDefinitions } from "pdfmake/interfaces.js";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import type { Reading } from "../src/documents/job.ts";
import { runJob } from "../src/documents/run-job.ts";
import { Mask } from "../src/secrets/mask.ts";
import { desk, rowsIn, workbookOf, zipOf } from "./documents.fixtures.ts";

const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

function pdfOf(definition: TDocumentDefinitions): Promise<Buffer> {
  pdfmake.setFonts({ Roboto: { normal: "Helvetica" } });
  pdfmake.setUrlAccessPolicy(() => false);
  pdfmake.setLocalAccessPolicy(() => true);
  return pdfmake.createPdf(definition).getBuffer();
}

/** Changes the size that the zip's directory declares for a part. */
function declaring(zip: Buffer, part: string, bytes: number): Buffer {
  const changed = Buffer.from(zip);
  changed.writeUInt32LE(bytes, changed.lastIndexOf(part) - 22);
  return changed;
}

test("a PDF is read by page, with its cells apart, and a scan says that it is one", async () => {
  const picture = { canvas: [{ type: "rect" as const, x: 0, y: 0, w: 50, h: 50 }] };
  const { read } = await desk({
    "invoice.pdf": await pdfOf({
      content: [
        "Invoice 7",
        { columns: ["Bolts", "12", "500"] },
        { columns: ["Freight", "", "80"] },
        { ...picture, pageBreak: "before" },
      ],
    }),
    "scan.pdf": await pdfOf({ content: [picture] }),
  });

  const [invoice, scan] = await Promise.all([read("invoice.pdf"), read("scan.pdf")]);
  expect(invoice).toContain("[Page 1]\nInvoice 7\nBolts\t12\t500\nFreight\t\t80\n\n[Page 2]\n[No text.]");
  expect(invoice).toContain("may be scans: 2.");
  expect(scan).toContain("It has no text, so it is probably a scan.");
});

test("a docx keeps values under their headings, and shows its footer and that it has tracked changes", async () => {
  const run = (text: string, properties = ""): string =>
    `<w:r><w:rPr>${properties}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
  const cell = (text: string, properties = ""): string =>
    `<w:tc><w:tcPr>${properties}</w:tcPr><w:p>${text && run(text)}</w:p></w:tc>`;
  const rows = [
    cell("Item", '<w:gridSpan w:val="2"/>') + cell("Price"),
    cell("Bolts", '<w:vMerge w:val="restart"/>') + cell("M_4") + cell("1"),
    cell("", "<w:vMerge/>") + cell("") + cell("2"),
    cell("") + cell("") + cell(""),
    cell("Nuts") + cell("M6") + cell("3"),
  ];

  const { read } = await desk({
    "terms.docx": await zipOf({
      "word/document.xml": `<w:document ${WORD}><w:body>
        <w:p><w:del><w:r><w:delText>30</w:delText></w:r></w:del><w:ins>${run("60 days")}</w:ins></w:p>
        <w:p>${run("Price ")}${run("50", "<w:strike/>")}${run(" 40 for 10")}${run("3", '<w:vertAlign w:val="superscript"/>')}${run("x", "<w:dstrike/>")}</w:p>
        <w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl></w:body></w:document>`,
      "word/footer1.xml": `<w:ftr ${WORD}><w:p>${run("IBAN ")}${run("GB99", "<w:strike/>")}${run(" GB00")}</w:p></w:ftr>`,
    }),
  });

  const result = await read("terms.docx");
  expect(result).toMatch(/tracked changes.*\n60 days\n/);
  expect(result).toContain(
    "| Item |  | Price |\n| --- | --- | --- |\n| Bolts | M_4 | 1 |\n|  |  | 2 |\n|  |  |  |\n| Nuts | M6 | 3 |",
  );
  expect(result).toMatch(/double line.*Price ~~50~~ 40 for 10<sup>3<\/sup>/s);
  expect(result).toContain("[Page footer: IBAN ~~GB99~~ GB00]");
});

test("an email gives its headers, its HTML body as text, and attachments that can be read", async () => {
  const { read } = await desk({
    "order.eml": [
      "From: =?utf-8?q?J=C3=B6rg?= <jorg@example.com>",
      "To: ada@example.com",
      "Date: Tue, 5 Mar 2024 09:00:00 +0100",
      "Subject: Order",
      'Content-Type: multipart/mixed; boundary="b"',
      "",
      "--b",
      "Content-Type: text/html; charset=iso-8859-1",
      "Content-Transfer-Encoding: quoted-printable",
      "",
      "<style>p{}</style><table><tr><td><p>Gr=FC=DFe &amp; <b>thanks</b></p></td></tr>",
      '<tr style=3D"text-decoration:line-through"><td>50</td></tr></table>',
      "--b",
      "Content-Type: text/csv",
      'Content-Disposition: attachment; filename="../../my order.csv"',
      "",
      "item;count\r\nbolt;4",
      "--b--",
    ].join("\r\n"),
  });

  const result = await read("order.eml");
  expect(result).toContain(
    "From: Jörg <jorg@example.com>\nTo: ada@example.com\nDate: Tue, 5 Mar 2024 09:00:00 +0100",
  );
  expect(result).toMatch(/bytes\)\n\nGrüße & \*\*thanks\*\*\n\n~~50~~\n$/);

  const attachment = /Attachment: (\/output\/\w+\/attachments\/[^/\s]+)/.exec(result)?.[1] ?? "";
  expect(rowsIn(await read(attachment))).toEqual(["item,count", "bolt,4"]);
});

test("an image is turned upright and shrunk until a provider takes it", async () => {
  const noise = (width: number, height: number) =>
    sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
  const { call } = await desk({
    "photo.JPG": await noise(2000, 1000).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
    "detail.png": await noise(900, 900).png().toBuffer(),
    "icon.tiff": await noise(20, 10).tiff().toBuffer(),
  });

  for (const [path, expected] of [
    ["photo.JPG", { format: "jpeg", width: 784, height: 1568 }],
    ["detail.png", { format: "jpeg", width: 900, height: 900 }],
    ["icon.tiff", { format: "png", width: 20, height: 10 }],
  ] as const) {
    const { text, images: [image] = [] } = await call("read_file", { path });

    expect(text).toMatch(new RegExp(`${path}.*${expected.width}×${expected.height}`));
    expect(image?.mediaType).toBe(`image/${expected.format}`);
    expect(image?.data.length).toBeLessThanOrEqual(1_000_000);
    expect(await sharp(Buffer.from(image?.data ?? "", "base64")).metadata()).toMatchObject(expected);
  }
});

test("a file that can't be read is an error that names the cause, and leaves nothing behind", async () => {
  const book = await workbookOf({ sheets: { A: `<sheetData>${" ".repeat(5_000_000)}</sheetData>` } });
  const wide = await workbookOf({
    sheets: { A: `<sheetData><row>${'<c t="s"><v>0</v></c>'.repeat(1500)}</row></sheetData>` },
    strings: [`<t>${"word ".repeat(6500)}</t>`],
  });
  const compound = Buffer.from("d0cf11e0a1b11ae1", "hex");
  const vast = await sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } })
    .jpeg()
    .toBuffer();
  vast.writeUInt32BE(0x7530_7530, vast.indexOf("ffc0", 0, "hex") + 5);

  const cases: [string, string | Buffer, string][] = [
    ["empty.xlsx", "", "is empty"],
    ["old.xls", compound, "saved as .xlsx"],
    ["renamed.xlsx", compound, "an old .xls or .doc"],
    ["locked.docx", Buffer.concat([compound, Buffer.from("EncryptedPackage", "utf16le")]), "password"],
    ["locked.pdf", await pdfOf({ content: ["Secret"], userPassword: "open" }), "password"],
    ["cut.xlsx", book.subarray(0, 900), "is damaged"],
    ["cut.pdf", "%PDF-1.4 and no more", "is damaged"],
    ["enormous.xlsx", declaring(book, "xl/worksheets/s0.xml", 2 ** 31), "unpacks to over 1 GiB"],
    ["lying.xlsx", declaring(book, "xl/worksheets/s0.xml", 100), "more than it declares"],
    ["lying.docx", declaring(book, "xl/worksheets/s0.xml", 100), "more than it declares"],
    ["wide.xlsx", wide, "over 2 million characters in row 1"],
    ["binary.csv", book, "is not UTF-8 text"],
    ["open.csv", 'a,b\n1,2\n3,"never\n4,5', "row 3 opens a quote"],
    [
      "drawing.png",
      '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
      "not what its name says",
    ],
    ["vast.jpg", vast, "30000×30000 pixels"],
  ];
  const { read, home } = await desk(Object.fromEntries(cases));

  const errors = await Promise.all(cases.map(([path]) => read(path).catch((error) => error)));
  for (const [index, [path, , cause]] of cases.entries()) {
    expect(errors[index], path).toBeInstanceOf(ToolError);
    expect(errors[index].message).toMatch(new RegExp(`^"${path}" .*${cause}`));
  }
  expect(await readdir(join(home, "spaces", "output"))).toEqual([]);
});

test("a job is stopped when its buffers outgrow the limit, when its time is up, and when it is cancelled", async () => {
  const spaces = Array(400).fill(Buffer.alloc(1024 * 1024, " "));
  const stream = await buffer(Readable.from(spaces).pipe(createDeflate({ level: 1 })));
  const { folder, home } = await desk({
    "bomb.pdf": Buffer.concat([
      Buffer.from(`%PDF-1.4
1 0 obj <</Type/Catalog/Pages 2 0 R>> endobj
2 0 obj <</Type/Pages/Kids[3 0 R]/Count 1>> endobj
3 0 obj <</Type/Page/Parent 2 0 R/MediaBox[0 0 9 9]/Contents 4 0 R>> endobj
4 0 obj <</Filter/FlateDecode/Length ${stream.length}>> stream\n`),
      stream,
      Buffer.from("\nendstream endobj\ntrailer <</Root 1 0 R>>"),
    ]),
  });

  const source = await open(join(folder, "bomb.pdf"));
  onTestFinished(() => source.close());

  const job: Reading = { action: "read", format: "pdf", encoding: "utf-8", formulas: false, shownFolder: "" };
  const setting = { path: "bomb.pdf", source, folder: await mkdtemp(join(home, "job")) };
  const canceller = new AbortController();
  const run = (mebibytes: number, seconds: number) =>
    runJob(job, { ...setting, mask: new Mask([]), signal: canceller.signal, limits: { mebibytes, seconds } });

  await expect(run(250, 200)).rejects.toThrow("needs more than the 250 MiB");
  await expect(run(250, 0.001)).rejects.toThrow("was given up after");

  // Two run, and the third waits for its turn.
  const runs = Promise.allSettled([run(250, 200), run(250, 200), run(250, 200)]);
  setImmediate(() => canceller.abort("cancelled"));
  expect(await runs).toEqual(Array(3).fill({ status: "rejected", reason: "cancelled" }));
});
