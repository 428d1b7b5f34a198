// The part of SillyTavern 1.19 that the extension uses.

interface TavernMessage {
  name?: string;
  mes?: string;
  is_user?: boolean;
  /** Hidden from the model. */
  is_system?: boolean;
  send_date?: string | number;
  swipes?: string[];
  swipe_id?: number;
  extra?: {
    type?: string;
    tool_invocations?: unknown[];
    media?: { source?: string }[];
    inline_image?: boolean;
    qontext?: import("./qontext/saved.js").Marks;
    [flag: symbol]: unknown;
  };
}

interface TavernCard {
  avatar: string;
  description?: string;
  personality?: string;
  scenario?: string;
  mes_example?: string;
  data?: {
    system_prompt?: string;
    post_history_instructions?: string;
    extensions?: { depth_prompt?: { prompt?: string } };
  };
}

interface TavernGroup {
  id: string;
  members: string[];
  /** Not 0 if the members' cards are joined. */
  generation_mode?: number;
  generation_mode_join_prefix?: string;
  generation_mode_join_suffix?: string;
}

interface TavernLoreEntry {
  content?: string;
  disable?: boolean;
  ignoreBudget?: boolean;
}

/** A message of a chat completion's prompt. */
interface TavernPromptMessage {
  role: string;
  content?: string | { type: string; text?: string }[];
}

interface TavernFactory {
  fromProps(properties: object): object;
}

interface TavernContext {
  chat: TavernMessage[];
  chatId?: string;
  chatMetadata: {
    integrity?: string;
    main_chat?: string;
    scenario?: string;
    mes_example?: string;
    system_prompt?: string;
    note_prompt?: string;
    qontext?: import("./qontext/saved.js").Notebook;
  };
  name1: string;
  name2: string;
  characterId?: number;
  characters: TavernCard[];
  groupId?: string | null;
  groups: TavernGroup[];
  mainApi: string;
  /** In tokens, for text completion. */
  maxContext: number;
  chatCompletionSettings: {
    openai_max_context?: number;
    openai_max_tokens?: number;
    prompts?: { identifier: string; content?: string }[];
    prompt_order?: { order: { identifier: string; enabled: boolean }[] }[];
  };
  powerUserSettings: {
    persona_description?: string;
    pin_examples?: boolean;
    token_padding?: number;
    sysprompt?: { content?: string; post_history?: string };
    context?: { story_string?: string };
  };
  extensionPrompts: Record<string, { value?: string }>;
  extensionSettings: { qontext?: Record<string, unknown> };
  symbols: { ignore: symbol };
  eventSource: { on(event: string, listener: (...details: any[]) => unknown): void };
  eventTypes: Record<string, string>;
  SlashCommand: TavernFactory;
  SlashCommandArgument: TavernFactory;
  SlashCommandNamedArgument: TavernFactory;
  SlashCommandParser: { addCommandObject(command: object): void };
  ARGUMENT_TYPE: Record<"STRING" | "NUMBER" | "BOOLEAN", string>;
  Popup: { show: { confirm(title: string, text: string): Promise<number | null> } };
  ToolManager?: { tools: { toFunctionOpenAI(): object }[] };
  isToolCallingSupported?(): boolean;
  executeSlashCommandsWithOptions(script: string): Promise<unknown>;
  getRequestHeaders(): Record<string, string>;
  uuidv4(): string;
  getTokenCountAsync(text: string): Promise<number>;
  saveMetadata(): Promise<void>;
  saveMetadataDebounced(): void;
  saveSettingsDebounced(): void;
  setExtensionPrompt(key: string, value: string, position: number, depth: number, scan: boolean, role: number): void;
  timestampToMoment(timestamp: string | number): { isValid(): boolean; toISOString(keepOffset: boolean): string };
}

declare const SillyTavern: { getContext(): TavernContext };

declare const toastr: Record<"info" | "error", (message: string, title: string, options: object) => void>;
