// The thread behind calculate.ts.
import { parentPort, workerData } from "node:worker_threads";
import { evaluate } from "./engine.ts";

parentPort?.postMessage(evaluate(workerData));
