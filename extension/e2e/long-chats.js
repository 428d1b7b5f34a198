// Chats that take a while to read.
import assert from "node:assert/strict";
import { it } from "node:test";
import { ASK_HORSE, story } from "../test/prose.js";
import { DETAILS, saga } from "../test/saga.js";
import { inUse, tavern } from "./session.js";

const banner = () => tavern.page.locator("#qontext-reading");

/** Holds the reading at its pauses, so that a chat stays unread for as long as a test needs, on any machine. */
async function holdReading() {
  await tavern.page.evaluate(() => {
    const { postMessage } = MessagePort.prototype;
    const waiting = [];
    MessagePort.prototype.postMessage = function (...parts) {
      if (parts[0] === null) waiting.push(this);
      else postMessage.apply(this, parts);
    };
    globalThis.stepReading = () => waiting.splice(0).forEach((port) => postMessage.call(port, null));
    globalThis.resumeReading = () => ((MessagePort.prototype.postMessage = postMessage), globalThis.stepReading());
  });
}

inUse("a long chat", () => {
  it("says that it is being read, and Stop gives Send back before it is", async (t) => {
    await tavern.showPanel(false);
    await holdReading();
    const resume = () => tavern.page.evaluate(() => globalThis.resumeReading());
    t.after(resume);
    await tavern.newChat(story(400));
    assert.match(await banner().innerText(), /reading this chat… \d+%/);
    const prompts = tavern.model.prompts.length;
    await tavern.page.evaluate(() => {
      const intercept = globalThis.qontextIntercept;
      globalThis.intercepted = false;
      globalThis.qontextIntercept = (...parts) => {
        Object.assign(globalThis, { intercepted: true, qontextIntercept: intercept });
        return intercept(...parts);
      };
    });
    await tavern.type(ASK_HORSE);
    await tavern.page.waitForFunction(() => globalThis.intercepted);
    await tavern.page.click("#mes_stop");
    await tavern.page.evaluate(() => globalThis.stepReading());
    await tavern.page.locator("#send_but").waitFor();
    assert.ok(await banner().isVisible());
    assert.equal(tavern.model.prompts.length, prompts);

    await resume();
    assert.match(await tavern.say(ASK_HORSE), /Thistledown/);
  });

  it("gives the first reply the pack of a later one, lets the page draw meanwhile, and is not read again", async (t) => {
    await tavern.showPanel(false);
    await tavern.page.evaluate(() => (SillyTavern.getContext().extensionSettings.qontext.mode = "regular"));
    const name = await tavern.newChat(saga(1000));
    await tavern.page.evaluate(() => (SillyTavern.getContext().extensionSettings.qontext.mode = "replace"));
    await tavern.page.evaluate(() => {
      globalThis.ticks = new Set();
      const shown = document.querySelector("#qontext-reading");
      globalThis.ticker = setInterval(() => shown.hidden || globalThis.ticks.add(shown.textContent));
    });
    t.after(() => tavern.page.evaluate(() => clearInterval(globalThis.ticker)));
    const ticks = () => tavern.page.evaluate(() => [globalThis.ticks.size, globalThis.ticks.clear()][0]);

    const [{ asked, answer }] = DETAILS;
    assert.match(await tavern.say(asked), answer);
    const first = await tavern.lastPack();
    assert.ok((await ticks()) > 5, "the page's timers were held up");

    await tavern.newChat(story(5));
    await tavern.openChat(name);
    await tavern.search("");
    await tavern.generate(() => tavern.page.click(".last_mes .swipe_right"));
    assert.equal(await tavern.lastPack(), first);
    assert.equal(await ticks(), 0);
  });
});
