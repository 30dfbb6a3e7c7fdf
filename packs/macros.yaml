party:
  name: Party
  img: icons/three-friends.svg
  command: await game.system.api.open("party");
newcharacter:
  name: Roll a character
  img: icons/rolling-dices.svg
  command: await game.system.api.open("character");
import:
  name: Import a stat line
  img: icons/scroll-quill.svg
  command: await game.system.api.open("import");
forecast:
  name: Forecast the fight
  img: icons/crystal-ball.svg
  command: await game.system.api.open("forecast");
travel:
  name: Travel for a Turn
  img: icons/boot-prints.svg
  command: await game.system.api.passTime("travel");
rest:
  name: Rest for a Turn
  img: icons/hourglass.svg
  command: await game.system.api.passTime("rest");
night:
  name: Rest for a night
  img: icons/night-sleep.svg
  command: await game.system.api.passTime("night");
day:
  name: Rest for a day
  img: icons/camping-tent.svg
  command: await game.system.api.passTime("day");
undo:
  name: Undo
  img: icons/return-arrow.svg
  command: await game.system.api.undo();
reaction:
  name: Reaction roll
  img: icons/drama-masks.svg
  command: |
    await game.system.api.act({ type: "reaction" });
morale:
  name: Morale of the selected tokens
  img: icons/flying-flag.svg
  command: |
    const orders = canvas.tokens.controlled.flatMap(({ actor }) => (actor ? [{ type: "morale", who: actor.uuid }] : []));
    if (orders.length > 0) await game.system.api.act(orders);
    else ui.notifications.warn("Select a token first.");
