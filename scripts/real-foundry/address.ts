import * as v from "valibot";
import { SYSTEM_ID } from "../../table/shared/protocol.ts";

const PATIENCE_MS = 10_000;

const Status = v.object({
  active: v.optional(v.boolean()),
  system: v.optional(v.string()),
  users: v.optional(v.number()),
});

/** The server's address, from that of any of its usual pages. */
export function serverAt(given: string): string {
  const url = URL.canParse(given) ? new URL(given) : undefined;
  if (!url || !["http:", "https:"].includes(url.protocol)) {
    throw new Error(`"${given}" is not a web address such as http://localhost:30000.`);
  }
  return url.origin + url.pathname.replace(/(\/(join|game|setup|auth))?\/*$/, "");
}

export const wrongSystem = (system: string): Error =>
  new Error(`That world plays ${system}. Launch a new world whose system is ${SYSTEM_ID}.`);

/** Asks what the server is running without logging in, which in another system's world could start a migration. */
export async function checkServer(url: string): Promise<void> {
  const response = await fetch(`${url}/api/status`, { signal: AbortSignal.timeout(PATIENCE_MS) }).catch(() => {
    throw new Error(`Cannot reach ${url}. Is Foundry running there?`);
  });
  const status = v.safeParse(Status, await response.json().catch(() => undefined));
  // A proxy may hide this page. The system is checked again after logging in.
  if (!status.success) return;
  const { active, system = SYSTEM_ID, users = 0 } = status.output;
  if (active === false) throw new Error(`No world is running at ${url}. Launch one first.`);
  if (system !== SYSTEM_ID) throw wrongSystem(system);
  if (users > 0) throw new Error("Somebody is logged in to that world. Close every tab that has it open.");
}
