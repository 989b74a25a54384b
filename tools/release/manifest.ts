import type manifest from "../../system.json";

export type Manifest = typeof manifest;

/** Where a release is published: a GitHub repository's address, and the release's tag. */
export interface Publication {
  repository: string;
  tag: string;
}

/** The files that Foundry will look for. A pack is a LevelDB folder, which `CURRENT` opens. */
export function namedFiles({ esmodules, styles, languages, packs }: Manifest): string[] {
  return [
    ...esmodules,
    ...styles.map(({ src }) => src),
    ...languages.map(({ path }) => path),
    ...packs.map(({ path }) => `${path}/CURRENT`),
  ];
}

/** Foundry looks for updates at `manifest`, and fetches this very version from `download`. */
export function addresses({ id, version }: Manifest, { repository, tag }: Publication): object {
  if (tag !== `v${version}`) {
    throw new Error(`The tag is ${tag}, but version ${version} must be tagged v${version}.`);
  }
  if (!/^https:\/\/[^/\s]+\/[\w.-]+\/[\w.-]+(?<!\.git)$/.test(repository)) {
    throw new Error(`The repository must be given as https://HOST/OWNER/NAME, not ${repository}.`);
  }
  return {
    url: repository,
    bugs: `${repository}/issues`,
    changelog: `${repository}/blob/${tag}/CHANGELOG.md`,
    manifest: `${repository}/releases/latest/download/system.json`,
    download: `${repository}/releases/download/${tag}/${id}.zip`,
  };
}
