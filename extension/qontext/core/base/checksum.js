// A checksum that recognises a text seen before without keeping it.

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});
const LEAD_BYTES = [0, 0xc0, 0xe0, 0xf0];

/**
 * The CRC-32 and Adler-32 of a text in UTF-8. A lone surrogate is encoded like any other code point.
 * @param {string} text
 */
export function digest(text) {
  let crc = -1,
    low = 1,
    high = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    const extra = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    for (let left = extra; left >= 0; left--) {
      const bits = code >> (6 * left);
      const byte = left === extra ? LEAD_BYTES[extra] | bits : 0x80 | (bits & 0x3f);
      crc = CRC_TABLE[(crc ^ byte) & 0xff] ^ (crc >>> 8);
      low = (low + byte) % 65521;
      high = (high + low) % 65521;
    }
  }
  return [~crc, (high << 16) | low].map((sum) => (sum >>> 0).toString(16).padStart(8, "0")).join("");
}
