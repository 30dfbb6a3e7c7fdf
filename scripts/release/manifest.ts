export const ZIP_NAME = "notched-blades.zip";

/** Foundry orders versions by their dotted parts, and knows nothing of a suffix such as `-beta`. */
const VERSION = /^\d+\.\d+\.\d+$/;

export function checkVersions(system: string, npm: string, tag?: string): void {
  if (system !== npm) throw new Error(`system.json has version ${system}, but package.json has ${npm}.`);
  if (!VERSION.test(system)) throw new Error(`The version ${system} is not three numbers, such as 1.2.3.`);
  if (tag !== undefined && tag !== `v${system}`) throw new Error(`The tag is ${tag}, but the version is ${system}.`);
}

/** Foundry asks `manifest` whether there is an update, so that follows the newest release. `download` never moves. */
export function releaseUrls(tag: string, env: Record<string, string | undefined>): Record<string, string> {
  const { GITHUB_REPOSITORY: repository = "", GITHUB_SERVER_URL: server = "https://github.com" } = env;
  if (!/^[\w.-]+\/[\w.-]+$/.test(repository)) throw new Error("--tag needs GITHUB_REPOSITORY, as OWNER/NAME.");
  const url = `${server}/${repository}`;
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/${ZIP_NAME}`,
  };
}
