import { resolve } from "node:path";
import { program } from "commander";
import open from "open";
import { startServer } from "../../practice/server/server.ts";
import { CLIENT_FOLDER, SYSTEM_FOLDER } from "./package-folders.ts";

export interface PracticeOptions {
  port: number;
  open: boolean;
  world: string;
}

export async function practice(options: PracticeOptions): Promise<void> {
  if (!options.world) throw new Error("--world is empty. Name the file to keep the world in.");
  const worldFile = resolve(options.world);
  const server = await startServer({
    systemFolder: SYSTEM_FOLDER,
    clientFolder: CLIENT_FOLDER,
    port: options.port,
    worldFile,
    scenario: "starter",
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "EADDRINUSE") throw error;
    throw new Error(`Port ${options.port} is in use. Choose another with --port.`);
  });
  const stop = (): Promise<void> =>
    server.close().catch((error: Error) => program.error(`error: ${error.message}`));
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, stop);

  console.log(`The practice table is at ${server.address}`);
  console.log(`A player joins in another tab, at ${server.address}?user=player`);
  console.log(`The world is kept in ${worldFile}. Press Ctrl+C to stop.`);
  if (options.open) await open(server.address);
}
