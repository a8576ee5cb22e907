import { type Harness, type Page, type PageQuery, pageOf } from "@retinue/harness/internal";
import { type Change, notifyMain, show } from "@retinue/harness/internal/office";
import type { Store } from "@retinue/store";
import { and, asc, eq, isNotNull, isNull, type SQL } from "drizzle-orm";
import type { Person } from "../people/person.ts";
import { WorkplaceError } from "../workplace-error.ts";
import { addEntry, type NewEntry, removeEntry } from "./calendar.ts";
import type { Holder } from "./holder.ts";
import { byUrgency, namedItem } from "./items.ts";
import type { Ending } from "./letters.ts";
import { calendar, type ItemRow, items, journal } from "./schema.ts";
import { type Scope, scopeFor, within } from "./scope.ts";
import {
  type CalendarEntry,
  entryView,
  itemView,
  type JournalEntry,
  runView,
  type WorkItem,
} from "./views.ts";
import { closedLine, entryLine, itemLine } from "./wording.ts";
import { addWork, closeWork, type NewWork, pauseWork, type Update, updateWork } from "./worklist.ts";

/**
 * Agents' calendars, worklists and journals, from the conversations that one member can read: their own, their
 * channels', and those of the guests of an agent that they own. What they add goes to their own.
 */
export interface Agendas {
  /** The soonest first. */
  calendar(agent: string): Promise<CalendarEntry[]>;
  addEntry(agent: string, entry: NewEntry): Promise<CalendarEntry>;
  removeEntry(id: string): Promise<CalendarEntry>;

  /** The open items, the most pressing first. */
  worklist(agent: string): Promise<WorkItem[]>;
  closed(agent: string, query: PageQuery): Promise<Page<WorkItem>>;
  item(id: string): Promise<WorkItem>;
  addItem(agent: string, work: NewWork): Promise<WorkItem>;
  updateItem(id: string, update: Update): Promise<WorkItem>;
  pauseItem(id: string, reason: string, check?: string): Promise<WorkItem>;
  /** The text is a request's answer, or the reason for skipping. */
  closeItem(id: string, outcome: Ending["outcome"], text?: string): Promise<WorkItem>;

  journal(agent: string, query: PageQuery): Promise<Page<JournalEntry>>;
}

export function agendasOf({ db }: Store, harness: Pick<Harness, "visit">, caller: Person): Agendas {
  async function scopeOf(agent: string): Promise<Scope> {
    const scope = await scopeFor(db, caller, agent);
    if (!scope) throw new WorkplaceError("not-found", `There is no agent ${JSON.stringify(agent)}.`);
    return scope;
  }

  async function find<Row extends Holder>(
    rows: Promise<Row[]>,
    id: string,
  ): Promise<{ row: Row; scope: Scope }> {
    const [row] = await rows;
    const scope = row && (await scopeFor(db, caller, row.agentId));
    if (row && scope?.places.some((place) => place.id === row.personId)) return { row, scope };

    throw new WorkplaceError("not-found", `You have nothing with the id ${JSON.stringify(id)}.`);
  }

  /** The agent hears of it at no model call. */
  async function changeItem(
    id: string,
    work: (change: Change, item: ItemRow) => Promise<ItemRow>,
  ): Promise<WorkItem> {
    const { row, scope } = await find(db.select().from(items).where(eq(items.id, id)), id);

    return harness.visit(row.personId, row.agentId, async (change) => {
      const item = await work(change, await namedItem(change, id));
      const line = item.closedAt ? `${id} ${closedLine(item)}` : itemLine(item, caller.timezone);

      await notifyMain(change, `${caller.name} has changed the worklist: ${line}`);
      return itemView(item, scope.places);
    });
  }

  return {
    async calendar(agent) {
      const scope = await scopeOf(agent);
      const rows = await db
        .select()
        .from(calendar)
        .where(within(calendar, scope))
        .orderBy(asc(calendar.nextAt));
      return rows.map((row) => entryView(row, scope.places, caller.timezone));
    },

    async addEntry(agent, entry) {
      const { agentId, places } = await scopeOf(agent);

      return harness.visit(caller.id, agentId, async (change) => {
        const row = await addEntry(change, entry);
        await notifyMain(
          change,
          `${caller.name} has added to the calendar: ${entryLine(row, caller.timezone)}`,
        );
        return entryView(row, places, caller.timezone);
      });
    },

    async removeEntry(id) {
      const { row, scope } = await find(db.select().from(calendar).where(eq(calendar.id, id)), id);

      return harness.visit(row.personId, row.agentId, async (change) => {
        const text = `${caller.name} has removed from the calendar: ${(await removeEntry(change, id)).text}`;
        if (row.personId !== caller.id) await show(change, { text });

        await notifyMain(change, text);
        return entryView(row, scope.places, caller.timezone);
      });
    },

    async worklist(agent) {
      const scope = await scopeOf(agent);
      const rows = await db
        .select()
        .from(items)
        .where(and(within(items, scope), isNull(items.closedAt)));
      return byUrgency(rows).map((row) => itemView(row, scope.places));
    },

    async closed(agent, query) {
      const scope = await scopeOf(agent);
      const select = (...more: SQL[]) =>
        db
          .select()
          .from(items)
          .where(and(within(items, scope), isNotNull(items.closedAt), ...more));

      return pageOf(
        {
          position: items.position,
          positionOf: async (id) => (await select(eq(items.id, id)))[0]?.position,
          async select(bounds, order, limit) {
            const rows = await select(...bounds)
              .orderBy(order)
              .limit(limit);
            return rows.map((row) => itemView(row, scope.places));
          },
        },
        query,
      );
    },

    async item(id) {
      const { row, scope } = await find(db.select().from(items).where(eq(items.id, id)), id);
      return itemView(row, scope.places);
    },

    async addItem(agent, work) {
      const { agentId, places } = await scopeOf(agent);

      return harness.visit(caller.id, agentId, async (change) => {
        const item = await addWork(change, work);
        await notifyMain(
          change,
          `${caller.name} has added to the worklist: ${itemLine(item, caller.timezone)}`,
        );
        return itemView(item, places);
      });
    },

    updateItem: (id, update) => changeItem(id, (change, item) => updateWork(change, item, update)),
    pauseItem: (id, reason, check) =>
      changeItem(id, (change, item) => pauseWork(change, item, { text: reason, check })),
    closeItem: (id, outcome, text) =>
      changeItem(id, (change, item) => closeWork(change, item, outcome, text)),

    async journal(agent, query) {
      const scope = await scopeOf(agent);
      const select = (...more: SQL[]) =>
        db
          .select()
          .from(journal)
          .where(and(within(journal, scope), ...more));

      return pageOf(
        {
          position: journal.position,
          positionOf: async (id) => (await select(eq(journal.id, id)))[0]?.position,
          async select(bounds, order, limit) {
            const rows = await select(...bounds)
              .orderBy(order)
              .limit(limit);
            return rows.map((row) => runView(row, scope.places));
          },
        },
        query,
      );
    },
  };
}
