import { writeLibrary } from "./library.ts";
import { systemSources, writeNotices } from "./notices.ts";
import { writePacks, writeMaps } from "./packs.ts";
import { writeRosterFiles } from "./roster-files.ts";
import { writeStaticFiles } from "./static-files.ts";
import { writeTypes } from "./types.ts";

writeStaticFiles();
writeNotices("dist", systemSources());
await writeLibrary();
writeMaps();
await writeTypes();
await writePacks();
await writeRosterFiles();
