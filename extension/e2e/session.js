// The one SillyTavern of a test run.
import assert from "node:assert/strict";
import { join } from "node:path";
import { after, afterEach, before, beforeEach, describe } from "node:test";
import { fileURLToPath } from "node:url";
import { restartProse } from "../test/prose.js";
import { Tavern } from "./tavern.js";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const PACK = /Recalled from earlier/;
/** The messages of a story that is too long for the context. */
export const LONG = 60;
export const tavern = new Tavern();

before(async () => {
  await tavern.start();
  for (const name of ["Mira", "Tobin"]) await tavern.newCharacter(name);
});
after(() => tavern.stop());
afterEach(() => assert.deepEqual(tavern.model.faults.splice(0), []));

/** A suite whose tests start with the extension installed, in replace mode with one message kept. */
export function inUse(name, tests) {
  describe(name, () => {
    beforeEach(async () => {
      if (!tavern.installed) await tavern.install(join(ROOT, "extension/qontext"));
      restartProse();
      await tavern.reset();
    });
    afterEach(() => assert.deepEqual(tavern.errors.splice(0), []));
    tests();
  });
}
