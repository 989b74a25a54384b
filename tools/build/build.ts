import { writeLibrary } from "./library.ts";
import { writePacks, writeScenarios } from "./packs.ts";
import { writeRosterFiles } from "./roster-files.ts";
import { writeStaticFiles } from "./static-files.ts";

writeStaticFiles();
await writeLibrary();
writeScenarios();
await writePacks();
await writeRosterFiles();
