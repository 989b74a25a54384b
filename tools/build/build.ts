import { writePacks, writeScenarios } from "./packs.ts";
import { writeStaticFiles } from "./static-files.ts";

writeStaticFiles();
writeScenarios();
await writePacks();
