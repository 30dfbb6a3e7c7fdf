// Writes a list of patches, all or none, in as few round trips as is safe.
import { isSame, valueAt } from "../rules/plain.ts";
import { NotWriter, type Line } from "./line.ts";
import { isEditable, isStored, ownerOf, reversed, stepOf, STEPS, type Patch } from "./patches.ts";
import type { Edit, Store } from "./store.ts";

/** The writes that say that the patches have all been made. */
export interface Closing {
  close: () => Promise<unknown>;
  /** Takes that back, because a write that went ahead of it has been lost or rejected. */
  reopen?: () => Promise<unknown>;
  /** By the server's clock. A write that is still unanswered then is given up, as if it had been vetoed. */
  until?: number;
  /** Whether the sender gave up before the writes arrived. They are then taken back. */
  isWithdrawn?: () => boolean;
}

/** Patches that have yet to be written. It leaves out those whose documents are gone, or whose values have been edited. */
const outstanding = ({ stored }: Pick<Store, "stored">, patches: readonly Patch[]): Patch[] =>
  patches.filter((patch) => {
    if (isStored(stored, patch, "after")) return false;
    if (isEditable(patch)) return isStored(stored, patch, "before");
    if (patch.path !== "") return stored(patch.doc) !== undefined;
    return patch.kind !== "item" || stored(ownerOf(patch)) !== undefined;
  });

/** Whether storage shows no sign that any of these is still to come. */
export const haveLanded = (store: Pick<Store, "stored">, patches: readonly Patch[]): boolean =>
  !outstanding(store, patches).some((patch) => isStored(store.stored, patch, "before"));

/** Writes go side by side, but for those to one unlinked token's actor: they all land in the same stored delta. */
function wavesOf(patches: readonly Patch[]): Patch[][] {
  const waves: Patch[][] = [];
  const stepsByToken = new Map<string, Set<string>>();
  for (const step of STEPS) {
    for (const patch of patches.filter((each) => stepOf(each) === step)) {
      const owner = ownerOf(patch);
      const steps = stepsByToken.get(owner) ?? new Set();
      if (owner.includes(".Token.")) stepsByToken.set(owner, steps);
      (waves[steps.add(step).size - 1] ??= []).push(patch);
    }
  }
  return waves;
}

/** Puts back what was typed while these patches were on their way, and so was overwritten by them. */
const overtaken = (store: Store, patches: readonly Patch[], edits: readonly Edit[]): Patch[] =>
  patches.filter(isEditable).flatMap((patch) => {
    const typed = edits.map(({ doc, changes }) => (doc === patch.doc ? valueAt(changes, patch.path) : undefined));
    const after = typed.findLast((value) => value !== undefined);
    const isLost = after !== undefined && !isSame(after, patch.after) && isStored(store.stored, patch, "after");
    return isLost ? [{ ...patch, before: patch.after, after }] : [];
  });

async function writeInWaves(line: Line, patches: readonly Patch[]): Promise<void> {
  const { store } = line;
  for (const wave of wavesOf(outstanding(store, patches))) await line.send(() => store.write(outstanding(store, wave)));
}

/** Puts back what a former writer's late writes have overwritten, until no more have come. */
export async function undoLateWrites(line: Line): Promise<void> {
  const take = (): Patch[] => line.lateWrites.takeRepairs(line.store.stored);
  for (let repairs = take(); repairs.length > 0; repairs = take()) await writeInWaves(line, repairs);
}

/**
 * If a write is vetoed or rejected, the others are taken back and this resolves to false. Otherwise it closes. The
 * closing follows the last writes down the line without waiting for their answers: it cannot arrive before them.
 */
export async function writeAll(
  line: Line,
  patches: readonly Patch[],
  { close, reopen, until = Infinity, isWithdrawn }: Closing,
): Promise<boolean> {
  const { store } = line;
  const edits: Edit[] = [];
  let [isClosed, hasRepeated] = [false, false];

  const write = async (wave: readonly Patch[], isRepeat: boolean): Promise<void> => {
    let beside: Promise<unknown> | undefined;
    const closeBehind = (unanswered: readonly Patch[]): void => {
      const sent = new Set(unanswered);
      if (hasRepeated || !outstanding(store, patches).every((patch) => sent.has(patch))) return;
      beside = Promise.allSettled([close()]).then(
        ([{ status }]) => (isClosed = status === "fulfilled" && !hasRepeated),
      );
    };
    hasRepeated ||= isRepeat;
    if (isRepeat && store.now() > until) return;
    if (isRepeat && !haveLanded(store, patches)) beside = Promise.allSettled([reopen?.()]);
    edits.push(...(await store.write(outstanding(store, wave), closeBehind)));
    await beside;
  };

  // Otherwise a late write would pass for an edit, and be left standing in place of a patch.
  await undoLateWrites(line);
  try {
    for (const wave of wavesOf(outstanding(store, patches))) await line.send((isRepeat) => write(wave, isRepeat));
  } catch (error) {
    if (error instanceof NotWriter) throw error;
    store.report(error);
  }
  const typedOver = overtaken(store, patches, edits);
  // Someone who has since typed the old value back in has not vetoed anything.
  const unedited = patches.filter(
    ({ doc, path }) => !edits.some((edit) => edit.doc === doc && valueAt(edit.changes, path) !== undefined),
  );
  if (!haveLanded(store, unedited) || isWithdrawn?.()) {
    if (isClosed && reopen) await line.send(reopen);
    await writeInWaves(line, patches.map(reversed));
    return false;
  }
  if (!isClosed || hasRepeated) await line.send(close);
  await writeInWaves(line, typedOver);
  return true;
}
