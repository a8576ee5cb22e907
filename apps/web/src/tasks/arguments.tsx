import type { ReactNode } from "react";
import { spelledOut } from "../ui/format.ts";

/** All of a call's arguments, with nothing left out and nothing hidden. */
export function Arguments({ json }: { json: string }): ReactNode {
  const named = namedIn(json);
  if (!named) return <pre>{spelledOut(json)}</pre>;

  return (
    <dl className="arguments">
      {Object.entries(named).map(([name, value]) => (
        <div key={name}>
          <dt>{spelledOut(name)}</dt>
          <dd>{spelledOut(textOf(value))}</dd>
        </div>
      ))}
    </dl>
  );
}

function textOf(value: unknown): string {
  if (typeof value === "string") return value;

  const isFlatList = Array.isArray(value) && value.every((item) => typeof item !== "object");
  return JSON.stringify(value, null, isFlatList ? 0 : 2);
}

/** Undefined if the model wrote anything but an object. */
function namedIn(json: string): Record<string, unknown> | undefined {
  try {
    const value = JSON.parse(json);
    return value?.constructor === Object ? value : undefined;
  } catch {
    return undefined;
  }
}

/** What most tells one call of a tool from another, such as its path or its command. */
export function gistOf(json = ""): string {
  const first = Object.values(namedIn(json) ?? {}).find((value) => typeof value === "string");
  return spelledOut(first?.slice(0, 200) ?? "");
}
