import type { Store } from "@retinue/store";
import type { Groups, Ontology } from "./memory.ts";

export declare function createOntology(parts: { store: Store; groups?: Groups }): Ontology;
