import { expect, test } from "vitest";
import { type Game, GM, playerOf } from "../../tests/support/game.ts";
import { skirmish } from "../../tests/support/powers.ts";

const tableOf = (...texts: string[]) => ({
  name: "Prices",
  formula: `1d${texts.length}`,
  results: texts.map((text, index) => ({ from: index + 1, to: index + 1, name: text, text })),
});
const [DROP, DOWN, OPENING] = [1, 2, 3];

const standing = ({ store }: Game) => store.cards().filter(({ status }) => status === "applied");

/** Anne's partial gambit has dealt 5 damage, at that price. */
async function settled(price = DROP, mode = "public") {
  const game = await skirmish().begin();
  game.store.tables = { gambitprices: tableOf("[drop]", "[down]", "[opening]") };
  await game.play({ type: "gambit", who: "anne", target: "thug" }, { attack: [19, 5] });
  const [before, [{ id: gambit }]] = [game.stored, game.person("anne").gambits];
  game.setDice({ damage: [5, 2], table: price, attack: 19 });
  const { card } = await game.send(
    { type: "settleGambit", who: "anne", target: "thug", gambit, result: "damage" },
    { mode },
  );
  let requests = 0;
  const redraw = (table: number, more = {}, sender = GM) => {
    game.setDice({ table, damage: 1 });
    return game.writer.submit({ id: `redraw${++requests}`, redraw: card, ...more }, sender);
  };
  return { game, before, redraw };
}

const stateOf = (game: Game) => ({
  thug: game.person("thug").flesh.value,
  anne: game.person("anne").flesh.value,
  sword: game.item("anne", "sword").place,
  isDown: game.person("anne").combatant.down > 0,
});
const NO_PRICE = { thug: 15, anne: 20, sword: "worn", isDown: false };

test.each([DROP, OPENING])("drawing again takes back price %i, and keeps the result and its dice", async (price) => {
  const { game, redraw } = await settled(price);
  expect(stateOf(game)).not.toEqual(NO_PRICE);
  const cards = standing(game).length;
  await redraw(DOWN);
  expect([stateOf(game), standing(game).length]).toEqual([{ ...NO_PRICE, isDown: true }, cards]);
});

test("the new card can be drawn again in its turn, and one undo takes it all back", async () => {
  const { game, before, redraw } = await settled();
  const { card } = await redraw(DOWN);
  await redraw(DROP, { redraw: card });
  expect(stateOf(game)).toEqual({ ...NO_PRICE, sword: "dropped" });
  await game.undo();
  expect(game.stored).toEqual(before);
});

test("it draws from the table as it now stands", async () => {
  const { game, redraw } = await settled();
  game.store.tables = { gambitprices: tableOf("You lose your hat.") };
  await redraw(1);
  expect(stateOf(game)).toEqual(NO_PRICE);
});

test.each([
  ["noTable", {}],
  ["emptyTable", { gambitprices: { name: "Prices", formula: "1d3", results: [] } }],
])("when it is refused for %s, the card that was drawn stands", async (reason, tables) => {
  const { game, redraw } = await settled();
  const before = stateOf(game);
  game.store.tables = tables;
  expect(await redraw(DOWN)).toMatchObject({ kind: "refused", reason });
  expect(stateOf(game)).toEqual(before);
});

test("only a GM draws again", async () => {
  const { redraw } = await settled();
  expect(await redraw(DOWN, {}, playerOf("anne"))).toMatchObject({ reason: "gmOnly" });
});

test("a card that drew nothing, has been undone or is not there is not drawn again", async () => {
  const { game, before, redraw } = await settled();
  await game.undo();
  for (const more of [{}, { redraw: standing(game).at(-1).id }, { redraw: "gone" }])
    expect(await redraw(DOWN, more)).toMatchObject({ reason: "nothingToRedraw" });
  expect(game.stored).toEqual(before);
});

test("it asks before taking later cards with it", async () => {
  const { game, redraw } = await settled();
  await game.play({ type: "hurt", who: "anne", amount: 3 });
  const before = game.stored;
  expect([await redraw(DOWN), game.stored]).toMatchObject([{ kind: "needsConfirmation", later: 1 }, before]);
  await redraw(DOWN, { force: true });
  expect(stateOf(game)).toEqual({ ...NO_PRICE, isDown: true });
});

test("a request that arrives twice draws once", async () => {
  const { game, redraw } = await settled();
  const first = await redraw(DOWN, { id: "same" });
  expect(await redraw(DROP, { id: "same" })).toEqual(first);
  expect(stateOf(game)).toEqual({ ...NO_PRICE, isDown: true });
});

test("a private draw is drawn again in private", async () => {
  const { game, redraw } = await settled(DROP, "gm");
  const { card } = await redraw(DOWN);
  expect(game.store.readCard(card).plays).toMatchObject([{ mode: "gm" }]);
});
