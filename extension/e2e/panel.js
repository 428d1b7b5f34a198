// The player is in charge. Set QONTEXT_SCREENSHOT to a path to keep a picture of the panel.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { it } from "node:test";
import { message } from "../test/chats.js";
import { ASK_HORSE, HORSE, idle, prose, reply, story } from "../test/prose.js";
import { faintTexts, smallButtons } from "./looks.js";
import { inUse, tavern } from "./session.js";

const { match, doesNotMatch } = assert;

const quest = () => [
  reply('"The silver key opens the lighthouse cellar," Mira said.'),
  ...idle(1),
  reply(HORSE),
  ...idle(20),
  message("Wren", "*I walk into the boathouse.* I am afraid of deep water."),
  reply("Mira walks into the boathouse. Mira picks up the lantern."),
  message("Wren", "*I pick up the sword.*"),
  message("Mira", "Mira picks up the silver key. Rain drummed on the planks overhead, and she waited for it to ease."),
];
const sceneOf = (name) => tavern.page.locator("#qontext-scene").getByRole("list", { name, exact: true }).locator("li");
const texts = (rows) => rows.locator(".qontext-text").allInnerTexts();
const removed = () => tavern.page.locator("#qontext-removed li");
const tool = (row, verb) => row.getByRole("button", { name: new RegExp(`^${verb}`) });
const focused = () => tavern.page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.tagName);

/** Waits until the panel has closed, and the chat shows a message. */
async function inView(number) {
  await tavern.page.locator("#qontext").waitFor({ state: "hidden" });
  await tavern.page.waitForFunction((number) => {
    const top = document.querySelector(`.mes[mesid="${number}"]`)?.getBoundingClientRect().top;
    return top >= 0 && top < innerHeight;
  }, number);
}

async function addFacts(...facts) {
  for (const fact of facts) await tavern.command(`/qontext-remember quiet=true ${fact}`);
}

function savedBy(version) {
  const saved = readFileSync(new URL(`../test/saved-by-${version}/chat.jsonl`, import.meta.url), "utf8");
  return saved.trim().split("\n").map(JSON.parse);
}

/** Counts the saves that the extension has finished, by its check of the chat's file. */
function countSaves(t) {
  const saves = { count: 0 };
  const listener = (request) => (saves.count += request.url().endsWith("/api/chats/get"));
  tavern.page.on("requestfinished", listener);
  t.after(() => tavern.page.off("requestfinished", listener));
  return saves;
}

inUse("the panel", () => {
  it("groups the scene by character, and shows a line's source", async () => {
    await tavern.newChat(quest());
    await tavern.search("");
    match((await texts(sceneOf("Wren"))).join(), /sword/);
    doesNotMatch((await texts(sceneOf("Mira"))).join(), /sword/);
    const row = sceneOf("Mira").filter({ hasText: /has the lantern/ });
    await tool(row, "Source").click();
    assert.equal(await row.locator("mark").innerText(), "Mira picks up the lantern.");
    await tavern.click("Go to message #24");
    await inView(24);
  });

  it("corrects a line where it stands, and removes one without touching another", async () => {
    await tavern.newChat(quest());
    await tavern.search("");
    await tool(sceneOf("Mira").filter({ hasText: /has the lantern/ }), "Correct").click();
    await tavern.page.keyboard.press("Control+A");
    await tavern.page.keyboard.type("Wren has the lantern.");
    await tavern.page.keyboard.press("Enter");
    await sceneOf("Wren").filter({ hasText: "lantern" }).waitFor();
    doesNotMatch((await texts(sceneOf("Mira"))).join(), /has the lantern/);
    match(await focused(), /^Correct: /);

    const all = () => texts(tavern.page.locator("#qontext-scene li"));
    const [before, total] = [await all(), parseInt(await tavern.page.innerText("#qontext-total"))];
    const row = sceneOf("Mira").filter({ hasText: /has the silver key/ });
    const [gone] = await texts(row);
    await tool(row, "Remove").click();
    await row.waitFor({ state: "detached" });
    assert.deepEqual(await all(), before.filter((text) => text !== gone));
    assert.equal(parseInt(await tavern.page.innerText("#qontext-total")), total - 1);

    const prompt = await tavern.say("Who has the lantern and the silver key?");
    match(prompt, /^Wren has the lantern/m);
    doesNotMatch(prompt, /^Mira has the (lantern|silver key)/m);
  });

  it("pins one line, gives room to added and pinned facts first, and says when they don't fit", async () => {
    await tavern.set({ budget: 130 });
    await tavern.newChat(story(9));
    await tavern.pin("Thistledown");
    await addFacts("The password of the eastern postern is marigold.");
    await tavern.search("");
    assert.equal(await tavern.button(/^Unpin/).count(), 1);
    assert.equal(await tavern.page.textContent("#qontext-crowded"), "");
    match(await tavern.say("How is the weather?"), /Thistledown[^]*marigold/);

    await addFacts("The last ferry of the season leaves the quay on Thursday.");
    match(await tavern.say("How is the weather?"), /Thistledown[^]*Thursday/);
    await tavern.search("");
    match(await tavern.page.innerText("#qontext-crowded"), /don't fit in the budget of 130/);
    match(await tavern.page.innerText("#qontext-unfit"), /1 added or pinned fact did not fit.*marigold/);
  });

  it("removes one fact for a double click, and undoes removals one at a time", async (t) => {
    const name = await tavern.newChat(story(5));
    await addFacts("The password is marigold.", "The toll is two crowns.", "The ferry leaves on Thursday.");
    const rows = await tavern.search("");
    const saves = countSaves(t);
    await tool(rows.first(), "Remove").hover();
    for (const clickCount of [1, 2]) {
      await tavern.page.mouse.down({ clickCount });
      await tavern.page.mouse.up({ clickCount });
      await removed().first().waitFor();
    }
    await tavern.command("/qontext-forget marigold");
    await tavern.toast(/1 of them from facts that you added.*undo/);
    await removed().filter({ hasText: "marigold" }).waitFor();
    assert.deepEqual(await texts(removed()), ["The password is marigold.", "The ferry leaves on Thursday."]);
    assert.equal(saves.count, 2);

    await tavern.click("Restore: The ferry leaves on Thursday.");
    await rows.filter({ hasText: "Thursday" }).waitFor();
    await tavern.click("Erase for good: The password is marigold.");
    await tavern.page.click("dialog[open] .popup-button-ok");
    await removed().waitFor({ state: "detached" });
    doesNotMatch(JSON.stringify(tavern.savedMetadata(name)), /marigold/);
  });

  it("acts once for Enter, and keeps the focus", async (t) => {
    await tavern.newChat(story(5));
    await addFacts("The toll is two crowns.");
    const rows = await tavern.search("");
    const saves = countSaves(t);
    await tavern.page.fill("#qontext-fact", "The password is marigold.");
    await tavern.button("Add").press("Enter");
    await tavern.button("Pin: The password is marigold.").press("Enter");
    await tavern.button("Unpin: The password is marigold.").waitFor();
    assert.equal(await focused(), "Unpin: The password is marigold.");
    await tavern.button("Remove: The password is marigold.").press("Enter");
    await removed().waitFor();
    assert.equal(await focused(), "Remove: The toll is two crowns.");
    await tool(removed(), "Restore").press("Enter");
    await rows.filter({ hasText: "marigold" }).waitFor();
    assert.notEqual(await focused(), "BODY");
    assert.deepEqual([saves.count, await tavern.page.evaluate(() => globalThis.notices)], [4, []]);
  });

  it("says that the scene is a reading, and shows the sentence of each line", async () => {
    await tavern.newChat(quest());
    await tavern.search("");
    match(await tavern.page.getByRole("region", { name: "Scene" }).innerText(), /memory's own reading/);
    match(await sceneOf("Mira").filter({ hasText: /has the lantern/ }).innerText(), /Mira picks up the lantern\./);
    const evidence = tavern.page.locator("#qontext-scene .qontext-evidence");
    assert.equal(await evidence.count(), await tavern.page.locator("#qontext-scene li").count());
  });

  it("links each passage of the last pack to its message, also after a change of setting", async () => {
    await tavern.newChat(quest());
    await tavern.say(ASK_HORSE);
    await tavern.set({ depth: 3 });
    const passages = tavern.page.locator("#qontext-pack li");
    assert.equal(await tool(passages, "Go to message").count(), await passages.count());
    await tool(passages.filter({ hasText: "Thistledown" }), "Go to message #2:").click();
    await inView(2);
    await tavern.newChat(story(5));
    assert.equal(await passages.count(), 0);
  });

  it("has one tab stop for each list, in which the arrow keys move", async () => {
    await tavern.newChat(quest());
    await tavern.remove("deep water");
    await tavern.remove("Thistledown");
    await tavern.say("What does the silver key open?");
    const rows = await tavern.search("");
    const { keyboard } = tavern.page;
    await tavern.page.focus("#qontext-hidden");
    const stops = [];
    const stop = () => tavern.page.evaluate(() => document.activeElement.closest("[id]:has(li), input")?.id);
    while (stops.length < 20 && !(await tavern.button("Export").evaluate((node) => node === document.activeElement))) {
      await keyboard.press("Tab");
      stops.push(await stop());
    }
    const lists = ["qontext-pack", "qontext-scene", "qontext-knots", "qontext-removed"];
    assert.deepEqual(stops.filter((id) => lists.includes(id)), lists);
    assert.ok(stops.length <= 10, stops.join());

    const [first, second] = await texts(rows);
    const prompts = tavern.model.prompts.length;
    await tavern.page.focus("#qontext-search");
    for (const key of ["Tab", "ArrowDown", "ArrowRight", "Shift+Tab", "Tab"]) await keyboard.press(key);
    assert.equal(await focused(), `Correct: ${second}`);
    for (const key of ["End", "Home", "ArrowUp", "ArrowRight"]) await keyboard.press(key);
    assert.equal(await focused(), `Pin: ${first}`);
    assert.equal(tavern.model.prompts.length, prompts, "an arrow key swiped");
  });

  it("shows a fact that is added while a search is typed", async () => {
    await tavern.newChat(story(5));
    const rows = await tavern.search("Thistledown");
    await tavern.page.fill("#qontext-fact", "The toll is two crowns.");
    await tavern.click("Add");
    await rows.filter({ hasText: "two crowns" }).waitFor();
    match((await texts(rows)).join(), /^The toll is two crowns.*Thistledown/);
  });

  it("has an editor as wide as its list, whose buttons stand apart at every width", async (t) => {
    await tavern.newChat(quest());
    await tavern.search("");
    await tool(sceneOf("Mira").first(), "Correct").click();
    const size = tavern.page.viewportSize();
    t.after(() => tavern.page.setViewportSize(size));
    for (const width of [320, 390, 800, 1280, 1900]) {
      await tavern.page.setViewportSize({ width, height: 900 });
      const parts = [sceneOf("Mira").first(), tavern.page.locator("#qontext textarea"), tavern.button("Save"), tavern.button("Cancel")];
      const [row, field, save, cancel] = await Promise.all(parts.map((part) => part.boundingBox()));
      assert.ok(field.width > 0.95 * row.width && field.y + field.height <= save.y, `the field at ${width} px`);
      assert.ok(save.x + save.width <= cancel.x && cancel.x + cancel.width <= row.x + row.width, `the buttons at ${width} px`);
      for (const button of parts.slice(2)) assert.ok(await button.evaluate((node) => node.scrollWidth <= node.clientWidth));
    }
  });

  it("can be read in a light theme, and used with a finger", async (t) => {
    await tavern.newChat(quest());
    await tavern.pin("Thistledown");
    await tavern.remove("deep water");
    await tavern.say("What does the silver key open?");
    await tavern.search("");
    await tool(sceneOf("Mira").first(), "Source").click();
    const light = { BodyColor: "#555", BlurTintColor: "#fafafa", ChatTintColor: "#fafafa", BorderColor: "#ccc" };
    const rules = Object.entries(light).map(([name, colour]) => `--SmartTheme${name}: ${colour} !important;`);
    const theme = await tavern.page.addStyleTag({ content: `:root { ${rules.join(" ")} } * { transition: none !important }` });
    const size = tavern.page.viewportSize();
    t.after(() => Promise.all([theme.evaluate((style) => style.remove()), tavern.page.setViewportSize(size)]));
    const content = tavern.page.locator("#qontext .inline-drawer-content");
    await tavern.page.mouse.move(0, 0);
    assert.deepEqual(await content.evaluate(faintTexts), []);
    await tavern.page.setViewportSize({ width: 390, height: 844 });
    assert.deepEqual(await content.evaluate(smallButtons), []);
    assert.ok(await content.evaluate((node) => node.scrollWidth <= node.clientWidth && node.clientWidth < 390));
  });

  it("opens a chat that version 0.2 saved, whole", async () => {
    const [header, ...messages] = savedBy("0.2");
    await tavern.newChat(messages, { metadata: header.chat_metadata });
    const prompt = await tavern.say("What is my sister called? And the vault code, the ferryman, and my fiddle?");
    for (const kept of [/Thistledown/, /pear tree/, /Thursday/, /ten shillings/, /Ysolde/, /boat hook/]) match(prompt, kept);
    doesNotMatch(prompt, /4471|plays? the fiddle|a spy|cutlass/);
    await tavern.search("");
    assert.equal(await removed().count(), 9);
  });

  it("opens a chat that version 0.1 saved, whole", async () => {
    const [header, ...messages] = savedBy("0.1");
    const name = await tavern.newChat(messages, { metadata: header.chat_metadata });
    const prompt = await tavern.say("What is my sister called? And the vault code, and my fiddle?");
    for (const kept of [/Thistledown/, /Thursday/, /ten shillings/, /Ysolde/]) match(prompt, kept);
    doesNotMatch(prompt, /4471|plays? the fiddle/);
    await tavern.search("");
    assert.equal(await removed().count(), 5);
    assert.deepEqual(tavern.savedMetadata(name).qontext, header.chat_metadata.qontext);
    assert.deepEqual(tavern.savedMessages(name).slice(0, 3).map(({ extra }) => extra.qontext), messages.map(({ extra }) => extra.qontext));
  });

  it("shows the last pack, the saving, the scene, the knots and the removals", async () => {
    await tavern.set({ keep: 4, budget: 300 });
    await tavern.newChat(quest());
    await addFacts("Odo is secretly a spy for the harbourmaster.");
    await tavern.pin("deep water");
    await tavern.remove("Thistledown");
    await tavern.say("What does the silver key open?", prose());
    await tavern.search("");
    match(await tavern.page.innerText("#qontext-pack"), /lighthouse cellar[^]*deep water[^]*spy/);
    await tavern.page.locator("#qontext-saving", { hasText: /About [\d,]+ tokens saved/ }).waitFor();

    if (!process.env.QONTEXT_SCREENSHOT) return;
    await tavern.page.setViewportSize({ width: 1900, height: 1700 });
    await tavern.page.evaluate(() => (toastr.remove(), document.activeElement.blur()));
    await tavern.page.mouse.move(0, 0);
    const style = "#qontext { padding: 10px; } .qontext-box:has(#qontext-knots) { max-height: 11em; }";
    await tavern.page.locator("#qontext").screenshot({ path: process.env.QONTEXT_SCREENSHOT, style });
  });
});
