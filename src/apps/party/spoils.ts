import { act, explain, visibleName } from "../../foundry/commands/act.ts";
import { personFrom, worldAround } from "../../foundry/snapshot.ts";
import { money, t } from "../../foundry/text.ts";
import { commandFrom, type Order } from "../../rules/commands.ts";
import { sumOf } from "../../rules/plain.ts";
import { rehearse } from "../../rules/resolve.ts";
import { BILLION } from "../../rules/state/fields.ts";
import { COINS, type Coins, PersonData } from "../../rules/state/person.ts";
import { integer } from "../../rules/state/shapes.ts";
import { button, present } from "../kit/controls.ts";
import { ANY_TEXT, chooserFor, input, word, editorFor } from "../kit/fields.ts";
import { openPanel, type PanelTools } from "../kit/panel.ts";
import { isOut } from "../kit/standing.ts";
import { partyActors } from "./members.ts";

interface Spoils {
  xp: number;
  coins: Coins;
  from: string;
}

const AMOUNT = integer(0, BILLION);

/** What the foes who lie beaten on this scene are worth. */
function fallenXp(): number {
  const people = canvas.scene?.tokens.contents.flatMap(({ actor }) => (actor ? [personFrom(actor)] : [])) ?? [];
  return sumOf(people, (person) => (person.type === "npc" && person.side === "foes" && isOut(person) ? person.xp : 0));
}

function view(spoils: Spoils, { submit, redraw }: PanelTools): object {
  const actors = partyActors();
  const hoards = game.actors.filter(({ type }) => type === "container");
  const world = worldAround([...actors, ...hoards]);
  const sharers = actors.filter(({ uuid }) => !world.people.get(uuid)?.away);
  const order = (): Order => ({ type: "shareOut", people: sharers.map(({ uuid }) => uuid), ...spoils });
  const outcome = rehearse(world, [commandFrom(order())]);
  const empty = (from: string): unknown =>
    Object.assign(spoils, { from, coins: { ...(world.people.get(from)?.coins ?? spoils.coins) } });
  const sources = [
    { value: "", label: t("spoils.nowhere") },
    ...hoards.map(({ uuid, name }) => ({ value: uuid, label: name })),
  ];
  const fallen = fallenXp();
  return {
    choices: present([
      fallen > 0 && button("fallen", t("spoils.fallen", { amount: fallen }), () => ((spoils.xp = fallen), redraw())),
    ]),
    fields: present([
      chooserFor(spoils)("xp", AMOUNT),
      ...COINS.map((coin) => chooserFor(spoils.coins)(coin, AMOUNT, { label: word(coin) })),
      hoards.length > 0 && input("hoard", ANY_TEXT, spoils.from, empty, { options: sources }),
    ]),
    rows: sharers.map((actor) => {
      const got = outcome.refused ? undefined : outcome.events.find(({ who }) => who === actor.uuid);
      return {
        name: visibleName(actor.uuid),
        share: editorFor(actor, PersonData)("share"),
        xp: got?.against ?? 0,
        coins: money(got?.amount ?? 0),
      };
    }),
    refusal: outcome.refused && outcome.refused.reason !== "nothingToShare" && explain(outcome.refused),
    buttons: [submit("share-out", t("spoils.share"), () => act(order()))],
  };
}

export function openSpoils(): Promise<unknown> {
  const spoils: Spoils = { xp: 0, coins: { gold: 0, silver: 0, copper: 0 }, from: "" };
  const title = t("spoils.title");
  return openPanel({
    name: "spoils",
    title,
    template: "dialogs/spoils",
    width: 460,
    view: (tools) => view(spoils, tools),
  });
}
