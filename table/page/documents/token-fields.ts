import { DEFAULT_TOKEN } from "../core/config.ts";
import { manifest } from "../core/manifest.ts";
import { SchemaField } from "../data/fields.ts";
import { field, type Fields } from "./schema.ts";

/** The fields that a token shares with an actor's prototype token. */
export const prototypeFields = (): Fields => ({
  name: field.text(),
  actorLink: field.flag(),
  width: field.number(1),
  height: field.number(1),
  disposition: field.number(-1),
  displayName: field.number(),
  displayBars: field.number(),
  lockRotation: field.flag(),
  appendNumber: field.flag(),
  texture: new SchemaField({ src: field.text(DEFAULT_TOKEN) }),
  bar1: new SchemaField({ attribute: field.text(manifest.primaryTokenAttribute) }),
  bar2: new SchemaField({ attribute: field.text(manifest.secondaryTokenAttribute) }),
  sight: new SchemaField({ enabled: field.flag(), range: field.number() }),
  light: new SchemaField({
    bright: field.number(),
    dim: field.number(),
    angle: field.number(360),
    alpha: field.number(0.5),
    color: field.optionalText(),
    animation: new SchemaField({ type: field.optionalText(), speed: field.number(5), intensity: field.number(5) }),
  }),
  flags: field.object(),
});
