/** The part of Foundry's own pack tool that the build uses. It ships no types. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(from: string, to: string): Promise<void>;
  export function extractPack(from: string, to: string): Promise<void>;
}
