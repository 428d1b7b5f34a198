// Qontext for JavaScript: the twin of qontext_memory.py. It runs in a browser and in Node, and depends on nothing.
export { FormatError } from "./checks.js";
export { QontextMemory } from "./memory.js";
export { RPMemory } from "./roleplay/memory.js";
export { Weave } from "./weave.js";
