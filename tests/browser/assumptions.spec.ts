// What the system takes for granted about Foundry, and no documentation settles. At the practice table these show only
// that the table assumes the same; `npm run test:foundry` puts them to a real server.

import { CONTRADICTED } from "../../scripts/real-foundry/report.ts";
import { waitForFollowUps } from "./support/page.ts";
import { showTab } from "./support/sidebar.ts";
import { createActors, foe, hero, sword } from "./support/setup.ts";
import { expect, test } from "./support/table.ts";

/** Gives a page `thug()`, the actor of an unlinked token. */
async function withThug(gm) {
  await createActors(gm, [foe("Thug", { grit: { value: 2, max: 4 } }, [sword()])], { encounter: false });
  await gm.evaluate(() => void (globalThis.thug = () => canvas.scene.tokens.getName("Thug").actor));
}

/** Each `look` is given the GM's page, and resolves to what it saw. */
const ASSUMPTIONS = [
  {
    claim: "A socket listener is told the true sender, and the sender hears no echo",
    async look(gm, table) {
      const player = await table.join("player1");
      const listen = () => {
        globalThis.heard = [];
        game.socket.on("system.notched-blades", (_data, sender) => heard.push(game.users.get(sender)?.name ?? null));
      };
      const speak = () => void game.socket.emit("system.notched-blades", {});
      for (const page of [gm, player]) await page.evaluate(listen);
      await player.evaluate(speak);
      await gm.waitForFunction("heard.length > 0");
      await gm.evaluate(speak);
      await player.waitForFunction("heard.some((name) => name !== 'Player 1')");
      return { gm: await gm.evaluate("heard"), player: await player.evaluate("heard.length") };
    },
    expected: { gm: ["Player 1"], player: 1 },
  },
  {
    claim: "A GM can have two tabs open, and both see the later one's claim to be the writer",
    async look(gm, table) {
      const writer = "game.settings.get('notched-blades', 'writer')";
      await gm.evaluate(() => game.time.advance(1));
      const first = await gm.evaluate(writer);
      const second = await table.join("gm");
      await gm.waitForFunction(`${writer} !== '${first}'`, undefined, { polling: 50 });
      await second.evaluate(() => game.time.advance(1));
      const agree = (await gm.evaluate(writer)) === (await second.evaluate(writer));
      return {
        agree,
        inCharge: [await gm.evaluate("game.user.isActiveGM"), await second.evaluate("game.user.isActiveGM")],
      };
    },
    expected: { agree: true, inCharge: [true, true] },
  },
  {
    claim: "Writes that are sent together arrive in order, with their options, and before the answer to time.sync",
    async look(gm, table) {
      await createActors(gm, [hero()], { encounter: false });
      const player = await table.join("player1");
      await player.evaluate(() => {
        globalThis.heard = [];
        for (const hook of ["updateActor", "createChatMessage"]) {
          Hooks.on(hook, (...args) => heard.push([hook, args.at(-2)["notched-blades"]?.mark]));
        }
      });
      await gm.evaluate(async () => {
        const options = (mark) => ({ "notched-blades": { mark } });
        const first = game.actors.getName("Hero").update({ "system.xp": 5 }, options(1));
        await new Promise((resolve) => setTimeout(resolve));
        await Promise.all([first, ChatMessage.create({ content: "Second" }, options(2))]);
      });
      return player.evaluate(() => game.time.sync().then(() => heard.filter(([, mark]) => mark)));
    },
    expected: [
      ["updateActor", 1],
      ["createChatMessage", 2],
    ],
  },
  {
    claim: "Two tabs agree on time.serverTime",
    async look(gm, table) {
      const player = await table.join("player1");
      const offsetOf = (page) => page.evaluate(() => game.time.sync().then(() => game.time.serverTime - Date.now()));
      return Math.abs((await offsetOf(gm)) - (await offsetOf(player))) < 1000;
    },
    expected: true,
  },
  {
    claim: "One Combat update changes part of each row's system data and sorts the rows, with nobody's turn",
    async look(gm) {
      await createActors(gm, [foe("First"), foe("Second")]);
      return gm.evaluate(async () => {
        const [combat] = game.combats.contents;
        const rows = (changes) =>
          ["First", "Second"].map((name, index) => ({ _id: combat.combatants.getName(name).id, ...changes(index) }));
        await combat.update({
          combatants: rows((index) => ({ initiative: 2 - index, system: { initiativeFace: 3, defenseFace: 2 } })),
        });
        await combat.update({
          round: 1,
          turn: null,
          combatants: rows((index) => ({ initiative: 4 + index, system: { defenseFace: 5 } })),
        });
        const modelled = [combat, ...combat.turns].every(
          ({ system }) => system instanceof foundry.abstract.TypeDataModel,
        );
        const turns = combat.turns.map(({ name, system }) => [name, system.initiativeFace, system.defenseFace]);
        return { modelled, turn: combat.turn, turns };
      });
    },
    expected: {
      modelled: true,
      turn: null,
      turns: [
        ["Second", 3, 5],
        ["First", 3, 5],
      ],
    },
  },
  {
    claim: "A Combat that is created with system data and no type keeps that data",
    tag: "@v13",
    look: (gm) =>
      gm.evaluate(async () => {
        const combat = await Combat.implementation.create({ system: { terms: "firstBlood" } });
        return combat._source.system.terms;
      }),
    expected: "firstBlood",
  },
  {
    claim: "Only core's own steps move the clock with the round, and the clock can be put back",
    async look(gm) {
      await createActors(gm, []);
      await gm.evaluate(async () => {
        const [combat] = game.combats.contents;
        await combat.update({ round: 3, system: { lastRoundEnded: 2 } }, { direction: 1 });
        await game.time.advance(60);
        await game.time.advance(-30);
        globalThis.before = game.time.worldTime;
        await combat.previousRound();
      });
      await gm.waitForFunction("game.time.worldTime !== before");
      return gm.evaluate("[before, game.time.worldTime]");
    },
    expected: [30, 24],
  },
  {
    claim: "An update that a hook vetoes resolves, and stores nothing",
    async look(gm) {
      await withThug(gm);
      return gm.evaluate(async () => {
        Hooks.once("preUpdateActor", () => false);
        await thug().update({ "system.grit.value": 1 });
        return thug()._source.system.grit.value;
      });
    },
    expected: 2,
  },
  {
    claim: "migrateData sees an update before the preUpdate hook does, and the other fields are left alone",
    async look(gm) {
      await withThug(gm);
      const stored = await gm.evaluate(async () => {
        await thug().update({ "system.xp": 50 });
        // Our hook refuses this once migrateData has listed the value as one that it had to mend.
        await thug().update({ "system.xp": "plenty" });
        const { xp, grit, repairs } = thug()._source.system;
        return { xp, grit, repairs };
      });
      await gm.locator("#notifications .notification", { hasText: "plenty" }).waitFor();
      return stored;
    },
    expected: { xp: 50, grit: { value: 2, max: 4 }, repairs: [] },
  },
  {
    claim: "An Active Effect shows in system.toObject(false), and not in the source",
    tag: "@v13",
    async look(gm) {
      await withThug(gm);
      return gm.evaluate(async () => {
        const change = { key: "system.bonus.attack", value: "2" };
        const data =
          game.release.generation < 14
            ? { changes: [{ ...change, mode: CONST.ACTIVE_EFFECT_MODES.ADD }] }
            : { system: { changes: [{ ...change, type: "add" }] } };
        await thug().createEmbeddedDocuments("ActiveEffect", [{ name: "Blessed", ...data }]);
        return [thug().system.toObject(false), thug()._source.system].map(({ bonus }) => bonus.attack);
      });
    },
    expected: [2, 0],
  },
  {
    claim: "An item deleted from an unlinked token can be created again under its old id",
    async look(gm) {
      await withThug(gm);
      const id = await gm.evaluate(async () => {
        const source = thug().items.getName("Sword").toObject();
        await thug().deleteEmbeddedDocuments("Item", [source._id]);
        await thug().createEmbeddedDocuments("Item", [{ ...source, name: "Returned" }], { keepId: true });
        return source._id;
      });
      await gm.reload();
      await gm.waitForFunction("globalThis.game?.ready", undefined, { timeout: 0 });
      return gm.evaluate((id) => {
        const { actor, baseActor } = canvas.scene.tokens.getName("Thug");
        return [actor, baseActor].map(({ items }) => items.get(id)?.name);
      }, id);
    },
    expected: ["Returned", "Sword"],
  },
  {
    claim: "Core keeps a token's bar between zero and its maximum",
    async look(gm) {
      await withThug(gm);
      return gm.evaluate(async () => {
        await thug().modifyTokenAttribute("grit", 9, true, true);
        const high = thug().system.grit.value;
        await thug().modifyTokenAttribute("grit", -9, true, true);
        return [high, thug().system.grit.value];
      });
    },
    expected: [4, 0],
  },
  {
    claim: "A status with no duration is marked to be drawn on its token",
    tag: "@v13",
    async look(gm) {
      await withThug(gm);
      await gm.evaluate(() =>
        thug()
          .update({ "system.slain": true })
          .then(() => undefined),
      );
      await gm.waitForFunction("thug().statuses.has('dead')");
      return gm.evaluate(() => {
        const effect = thug().effects.find(({ statuses }) => statuses.has("dead"));
        return game.release.generation < 14
          ? effect.isTemporary
          : effect.showIcon === CONST.ACTIVE_EFFECT_SHOW_ICON.ALWAYS;
      });
    },
    expected: true,
  },
  {
    claim: "An item's effect has no start until it is given one, and keeps the one that it is given",
    tag: "@v13",
    async look(gm) {
      await withThug(gm);
      await gm.evaluate(async () => {
        await game.time.advance(60);
        const duration = game.release.generation < 14 ? { seconds: 30 } : { value: 30, units: "seconds" };
        const data = { name: "Keen", duration, disabled: true };
        const [effect] = await thug().items.getName("Sword").createEmbeddedDocuments("ActiveEffect", [data]);
        globalThis.started = () => {
          const { start, duration } = thug().items.getName("Sword").effects.get(effect.id).toObject();
          return (game.release.generation < 14 ? duration.startTime : start?.time) ?? null;
        };
      });
      const before = await gm.evaluate("started()");
      await gm.evaluate(
        "thug().items.getName('Sword').effects.getName('Keen').update({ disabled: false }).then(() => 0)",
      );
      await waitForFollowUps(gm);
      return [before, await gm.evaluate("started() === game.time.worldTime")];
    },
    expected: [null, true],
  },
  {
    claim: "Core has the statuses paralysis, sleep, blind, fear and poison, and an icon can imply one",
    tag: "@v13",
    async look(gm) {
      await withThug(gm);
      return gm.evaluate(async () => {
        await thug().toggleStatusEffect("blinded");
        const has = (id) => CONFIG.statusEffects.some((status) => status.id === id);
        const missing = ["paralysis", "sleep", "blind", "fear", "poison"].filter((id) => !has(id));
        return { missing, isBlind: thug().statuses.has(CONFIG.specialStatusEffects.BLIND) };
      });
    },
    expected: { missing: [], isBlind: true },
  },
  {
    claim: "A card's lists and rolls reach a player unchanged, and a blind card's content is hidden",
    async look(gm, table) {
      const player = await table.join("player1");
      await gm.evaluate(async () => {
        const patches = [
          { kind: "actor", doc: "Actor.gone", path: "system.wounds", before: null, after: [{ note: "<i>" }] },
        ];
        const rolls = [await new Roll("1d6", {}, { purpose: "damage" }).evaluate({ allowInteractive: false })];
        const card = { type: "card", content: "<p>A card</p>", system: { patches }, rolls };
        for (const audience of [
          { whisper: [], blind: false },
          { whisper: [game.user.id], blind: true },
        ]) {
          await ChatMessage.implementation.create({ ...card, ...audience });
        }
      });
      await player.waitForFunction("game.messages.filter(({ type }) => type === 'card').length === 2");
      return player.evaluate(() => {
        const [open, blind] = game.messages.filter(({ type }) => type === "card");
        const readable = [open.isContentVisible, blind.isContentVisible];
        const { patches } = open._source.system;
        return { patches, purpose: open.rolls[0].options.purpose, byGm: open.author.isGM, readable };
      });
    },
    expected: {
      patches: [{ kind: "actor", doc: "Actor.gone", path: "system.wounds", before: null, after: [{ note: "<i>" }] }],
      purpose: "damage",
      byGm: true,
      readable: [true, false],
    },
  },
  {
    claim: "A new user rolls in public with the computer's dice, and a GM may roll by hand",
    tag: "@v13",
    look: (gm) =>
      gm.evaluate(() => {
        const mode = game.settings.get("core", game.release.generation < 14 ? "rollMode" : "messageMode");
        const methods = Object.values(game.settings.get("core", "diceConfiguration"));
        const own = methods.filter((method) => method && method !== "mersenne");
        return { mode: mode.replace("roll", ""), own, byHand: game.user.hasPermission("MANUAL_ROLLS") };
      }),
    expected: { mode: "public", own: [], byHand: true },
  },
  {
    claim: "data-tooltip-text is shown as text, and a notification as markup",
    async look(gm) {
      await gm.evaluate(() => {
        const style = "position: fixed; top: 50%; left: 20%; z-index: 999";
        document.body.insertAdjacentHTML(
          "beforeend",
          `<p id="probe" style="${style}" data-tooltip-text="<b>Tip</b>">?</p>`,
        );
        ui.notifications.info("Notice: 1 &lt; 2", { console: false });
      });
      const notice = await gm.locator("#notifications .notification", { hasText: "Notice:" }).innerText();
      await gm.locator("#probe").hover();
      const tip = await gm.locator("#tooltip", { hasText: "Tip" }).textContent();
      return { notice: notice.trim(), tip };
    },
    expected: { notice: "Notice: 1 < 2", tip: "<b>Tip</b>" },
  },
  {
    claim: "A sheet saves its portrait through its form, and is disabled for an observer",
    tag: "@v13",
    async look(gm, table) {
      await createActors(gm, [hero()], { encounter: false });
      await gm.evaluate(async () => {
        const actor = game.actors.getName("Hero");
        await actor.update({ ownership: { [game.users.getName("Player 2").id]: 2 } });
        const { element } = await actor.sheet.render({ force: true });
        element.querySelector("[data-edit=img]").setAttribute("src", "icons/svg/aura.svg");
        await new Promise((saved) => (Hooks.once("updateActor", () => void saved()), element.requestSubmit()));
      });
      return (await table.join("player2")).evaluate(async () => {
        const actor = game.actors.getName("Hero");
        const { element } = await actor.sheet.render({ force: true });
        return { img: actor.img, disabled: element.querySelector("[data-name=name]").disabled };
      });
    },
    expected: { img: "icons/svg/aura.svg", disabled: true },
  },
  {
    claim: "Core's header is drawn above our tracker, and the Actors tab has a header for our buttons",
    tag: "@v13",
    async look(gm) {
      await createActors(gm, [foe("Thug")]);
      await showTab(gm, "combat");
      await gm.locator("#combat .nb-tracker .combatant").waitFor();
      const rollAll = await gm.locator("#combat [data-action=rollAll]").isVisible();
      await showTab(gm, "actors");
      return { rollAll, buttons: await gm.locator("#actors header .nb-directory").isVisible() };
    },
    expected: { rollAll: true, buttons: true },
  },
  {
    claim: "The tracker pops out as a second instance of our class, and stays where it is put",
    tag: "@v13",
    look: (gm) =>
      gm.evaluate(async () => {
        await ui.combat.renderPopout();
        const { popout } = ui.combat;
        popout.setPosition({ left: 400, top: 6, width: 300, height: 500 });
        await popout.render();
        const { x, height } = popout.element.getBoundingClientRect();
        return { id: popout.element.id, ours: popout.constructor === ui.combat.constructor, x, height };
      }),
    expected: { id: "combat-popout", ours: true, x: 400, height: 500 },
  },
  {
    claim: "Core reads data-keyboard-focus after our own listener has set it for the key",
    async look(gm) {
      await createActors(gm, [hero()], { encounter: false });
      await gm.evaluate(async () => {
        const { actor, object } = canvas.scene.tokens.getName("Hero");
        object.control();
        (await actor.sheet.render({ force: true })).element.querySelector("[data-name=page-gear]").focus();
      });
      await gm.keyboard.press("k");
      await waitForFollowUps(gm);
      return gm.locator(".nb-window.nb-attack").count();
    },
    expected: 1,
  },
  {
    claim: "Every compendium loads, with its documents' embedded ones",
    look: (gm) =>
      gm.evaluate(async () => {
        const empty = [];
        for (const pack of game.packs.filter(({ collection }) => collection.startsWith("notched-blades."))) {
          if ((await pack.getDocuments()).length === 0) empty.push(pack.collection);
        }
        const holds = async (name, field) =>
          (await game.packs.get(`notched-blades.${name}`).getDocuments()).every((document) => document[field].size > 0);
        return {
          empty,
          embedded: [
            await holds("characters", "items"),
            await holds("tables", "results"),
            await holds("rules", "pages"),
          ],
        };
      }),
    expected: { empty: [], embedded: [true, true, true] },
  },
  {
    claim: "An update with `diff: false` keeps the format's stamp in an unlinked token's source",
    async look(gm) {
      await withThug(gm);
      return gm.evaluate(async () => {
        await thug().update({ "system.notes": "<p>Limps</p>" });
        return { format: thug().token._source.delta.system.format, notes: thug().system.notes };
      });
    },
    expected: { format: 2, notes: "<p>Limps</p>" },
  },
  {
    claim: "An actor that is created under a given id keeps its items' ids",
    look: (gm) =>
      gm.evaluate(async () => {
        const items = [{ _id: "rope000000000000", name: "Rope", type: "gear" }];
        const data = { _id: "pack000000000000", name: "Pack", type: "container", items };
        return (await Actor.implementation.create(data, { keepId: true })).items.map(({ uuid }) => uuid);
      }),
    expected: ["Actor.pack000000000000.Item.rope000000000000"],
  },
  {
    claim: "Core's Token has `_canView` and `_onClickLeft2`, and tokens on the map are of our class",
    async look(gm) {
      await withThug(gm);
      return gm.evaluate(() => {
        const { prototype } = foundry.canvas.placeables.Token;
        const isOurs = canvas.scene.tokens.getName("Thug").object instanceof CONFIG.Token.objectClass;
        return [typeof prototype._canView, typeof prototype._onClickLeft2, isOurs];
      });
    },
    expected: ["function", "function", true],
  },
];

for (const { claim, tag = [], look, expected } of ASSUMPTIONS) {
  test(claim, { tag }, async ({ table }) => {
    expect(await look(await table.join("gm"), table), CONTRADICTED).toEqual(expected);
  });
}
