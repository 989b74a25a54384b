import { program } from "commander";
import type { Publication } from "./manifest.ts";
import { writeRelease } from "./release.ts";

const { repository, tag } = program
  .name("npm run package --")
  .description(
    "zip the built system; give both options to add the addresses that Foundry updates by",
  )
  .option("--repository <address>", "the GitHub repository that will hold the release")
  .option("--tag <tag>", "the release's tag: v and the version")
  .parse()
  .opts<Partial<Publication>>();

try {
  const isPublished = repository !== undefined || tag !== undefined;
  if (isPublished && !(repository && tag)) throw new Error("Give both --repository and --tag.");
  const paths = writeRelease(
    "dist",
    "release",
    repository && tag ? { repository, tag } : undefined,
  );
  console.log(`Wrote ${paths.join(" and ")}`);
} catch (error) {
  program.error(`error: ${(error as Error).message}`);
}
