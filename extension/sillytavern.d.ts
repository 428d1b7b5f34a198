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
  extra?: { type?: string; qontext?: import("./qontext/saved.js").Marks; [flag: symbol]: unknown };
}

interface TavernFactory {
  fromProps(properties: object): object;
}

interface TavernContext {
  chat: TavernMessage[];
  chatId?: string;
  chatMetadata: { integrity?: string; main_chat?: string; qontext?: import("./qontext/saved.js").Notebook };
  name1: string;
  name2: string;
  characterId?: number;
  characters: Record<string, unknown>[];
  mainApi: string;
  chatCompletionSettings: {
    prompts?: { identifier: string; content?: string }[];
    prompt_order?: { order: { identifier: string; enabled: boolean }[] }[];
  };
  powerUserSettings: { persona_description?: string; sysprompt?: { content?: string } };
  extensionPrompts: Record<string, { value?: string }>;
  extensionSettings: { qontext?: Record<string, unknown> };
  symbols: { ignore: symbol };
  eventSource: { on(event: string, listener: (messageNumber: number) => void): void };
  eventTypes: Record<string, string>;
  SlashCommand: TavernFactory;
  SlashCommandArgument: TavernFactory;
  SlashCommandNamedArgument: TavernFactory;
  SlashCommandParser: { addCommandObject(command: object): void };
  ARGUMENT_TYPE: Record<"STRING" | "NUMBER" | "BOOLEAN", string>;
  getTokenCountAsync(text: string): Promise<number>;
  saveMetadata(): Promise<void>;
  saveMetadataDebounced(): void;
  saveSettingsDebounced(): void;
  setExtensionPrompt(key: string, value: string, position: number, depth: number, scan: boolean, role: number): void;
  timestampToMoment(timestamp: string | number): { isValid(): boolean; toISOString(keepOffset: boolean): string };
}

declare const SillyTavern: { getContext(): TavernContext };

declare const toastr: Record<"info" | "error", (message: string, title: string, options: object) => void>;
