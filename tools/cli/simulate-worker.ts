import { parentPort, workerData } from "node:worker_threads";
import { trialsOf, type Share } from "../../module/opponent/simulate.ts";

parentPort!.postMessage([...trialsOf(workerData as Share)]);
