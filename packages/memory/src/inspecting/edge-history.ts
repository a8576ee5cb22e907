import type { Origin } from "../operations.ts";
import type { Source } from "../records/passages.ts";

export interface EdgeHistory {
  readonly id: string;
  readonly from: string;
  readonly kind: string;
  readonly to: string;
  readonly text: string;
  readonly why?: string;
  readonly origin: Origin;
  readonly confidence: number;
  readonly importance: number;
  readonly standing: boolean;
  readonly oneWay: boolean;
  /** Retinue recorded it itself, as it does a task, a membership or a link to a note. No one stated it. */
  readonly certain: boolean;
  readonly author: string;
  /** Whether it is the viewer's to erase and to share. */
  readonly own: boolean;
  /** `private`, `group:NAME` or `organisation`: the widest of its audiences that admits this viewer. */
  readonly audience: string;
  readonly validFrom: Date;
  /** When it first came into an audience of this viewer's. */
  readonly recordedAt: Date;
  readonly supersedes: readonly { readonly id: string; readonly text: string }[];
  /** Oldest first. Empty while nothing that this viewer can see has retired the edge. */
  readonly retirements: readonly Retirement[];
  /** Both oldest first. After a confirmation, `origin` and `confidence` are those of a person's word. */
  readonly confirmations: readonly Act[];
  readonly shares: readonly Act[];
  readonly sources: readonly Source[];
  /** By ref, what a person would call its two ends and each of the authors here. */
  readonly names: Readonly<Record<string, string>>;
}

/** Something that a person did to an edge, and for whom. */
export interface Act {
  readonly author: string;
  readonly audience: string;
  readonly why?: string;
  readonly recordedAt: Date;
}

export interface Retirement {
  readonly kind: "superseded" | "invalidated";
  readonly successor?: { readonly id: string; readonly text: string };
  readonly why?: string;
  readonly author: string;
  /** When the edge stopped being true. */
  readonly validFrom: Date;
  readonly recordedAt: Date;
}
