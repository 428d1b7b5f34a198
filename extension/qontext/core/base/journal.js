// Changes to maps, kept so that the latest can be undone.

/** @type {(table: Map<any, any>, key: unknown, value: unknown) => void} */
const assign = (table, key, value) => void (value == null ? table.delete(key) : table.set(key, value));

export class Journal {
  /** @type {[Map<any, any>, unknown, unknown][]} */
  entries = [];

  /**
   * Set a key, or delete it if the value is null.
   * @template K, V
   * @param {Map<K, V>} table
   * @param {K} key
   * @param {V | null} value
   */
  put(table, key, value) {
    this.entries.push([table, key, table.get(key)]);
    assign(table, key, value);
  }

  /** @param {number} length How many changes stay. */
  undo(length) {
    for (const entry of this.entries.splice(length).reverse()) assign(...entry);
  }
}
