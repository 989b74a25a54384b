import { writeLibrary } from "./library.ts";
import { systemSources, writeNotices } from "./notices.ts";
import { writePacks, writeScenarios } from "./packs.ts";
import { writeRosterFiles } from "./roster-files.ts";
import { writeStaticFiles } from "./static-files.ts";

writeStaticFiles();
writeNotices("dist", systemSources());
await writeLibrary();
writeScenarios();
await writePacks();
await writeRosterFiles();
