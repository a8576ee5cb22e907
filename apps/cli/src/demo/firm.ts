// The firm, its people and its papers are all invented. The scripted model imports none of this.

export const OWNER = { name: "Inês Carvalho", short: "Inês", timezone: "Europe/Lisbon" } as const;

/** What the owner told her agent after each of three calls. */
export const EARLIER_CALLS = [
  "I've just had a call with Noor Haddad. Tern Bay is our biggest customer.",
  "A bad second call. Never quote in dollars, because the exchange rate ate our margin on Q-114. " +
    "Contract v3 cites quote Q-114 and is stuck with legal.",
  "Third call. Tern Bay prefers monthly settlement, because their own clients pay at month end.",
] as const;

const SHAPES = ["square", "hexagon", "border", "scallop", "star"];
const GLAZES = ["cobalt", "ochre", "sage", "ivory", "coral", "slate", "plum"];

export const ORDER_PATH = "tern-bay/order.xlsx";

/** The order as a workbook that LibreOffice saved, with a title above its header. */
export const ORDER_SHEET: URL = new URL("../../samples/order.xlsx", import.meta.url);

/** What that workbook holds, for checking the quote. Prices are in cents. */
export const ORDER = Array.from({ length: 360 }, (_, index) => ({
  item: `AZ-${4001 + index}`,
  boxes: 1 + ((index * 7) % 11),
  euros: 1850 + ((index * 379) % 2400),
}));

export const SHIPPING_EUROS = 1480;

/** Amounts are in euros. */
export const INVOICES = [
  { number: "F-208", customer: "Tern Bay", amount: 18_400, status: "paid" },
  { number: "F-211", customer: "Maison Orsel", amount: 3150, status: "overdue" },
  { number: "F-212", customer: "Tern Bay", amount: 9620, status: "open" },
  { number: "F-215", customer: "Kivi Baths", amount: 2275, status: "overdue" },
] as const;

const ROOMS = ["lobby", "spa", "roof bar", "breakfast room", "courtyard", "east stairs", "pool", "cellar"];

const EMAIL = [
  "From: Noor Haddad, Tern Bay\nSubject: The hotel order, room by room",
  "Dear Inês,\nThe architects have been round again, so bear with me.",
  ...ROOMS.flatMap((room, index) => [
    `For the ${room} they have settled on ${GLAZES[index % GLAZES.length]}, after three weeks of samples on ` +
      "the floor. The quantities in the sheet allow a tenth for cuts and breakage, so please add no more.",
    `The ${room} is tiled in week ${12 + index} of the works. Its boxes should share a pallet, labelled on two ` +
      "sides, since the site has little room and nothing can be sorted there.",
  ]),
  `Our forwarder puts shipping at ${SHIPPING_EUROS} euros, or 1615 dollars.`,
  "With best wishes,\nNoor",
].join("\n\n");

/** The text files in the owner's space, by path. */
export const FILES: Readonly<Record<string, string>> = {
  "tern-bay/email.txt": EMAIL,
  "tern-bay/Q-113.md": oldQuote("Q-113", "21,930.00"),
  "tern-bay/Q-114.md": oldQuote("Q-114", "48,275.50"),
  "invoices.csv": table("number,customer,amount,status", INVOICES.map(Object.values)),
};

/** Talk with nothing lasting in it, and as much of it as is wanted. */
export function smallTalk(index: number): string {
  const glaze = GLAZES[index % GLAZES.length];
  const shape = SHAPES[index % SHAPES.length];

  return (
    `Thinking aloud at the kiln, batch ${index + 1}. The ${glaze} came out a shade darker on the top shelf ` +
    `than on the bottom one, and a few ${shape} tiles have curled at the corners. It may be the damp, or we ` +
    "may have stacked them too close. I'll turn the next lot round and see what the afternoon brings, then " +
    "have a look at the drying racks before anyone goes home. Nothing to do about it yet."
  );
}

function oldQuote(number: string, total: string): string {
  return `# Quote ${number} for Tern Bay\n\nCurrency: dollars\nPayment: half in advance\nTotal: ${total}\n`;
}

function table(heading: string, rows: readonly (readonly unknown[])[]): string {
  return `${[heading, ...rows.map((row) => row.join(","))].join("\n")}\n`;
}
