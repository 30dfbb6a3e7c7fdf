// One tab makes every change. A GM can be logged in twice, so the tab is named in a world setting: the server puts
// rival claims in an order, and everyone sees the same winner. The GM in charge claims on logging in, and any GM
// when the writer falls silent.

import { playersOf } from "../helpers/lookup.ts";
import { SYSTEM } from "../helpers/system.ts";
import { t, warn } from "../helpers/text.ts";
import { valueAt } from "../rules/plain.ts";

const SETTING = "writer";
const TAB = foundry.utils.randomID();

export const thisTab = (): string => `${game.user.id}:${TAB}`;
export const chosenTab = (): string => String(game.settings.get(SYSTEM, SETTING));

const mayClaim = (user: User): boolean => user.active && user.isGM && user.can("SETTINGS_MODIFY");

/** Foundry's active GM, unless that is an assistant who may not change settings and so cannot name a tab. */
export function gmInCharge(): User | undefined {
  const { activeGM } = game.users;
  if (activeGM && mayClaim(activeGM)) return activeGM;
  return game.users.filter(mayClaim).sort((a, b) => (a.id < b.id ? -1 : 1))[0];
}

export const isGmWriter = (): boolean => mayClaim(game.user) && chosenTab() === thisTab();

/** With no GM logged in, each player carries out those of their own commands that need no GM's rights. */
export const isWriter = (): boolean => isGmWriter() || !gmInCharge();

/** With no GM logged in, the one player who writes to an actor that several own. Two would overwrite each other. */
export const keeperOf = (actor: Actor | null | undefined): User | undefined =>
  playersOf(actor).sort((a, b) => ((a.id ?? "") < (b.id ?? "") ? -1 : 1))[0];

/** The options of the writer's own writes. They name its tab, unless that could never be the chosen one. */
export const writersOptions = (): object => ({
  [SYSTEM]: { byTheRules: true, tab: mayClaim(game.user) ? thisTab() : undefined },
});

/** Whether the write with these options reached the server after its tab had been replaced. */
export const isFromFormerWriter = (options: object): boolean =>
  (valueAt(options, `${SYSTEM}.tab`) ?? chosenTab()) !== chosenTab();

/** Makes this tab the writer, if its user may be. */
export async function claimWriter(): Promise<void> {
  if (mayClaim(game.user) && !isGmWriter()) await game.settings.set(SYSTEM, SETTING, thisTab());
}

const writerIsLoggedIn = (): boolean =>
  game.users.some((user) => mayClaim(user) && chosenTab().startsWith(`${user.id}:`));

export function registerElection(onElected: () => void): void {
  const onChange = (): void => {
    if (isGmWriter()) onElected();
  };
  game.settings.register(SYSTEM, SETTING, { scope: "world", config: false, type: String, default: "", onChange });
  Hooks.once("ready", () => {
    if (gmInCharge() === game.user) void claimWriter();
    if (gmInCharge()) return;
    if (game.user.isGM) warn(t("notice.mayNotWrite"));
    onElected();
  });
  Hooks.on("userConnected", () => {
    if (gmInCharge() === game.user && !writerIsLoggedIn()) void claimWriter();
  });
}
