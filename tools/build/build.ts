import { writeStaticFiles } from "./static-files.ts";

writeStaticFiles();
