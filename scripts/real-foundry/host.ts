import * as v from "valibot";

/** One run against a server. The command hands it to Playwright's processes through the environment. */
const Host = v.object({
  /** With any route prefix, and no final slash. */
  url: v.string(),
  gm: v.string(),
  password: v.string(),
  /** For the users that the run creates, since the server may be open to the world. */
  guestPassword: v.string(),
  reportFile: v.string(),
});
export type Host = v.InferOutput<typeof Host>;

export const HOST_VARIABLE = "NOTCHED_BLADES_HOST";

export function chosenHost(): Host | undefined {
  const text = process.env[HOST_VARIABLE];
  return text ? v.parse(Host, JSON.parse(text)) : undefined;
}
