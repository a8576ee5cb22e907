const UNITS = ["byte", "kilobyte", "megabyte", "gigabyte"] as const;

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}

export function compact(count: number): string {
  return count.toLocaleString(undefined, { notation: "compact", maximumFractionDigits: 1 });
}

export function dollars(amount: number): string {
  return amount.toLocaleString(undefined, {
    style: "currency",
    currency: "USD",
    currencyDisplay: "narrowSymbol",
    trailingZeroDisplay: "stripIfInteger",
    ...(amount > 0 && amount < 0.01 && { maximumSignificantDigits: 2 }),
  });
}

export function percent(share: number): string {
  return share.toLocaleString(undefined, { style: "percent" });
}

export function size(bytes: number): string {
  const power = Math.min(Math.floor(Math.log10(Math.max(bytes, 1)) / 3), UNITS.length - 1);

  return (bytes / 1000 ** power).toLocaleString(undefined, {
    style: "unit",
    unit: UNITS[power],
    unitDisplay: power === 0 ? "long" : "short",
    maximumFractionDigits: 1,
  });
}

export function audienceName(audience: string): string {
  if (audience === "private") return "Only you";
  return audience === "organisation" ? "Everyone" : audience.replace(/^group:/, "The group ");
}

export function zoneName(timezone: string): string {
  return timezone.replaceAll("_", " ");
}

export function lastPart(path: string): string {
  return path.split("/").findLast(Boolean) ?? path;
}

/** Spells out what would hide or reorder text, where a person must see exactly what they agree to. */
export function spelledOut(text: string): string {
  return text.replace(
    /(?![\n\t])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu,
    (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`,
  );
}
