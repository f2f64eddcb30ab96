// A list's letters. The server sends the exceptions, so this file knows no language.

/** @type {Record<string, string[]>} */
const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};

export class Letters {
  /** @param {import("./game.js").Alphabet} alphabet */
  constructor(alphabet) {
    this.alphabet = alphabet;
    this.keys = [...alphabet.keyboard.join("")];
  }

  /**
   * The keys that a word stands for.
   * @param {string} word
   */
  fold(word) {
    const folded = (/** @type {string} */ letter) =>
      this.alphabet.folding[letter] ?? letter.toLowerCase();
    return [...word.normalize("NFC")].map(folded).join("");
  }

  /**
   * The keys that a typed letter presses: two for a ligature, none if it is a stranger here.
   * @param {string} letter
   */
  keysFor(letter) {
    const readings = [letter, letter.normalize("NFKC")].map((form) => [...this.fold(form)]);
    return readings.find((keys) => keys.every((key) => this.keys.includes(key))) ?? [];
  }

  /**
   * A row of keys as it is written: the last tile takes a letter's final form.
   * @param {string[]} keys
   * @param {number} length
   */
  spell(keys, length) {
    return keys.map((key, place) => place === length - 1 && this.alphabet.finals[key] || key);
  }

  /** @param {string} word */
  upper(word) {
    const capital = (/** @type {string} */ letter) =>
      this.alphabet.capitals[letter] ?? letter.toUpperCase();
    return [...word].map(capital).join("");
  }

  /**
   * Every key, in rows. Letters that the layout lacks join its shortest rows.
   * @param {string} layout
   * @returns {string[][]}
   */
  rows(layout) {
    const usual = this.alphabet.keyboard.map((row) => [...row]);
    if (layout === "alphabetical") {
      const sorted = [...this.keys].sort(new Intl.Collator(this.alphabet.language).compare);
      const width = Math.ceil((sorted.length + 3) / usual.length);
      return usual.map((_, row) => sorted.slice(row * width, (row + 1) * width));
    }
    if (!Object.hasOwn(LAYOUTS, layout)) return usual;
    const rows = LAYOUTS[layout].map((row) => [...row].filter((key) => this.keys.includes(key)));
    const others = this.keys.filter((key) => !rows.flat().includes(key));
    if (others.length > 6) return usual;
    for (const key of others) {
      const [top, middle] = rows;
      (middle.length <= top.length ? middle : top).push(key);
    }
    return rows;
  }
}
