import { isGM } from "../../shared/seats.ts";
import { game } from "../core/game.ts";
import type { Token } from "../ui/canvas.ts";
import { Document } from "./document.ts";
import { field, type Fields } from "./schema.ts";

/** The lowest role that has each permission in a new Foundry world. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: 3,
  ITEM_CREATE: 3,
  TOKEN_CREATE: 3,
  SETTINGS_MODIFY: 3,
  MANUAL_ROLLS: 2,
  MESSAGE_WHISPER: 1,
  MACRO_SCRIPT: 1,
};

const HOTBAR_SLOTS = 50;

export class User extends Document {
  static override documentName = "User";
  declare role: number;
  declare character: Document | null;
  active = false;
  readonly targets = new Set<Token>();
  /** Permissions granted to or withheld from this user, whatever the role. */
  declare permissions: Record<string, boolean>;
  /** The id of the macro in each slot. */
  declare hotbar: Record<number, string | null>;

  static override defineSchema(): Fields {
    return {
      name: field.name(),
      role: field.number(1),
      color: field.string("#7a5cc4"),
      password: field.string(),
      character: field.nullableString(),
      permissions: field.object(),
      hotbar: field.object(),
    };
  }

  override prepareDerivedData(): void {
    this.character = game.actors.get(String(this._source.character)) ?? null;
  }

  get isGM(): boolean {
    return isGM(this);
  }
  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }
  /** At the table, everyone who is connected looks at the active scene. */
  get viewedScene(): string | null {
    return (this.active && game.scenes.active?.id) || null;
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }
  hasPermission(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw new Error(`The practice table does not know the permission ${permission}`);
    return this.permissions[permission] ?? this.role >= role;
  }
  async assignHotbarMacro(macro: Document | null, slot: number | string): Promise<this> {
    if (macro !== null && game.macros.get(macro.id) !== macro)
      throw new Error("The hotbar holds only the world's macros");
    if (!(Number(slot) >= 1 && Number(slot) <= HOTBAR_SLOTS)) throw new Error(`The hotbar has no slot ${slot}`);
    await this.update({ hotbar: { [slot]: macro?.id ?? null } });
    return this;
  }
  can(permission: string): boolean {
    return this.hasPermission(permission);
  }
}
