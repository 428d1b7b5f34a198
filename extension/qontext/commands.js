// The slash commands.
import { forget, remember } from "./acts.js";
import { readBudget } from "./budget.js";
import { defuse } from "./defuse.js";
import { count, host, openChat, tell } from "./host.js";
import { recall } from "./recall.js";
import { checkSetting } from "./settings.js";

/** @typedef {Record<string, string | undefined>} Options */

const OPTIONS = /** @type {const} */ ({
  budget: ["NUMBER", "the largest size of the answer, in characters"],
  pin: ["BOOLEAN", "send the fact with every reply, even once the story has outdated it"],
  quiet: ["BOOLEAN", "show no notice"],
});

/**
 * @param {Options} options
 * @param {string} name
 */
function flag(options, name) {
  const value = String(options[name] ?? "false").toLowerCase();
  if (["true", "on", "1"].includes(value)) return true;
  if (["false", "off", "0"].includes(value)) return false;
  throw new Error(`${name} must be true or false`);
}

/**
 * @param {import("./chat-memory.js").ChatMemory} chatMemory
 * @param {() => void} onChange
 */
export function registerCommands(chatMemory, onChange) {
  const { ARGUMENT_TYPE, SlashCommand, SlashCommandArgument, SlashCommandNamedArgument, SlashCommandParser } = host();

  /**
   * @param {string} verb
   * @param {{help: string, takes: string, returns: string, options: (keyof typeof OPTIONS)[]}} about
   * @param {(text: string, options: Options) => Promise<{result: string, notice: string}>} run
   */
  function define(verb, { help, takes, returns, options }, run) {
    const command = SlashCommand.fromProps({
      name: `qontext-${verb}`,
      helpString: help,
      returns,
      namedArgumentList: options.map((name) => {
        const [type, description] = OPTIONS[name];
        return SlashCommandNamedArgument.fromProps({ name, description, typeList: [ARGUMENT_TYPE[type]] });
      }),
      unnamedArgumentList: [
        SlashCommandArgument.fromProps({ description: takes, typeList: [ARGUMENT_TYPE.STRING], isRequired: true }),
      ],
      callback: async (/** @type {Options} */ given, /** @type {unknown} */ text) => {
        const quiet = flag(given, "quiet");
        const { result, notice } = await run(String(text ?? ""), given);
        if (!quiet) tell(notice);
        onChange();
        // The result goes down the pipe to commands that run macros.
        return defuse(result);
      },
    });
    SlashCommandParser.addCommandObject(command);
  }

  define(
    "recall",
    { help: "Asks this chat's memory.", takes: "a question", returns: "the pack", options: ["budget", "quiet"] },
    async (question, options) => {
      const query = `${openChat().name1}: ${question}`;
      if (!question.trim()) throw new Error("there is nothing to recall: type a question");
      const budget = Number(options.budget ?? readBudget());
      checkSetting("budget", budget);
      const { pack } = await chatMemory.use((view) => recall(view, [query], budget, new Set()));
      return { result: pack, notice: pack || "Nothing is remembered about that." };
    },
  );
  define(
    "remember",
    { help: "Adds a fact to this chat's memory.", takes: "the fact", returns: "the fact", options: ["pin", "quiet"] },
    async (fact, options) => {
      await remember(fact, flag(options, "pin"));
      return { result: fact, notice: "Remembered." };
    },
  );
  define(
    "forget",
    {
      help: "Forgets every sentence that mentions these words. The messages stay as they are.",
      takes: "the words",
      returns: "how many sentences were forgotten",
      options: ["quiet"],
    },
    async (words) => {
      const { total, added } = await forget(chatMemory, words);
      const facts = added ? `, ${added.toLocaleString("en")} of them from facts that you added` : "";
      const undo = total ? " To undo this, see Removed in Qontext's panel." : "";
      return { result: String(total), notice: `Forgot ${count(total, "sentence")}${facts}.${undo}` };
    },
  );
}
