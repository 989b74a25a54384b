import { fileURLToPath } from "node:url";

// The command runs as a bundle in `lib/`.
export const SYSTEM_FOLDER = fileURLToPath(new URL("../dist", import.meta.url));
export const CLIENT_FOLDER = fileURLToPath(new URL("practice", import.meta.url));
