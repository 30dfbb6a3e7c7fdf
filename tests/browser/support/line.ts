// A page's line to the practice table's server, made slow or faulty.
import type { Page } from "@playwright/test";

/** Delays all that a page sends and receives, each by half a round trip. */
export const addLag = (page: Page, roundTrip = 300) =>
  page.evaluate((lag) => void (practiceTable.line.lag = lag), roundTrip);

/** Stops all of a page's script, as a browser does to a tab in the background. Returns a function that wakes it. */
export async function freeze(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Debugger.enable");
  const paused = new Promise((resolve) => session.once("Debugger.paused", resolve));
  await page.evaluate("void setTimeout(() => { debugger; })");
  await paused;
  return () => session.detach();
}

/** Loses so many of the messages with that text that a page sends. */
export const loseMessages = (page: Page, text: string, count = 1) =>
  page.evaluate(
    ([wanted, left]) => {
      const { send } = WebSocket.prototype;
      WebSocket.prototype.send = function (data) {
        if (!data.includes(wanted) || left-- <= 0) send.call(this, data);
      };
    },
    [text, count],
  );

/** Holds back the next message with that text that a page sends, and all after it. Returns a function that lets them go. */
export async function holdMessages(page: Page, text: string) {
  await page.evaluate((wanted) => {
    const { send } = WebSocket.prototype;
    globalThis.heldMessages = [];
    WebSocket.prototype.send = function (data) {
      if (heldMessages.length > 0 || data.includes(wanted)) heldMessages.push(() => send.call(this, data));
      else send.call(this, data);
    };
    globalThis.letThrough = () => {
      WebSocket.prototype.send = send;
      for (const go of heldMessages) go();
    };
  }, text);
  return () => page.evaluate("letThrough()");
}

/** Starts recording what a page sends, and returns a function that reads it all. */
export async function recordMessages(page: Page) {
  await page.evaluate(() => {
    const { send } = WebSocket.prototype;
    globalThis.sentMessages = [];
    WebSocket.prototype.send = function (data) {
      sentMessages.push(JSON.parse(data));
      send.call(this, data);
    };
  });
  return () => page.evaluate(() => globalThis.sentMessages);
}
