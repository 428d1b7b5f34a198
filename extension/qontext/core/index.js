// Qontext for JavaScript: the twin of qontext_memory.py. It runs in a browser and in Node, and depends on nothing.
export { FormatError } from "./base/checks.js";
export { QontextMemory } from "./memory/memory.js";
export { RPMemory } from "./memory/roleplay.js";
export { Weave } from "./recall/weave.js";
