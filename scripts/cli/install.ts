import { cpSync, existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, renameSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join } from "node:path";
import * as v from "valibot";

const ID = "notched-blades";

/** Where Foundry keeps its user data unless told otherwise. */
export function usualFolders(platform: string, home: string, env: Record<string, string | undefined>): string[] {
  const roots: Record<string, (string | undefined)[]> = {
    win32: [env["LOCALAPPDATA"] ?? join(home, "AppData", "Local")],
    darwin: [join(home, "Library", "Application Support")],
  };
  const others = [env["XDG_DATA_HOME"], join(home, ".local", "share"), home, "/local"];
  const found = (roots[platform] ?? others).flatMap((root) => (root ? [join(root, "FoundryVTT")] : []));
  return [env["FOUNDRY_VTT_DATA_PATH"] ?? [], found].flat();
}

/** A user who has moved their data leaves a pointer to it in the usual place. */
function pointedTo(folder: string): string {
  try {
    const options: unknown = JSON.parse(readFileSync(join(folder, "Config", "options.json"), "utf8"));
    return v.parse(v.object({ dataPath: v.string() }), options).dataPath;
  } catch {
    return folder;
  }
}

function findDataFolder(): string {
  const usual = usualFolders(process.platform, homedir(), process.env);
  const found = usual
    .flatMap((folder) => [pointedTo(folder), folder])
    .find((folder) => existsSync(join(folder, "Data")));
  if (!found)
    throw new Error(
      `No Foundry data folder at ${usual.join(" or ")}. Give its path: Foundry shows it as "User Data Path".`,
    );
  return found;
}

/** People give the user data folder, its `Data`, or the `systems` inside that. An empty folder gets the usual layout. */
function systemsIn(folder: string): string {
  if (!existsSync(folder)) throw new Error(`There is no folder at ${folder}.`);
  if (!lstatSync(`${folder}/.`).isDirectory()) throw new Error(`${folder} is not a folder.`);
  if (existsSync(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "systems") return folder;
  return basename(folder) === "Data" || existsSync(join(folder, "systems"))
    ? join(folder, "systems")
    : join(folder, "Data", "systems");
}

/** Puts a build in a Foundry data folder, replacing only our own folder there, and only once the copy is whole. */
export function install(build: string, dataFolder = findDataFolder()): string {
  const systems = systemsIn(dataFolder);
  const target = join(systems, ID);
  if (existsSync(join(target, ".git")))
    throw new Error(`${target} is a git checkout, and would be overwritten. Move it first.`);
  const staging = join(systems, `.${ID}-new`);
  mkdirSync(systems, { recursive: true });
  rmSync(staging, { recursive: true, force: true });
  cpSync(build, staging, { recursive: true });
  rmSync(target, { recursive: true, force: true });
  renameSync(staging, target);
  return target;
}

/**
 * Brings the templates of an installed system up to date while Foundry runs. It sends them to its pages from its own
 * disk, over its socket, so no proxy can stand in for them.
 */
export function refreshTemplates(build: string, dataFolder: string): void {
  const target = join(systemsIn(dataFolder), ID);
  if (!existsSync(join(target, "system.json")) || existsSync(join(target, ".git")))
    throw new Error(`${target} is not an installed build. Run \`npm run install:foundry\` first.`);
  if (realpathSync(target) === realpathSync(build)) return;
  cpSync(join(build, "templates"), join(target, "templates"), { recursive: true });
}
