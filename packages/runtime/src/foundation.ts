import { randomBytes } from "node:crypto";
import { budgetsFor, type Directory, keeperOf, pauseOf, type Treasury } from "@retinue/harness/internal";
import { createOntology, type Memory, type Ontology } from "@retinue/memory";
import type { Database, Store } from "@retinue/store";
import { Mask, type McpServers } from "@retinue/tools/internal";
import {
  AgentFolder,
  AgentRegistry,
  agentsOf,
  blankOffice,
  createAccess,
  createDirectory,
  createPeople,
  groupsOf,
  guestsFor,
  type Layout,
  memberships,
  type Person,
  payersIn,
  rosterFor,
  secretsForPerson,
  spacesFor,
  spacesOf,
  Vault,
} from "@retinue/workplace/internal";
import { offerOf } from "./definitions.ts";
import { layoutOf } from "./folders.ts";
import { type Knowledge, knowledgeOf, knowledgeWith } from "./knowledge.ts";
import type { MemoryService, MemoryServiceOptions, QuotedFact } from "./memory-service.ts";
import { embedderFor } from "./models/embeddings.ts";
import { accessOf } from "./models/keys.ts";
import { faultLog } from "./monitoring/faults.ts";
import type { ErrorLog } from "./monitoring/log.ts";
import { monitorOf, openRecords, type WiredMonitor } from "./monitoring/monitor.ts";
import { observerOf } from "./monitoring/observer.ts";
import { scrubbed } from "./monitoring/scrubbing.ts";
import { SecretGuard } from "./secret-guard.ts";
import { ceilingsOf } from "./settings/ceilings.ts";
import { LiveSettings } from "./settings/live.ts";
import type { Settings } from "./settings/settings.ts";
import { openStoreOf } from "./store.ts";
import { mcpForPerson, mcpServersOf } from "./toolbox/mcp.ts";
import { type Toolbox, type ToolboxOptions, toolbox } from "./toolbox/toolbox.ts";
import { credentialsOutsideVault, isWorthHiding, keyringOf } from "./vault.ts";

/** What a whole runtime goes on to build with. */
export interface Foundation {
  readonly service: MemoryService;
  readonly store: Store;
  readonly ontology: Ontology;
  readonly vault: Vault;
  readonly layout: Layout;
  readonly directory: Directory;
  readonly mcp: McpServers;
  readonly live: LiveSettings;
  readonly agents: AgentRegistry;
  readonly treasury: Treasury;
  readonly monitor: WiredMonitor;
  /** Made at the first call. */
  tools(): Promise<Toolbox>;
}

/** Opens no queue and makes no model. Rejects with a `StoreError` for what the operator can mend. */
export async function openMemoryService(
  settings: Settings,
  options: MemoryServiceOptions = {},
): Promise<MemoryService> {
  return (await openFoundation(settings, options)).service;
}

export async function openFoundation(
  settings: Settings,
  options: MemoryServiceOptions & ToolboxOptions,
): Promise<Foundation> {
  const records = await openRecords(settings, options);
  const { clock, environment, onError: log = faultLog(records.log) } = options;

  // The store may report a fault before there is a vault.
  const alsoHidden = new Mask(credentialsOutsideVault(settings, environment));
  let scrub = (text: string): string => alsoHidden.text(text);
  let monitor: WiredMonitor | undefined;
  const onError: ErrorLog = (error) => {
    log(scrubbed(error, scrub));
    monitor?.faulted();
  };

  const store = await openStoreOf(settings, { clock, onError });
  const vault = new Vault({ store, keyring: keyringOf(settings), alsoHidden, isWorthHiding, onError });
  scrub = (text) => vault.scrub(text);

  const treasury = { store, ceilings: ceilingsOf(settings), observer: observerOf(records), onError };
  monitor = monitorOf(settings, treasury, records);

  try {
    const mcp = mcpServersOf(settings, { ...options, vault, onError });
    return build(settings, { treasury, vault, monitor, mcp }, options);
  } catch (error) {
    await store.close();
    throw error;
  }
}

function build(
  settings: Settings,
  { treasury, vault, monitor, mcp }: Pick<Foundation, "treasury" | "vault" | "monitor" | "mcp">,
  options: ToolboxOptions,
): Foundation {
  const { store, onError } = treasury;
  const live = new LiveSettings(settings, onError);
  const embedder = embedderFor(settings, accessOf(live, vault), treasury);
  const ontology = createOntology({
    store,
    groups: memberships,
    keeper: keeperOf(store, blankOffice),
    embedder,
    onError,
  });
  const layout = layoutOf(settings);
  const workplace = { store, ontology, layout, adminToken: settings.adminToken };
  const people = createPeople(workplace);
  const guardOf = (person: Person): SecretGuard => new SecretGuard(vault, person);
  const directory = createDirectory({ store, layout, vault, syncAgents: () => agents.sync() });
  const knowing = { store, ontology, vault, directory };
  const ownKnowledge = (person: Person): Knowledge =>
    knowledgeOf(knowing, person, { agent: person.agent, spaces: () => spacesOf(store.db, layout, person) });
  const memoryOf = (person: Person): Memory => ownKnowledge(person).memory;

  let made: Promise<Toolbox> | undefined;
  function tools(): Promise<Toolbox> {
    made ??= toolbox(settings, { store, vault, mcp, live }, options);
    return made;
  }

  const folder = new AgentFolder(settings.home);
  const agents = new AgentRegistry({ store, ontology, vault, folder, offer: offerOf(tools) }, onError);

  const service: MemoryService = {
    settings,
    people: {
      ...people,
      setMemory: (person, changes) =>
        guardOf(person)
          .check(changes)
          .then(() => people.setMemory(person, changes)),
    },
    access: createAccess(workplace),
    rosterOf: (person) => rosterFor(workplace, person),
    pause: pauseOf(store),
    monitor,
    onError,
    spacesOf: (person) => spacesFor({ store, layout, people }, person),
    secretsOf: (person) => secretsForPerson(vault, person),
    budgetsOf: (person) => budgetsFor(treasury, person, payersIn(store.db)),
    mcpOf: (person) => mcpForPerson(mcp, person, { settings, vault, people }),
    groupsOf: (person) => groupsOf({ store, ontology, people }, person),
    guestsOf: (person) => guestsFor(workplace, agents, person),
    agentsOf: (person) => agentsOf(agents, person),
    syncAgents: () => agents.sync(),
    memoryOf,
    knowledgeOf: async (person, agent) =>
      agent === undefined ? ownKnowledge(person) : knowledgeWith(knowing, person, agent),

    async remember(person, fact) {
      await guardOf(person).check(fact);
      return store.db.transaction((tx) => remember(tx, memoryOf(person), person, fact));
    },

    async close() {
      monitor.drain();
      await agents.close();
      await mcp.close();
      await ontology.close();
      embedder?.close?.();
      await store.close();
    },
  };
  return { service, store, ontology, vault, layout, directory, mcp, live, agents, treasury, monitor, tools };
}

async function remember(tx: Database, memory: Memory, speaker: Person, quoted: QuotedFact): Promise<string> {
  const { quote, ...fact } = quoted;
  if (quote === undefined) return memory.remember(tx, { ...fact, sources: [] });

  const ref = `passage:quote/${randomBytes(8).toString("hex")}`;
  await memory.record(tx, [{ op: "passage", ref, text: quote, speaker: speaker.name, origin: "person" }]);
  return memory.remember(tx, { ...fact, sources: [ref] });
}
