import { act } from "../../foundry/commands/act.ts";
import { situation } from "../../foundry/foes.ts";
import { actorAt } from "../../foundry/lookup.ts";
import { money, percent, t } from "../../foundry/text.ts";
import type { Order } from "../../rules/commands.ts";
import { isBodyArmour } from "../../rules/gear/armour.ts";
import { isHeld } from "../../rules/gear/hands.ts";
import { isLight } from "../../rules/gear/light.ts";
import { WORTH } from "../../rules/gear/money.ts";
import { rummageChance } from "../../rules/gear/pack.ts";
import { isNatural, widthOf, WORN_SLOTS } from "../../rules/gear/slots.ts";
import { isDamaged, repairCost } from "../../rules/gear/trade.ts";
import { decimal, MILLION } from "../../rules/state/fields.ts";
import { ITEM_DATA, type Item as Thing } from "../../rules/state/item.ts";
import type { Person } from "../../rules/state/person.ts";
import { integer } from "../../rules/state/shapes.ts";
import { fighting, isCreature, type World } from "../../rules/state/world.ts";
import { button, present, type Button } from "../kit/controls.ts";
import { ANY_TEXT, editorFor, input, word } from "../kit/fields.ts";
import { openPanel, openSheet, type PanelTools } from "../kit/panel.ts";
import { recipientsFor } from "../party/members.ts";

interface State {
  slot?: number;
  target?: string;
  quantity?: number;
  /** In silver, as the GM has it. */
  price?: number;
}

interface Menu {
  world: World;
  person: Person;
  item: Thing;
  state: State;
  /** A button that sends an order and closes the menu. */
  does: (name: string, label: string, order: () => Order, look?: Partial<Button>) => Button;
}

function placeButtons({ world, person, item, does }: Menu): Button[] {
  const named = { who: person.id, item: item.id };
  const move = (to: "worn" | "main" | "off" | "pack" | "dropped", label: string = to): Button =>
    does(`to-${to}`, t(`menu.${label}`), () => ({ type: "move", ...named, to }));
  if (!isCreature(person) || isNatural(item)) return [];
  const recover = game.user.isGM && does("recover", t("menu.recover"), () => ({ type: "recover", ...named }));
  if (item.place === "lost") return present([recover || move("worn", "ask")]);
  if (item.place === "dropped")
    return present([does("pickUp", t("button.pickUp"), () => ({ type: "pickUp", ...named })), recover]);
  const packed = item.place === "pack";
  if (packed && fighting(world, person)) {
    return [
      does("rummage", word("rummage"), () => ({ type: "rummage", ...named }), { note: percent(rummageChance(item)) }),
    ];
  }
  return present([
    !isBodyArmour(item) && item.hand !== "main" && move("main"),
    !isBodyArmour(item) && item.hand !== "off" && move("off"),
    (packed || isHeld(item)) && move("worn", packed ? "worn" : "sheathe"),
    !packed && move("pack"),
    move("dropped"),
  ]);
}

function renumbering({ person, item, state, does }: Menu): object | false {
  const to = item.place === "pack" ? "pack" : "worn";
  if (item.slot === 0 || (to === "worn" && widthOf(item) === 0)) return false;
  const slots = integer(1, to === "worn" ? WORN_SLOTS : MILLION * MILLION);
  return {
    fields: [input(`slot-${to}`, slots, state.slot ?? item.slot, (slot) => (state.slot = slot))],
    button: does(
      "renumber",
      t("menu.renumber"),
      () => ({ type: "move", who: person.id, item: item.id, to, slot: state.slot ?? item.slot }),
      { tone: "submit" },
    ),
  };
}

function giving({ person, item, state, does }: Menu): object | false {
  const options = recipientsFor(person.id);
  if (options.length === 0 || isNatural(item) || item.place === "lost") return false;
  const target = (): string => state.target ?? options[0]?.value ?? "";
  return {
    fields: present([
      input("recipient", ANY_TEXT, target(), (id) => (state.target = id), { options }),
      item.quantity > 1 &&
        input("howMany", integer(1, item.quantity), state.quantity ?? item.quantity, (some) => (state.quantity = some)),
    ]),
    button: does("give", t("menu.give"), () => ({
      type: "give",
      who: person.id,
      item: item.id,
      target: target(),
      quantity: state.quantity,
    })),
  };
}

function mending({ person, item, state, does }: Menu): object | false {
  const cost = repairCost(item);
  if (cost === null || !isDamaged(item) || item.place === "lost") return false;
  const agreed = (): number | undefined =>
    state.price === undefined ? undefined : Math.round(state.price * WORTH.silver);
  return {
    fields: present([
      game.user.isGM &&
        input(
          "repairPrice",
          decimal(0, 0, MILLION),
          state.price ?? cost / WORTH.silver,
          (price) => (state.price = price),
        ),
    ]),
    button: does("repair", word("repair"), () => ({ type: "repair", who: person.id, item: item.id, price: agreed() }), {
      note: money(agreed() ?? cost),
    }),
  };
}

function view(who: string, id: string, state: State, { submit }: PanelTools): object | undefined {
  const now = situation(who);
  const item = now?.person.items.find((each) => each.id === id);
  const document = actorAt(who)?.items.get(id);
  if (!now || !item || !document) return undefined;
  const does: Menu["does"] = (name, label, order, look) =>
    submit(name, label, () => act(order()), { tone: undefined, ...look });
  const menu = { ...now, item, state, does };
  const lit = isLight(item) && item.light.lit;
  return {
    lines: present([item.description]),
    choices: present([
      ...placeButtons(menu),
      isLight(item) &&
        isCreature(now.person) &&
        does("light", t(lit ? "menu.douse" : "menu.light"), () => ({ type: "light", who, item: id, lit: !lit })),
    ]),
    fields: present([!isNatural(item) && editorFor(document, ITEM_DATA[item.type])("quantity")]),
    tasks: present([renumbering(menu), giving(menu), mending(menu)]),
    buttons: [
      submit("edit", t("menu.edit"), async () => (openSheet(document), true), { tone: undefined }),
      does("discard", t("menu.discard"), () => ({ type: "discard", who, item: id }), { tone: "warning" }),
    ],
  };
}

/** Everything that dragging can do to an item, and the rest, for the keyboard too. */
async function openItemMenu(who: string, id: string): Promise<void> {
  const state: State = {};
  const title = actorAt(who)?.items.get(id)?.name ?? "";
  await openPanel({ name: "item-menu", title, width: 340, view: (tools) => view(who, id, state, tools) });
}

export const itemButton = (owner: Person, { id, name }: Thing): Button =>
  button("item", name, () => openItemMenu(owner.id, id), { tip: t("hint.item", { item: name }) });
