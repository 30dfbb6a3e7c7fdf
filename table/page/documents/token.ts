import { type Data, dataOf, getProperty } from "../../shared/objects.ts";
import { OWNERSHIP } from "../../shared/seats.ts";
import { tokenActor } from "../../shared/token-delta.ts";
import { documentClass } from "../core/config.ts";
import { worldData } from "../core/connection.ts";
import { game } from "../core/game.ts";
import { generation } from "../core/seat.ts";
import { canvas, placeableOf, type Token } from "../ui/canvas.ts";
import { Actor, dependentTokens } from "./actor.ts";
import { Document } from "./document.ts";
import { DEFAULT_LEVEL } from "./levels.ts";
import { GRID_SIZE, type Point } from "./scene.ts";
import { field, type Fields } from "./schema.ts";
import { sharedFields } from "./token-fields.ts";
import type { User } from "./user.ts";

export interface Bar {
  attribute: string;
  value: number;
  max: number;
}

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare rotation: number;
  declare lockRotation: boolean;
  declare hidden: boolean;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare disposition: number;
  declare texture: { src: string };
  declare light: { bright: number; dim: number };
  declare private synthetic: Actor | null | undefined;

  static override defineSchema(): Fields {
    return {
      ...sharedFields(),
      x: field.number(),
      y: field.number(),
      elevation: field.number(),
      sort: field.number(),
      hidden: field.boolean(),
      actorId: field.nullableString(),
      delta: field.object(),
      ...(generation === 14 && { level: field.string(DEFAULT_LEVEL) }),
    };
  }

  /** A token may be made from a prototype's data. It does not keep the fields that only a prototype has. */
  override load({ appendNumber, prependAdjective, ...own }: Data, stored?: boolean): boolean {
    return super.load(own, stored);
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }
  get actor(): Actor | null {
    return this.actorLink ? this.baseActor : (this.synthetic ?? null);
  }
  get object(): Token | null {
    const scene = game.scenes.active;
    const isInView = scene === this.parent && (generation === 13 || this._source.level === scene.viewedLevel);
    return isInView ? placeableOf(this) : null;
  }
  get combatant(): Document | null {
    return game.combat?.combatants.find((combatant) => combatant.tokenId === this.id) ?? null;
  }

  override prepareBaseData(): void {
    this.syncActor();
  }

  /** Rebuilds an unlinked token's actor from its base actor and delta, and says whether it changed. */
  syncActor(): boolean {
    const { baseActor } = this;
    if (baseActor) dependentTokens.set(baseActor, (dependentTokens.get(baseActor) ?? new Set<Document>()).add(this));
    const source = !this.actorLink && this.baseActor && tokenActor(worldData.actors, this._source);
    if (!source) {
      this.synthetic = null;
      return false;
    }
    if (this.synthetic && !this.synthetic.load(source)) return false;
    const actor = this.synthetic ?? new (documentClass("Actor"))(source, { parent: this, stored: true });
    if (!(actor instanceof Actor)) throw new Error("CONFIG.Actor.documentClass must extend Actor");
    this.synthetic = actor;
    actor.reset();
    return true;
  }

  override getUserLevel(user: User): number {
    return this.actor?.getUserLevel(user) ?? OWNERSHIP.NONE;
  }

  override async _preCreate(data: Data, options: Data, user: unknown): Promise<unknown> {
    if (canvas.loading && this.parent === canvas.scene) {
      throw new Error("The canvas is still drawing this scene, and Foundry may leave a new token undrawn");
    }
    return super._preCreate(data, options, user);
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this.synthetic?.apps ?? {})) void app.close();
  }

  override async delete(options?: Data): Promise<Document | undefined> {
    const deleted = await super.delete(options);
    if (deleted) await this.combatant?.delete();
    return deleted;
  }

  getCenterPoint({ x = this.x, y = this.y }: Partial<Point> = {}): Point {
    return { x: x + (this.width * GRID_SIZE) / 2, y: y + (this.height * GRID_SIZE) / 2 };
  }

  getBarAttribute(bar: string): Bar | null {
    const attribute = String(getProperty(this, `${bar}.attribute`));
    const { value, max } = dataOf(getProperty(this.actor?.system, attribute));
    return typeof value === "number" && typeof max === "number" ? { attribute, value, max } : null;
  }
}
