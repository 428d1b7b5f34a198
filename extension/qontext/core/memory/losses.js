// What each thread has lost. Only Python syncs and imports, so here losses are just kept, as memory/losses.py reads them.
import { digest } from "../base/text.js";
import * as T from "../tables.js";

/**
 * What stands for a thread's name once words of that were forgotten.
 * @param {string} name
 */
export const hiddenThread = (name) => `#${digest(name)}`;

/** @param {string | null} thread */
export function scopeOf(thread, id = "") {
  if (id[16] === ":") return id.slice(0, 16); // the ids that `sync` gives in a thread begin with its scope
  return thread && T.HIDDEN_THREAD.match(thread) ? thread.slice(1) : digest(thread ?? "");
}

export class Losses {
  /** @type {Map<string, Map<string, string[]>>} By scope and id, the fields of each loss. */
  #scopes = new Map();

  /**
   * @param {Record<string, string> | null} saved Null for formats 1 and 2, which had only `removed`.
   * @param {Map<string, string>} removed
   */
  constructor(saved = {}, removed = new Map()) {
    for (const [scope, lines] of Object.entries(saved ?? {})) {
      for (const line of lines.split(" ")) this.put(scope, line.split(","));
    }
    for (const [id, sum] of saved ? [] : removed) {
      if (T.SYNCED_ID.match(id)) this.put(scopeOf(null, id), [id, sum, "", "", "", "", "", ""]);
    }
  }

  /**
   * @param {string} scope
   * @param {string[]} fields The id and the digest come first.
   */
  put(scope, fields) {
    this.#scopes.set(scope, (this.#scopes.get(scope) ?? new Map()).set(fields[0], fields));
  }

  /**
   * @param {string} scope
   * @param {string} id
   */
  digestOf(scope, id) {
    return this.#scopes.get(scope)?.get(id)?.[1];
  }

  /**
   * @param {string} scope
   * @param {string} id
   */
  plainDigestOf(scope, id) {
    return this.#scopes.get(scope)?.get(id)?.[8] ?? this.digestOf(scope, id);
  }

  /** @param {string} scope */
  drop(scope) {
    this.#scopes.delete(scope);
  }

  toSaved() {
    return Object.fromEntries([...this.#scopes].map(([scope, losses]) => [scope, [...losses.values()].join(" ")]));
  }
}
