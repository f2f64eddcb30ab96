// What a set's grid says: how each go at a word stands, who has finished, and which words were hard.

/**
 * @typedef {{result: "playing" | "won" | "lost" | "resigned", tried: string[]} | null} Cell
 * @typedef {{member: string, name: string, cells: Cell[]}} Row
 * @typedef {{words: string[], rows: Row[]}} Grid
 */

/**
 * @typedef {object} HardWord
 * @property {string} word
 * @property {Set<Row>} triedBy
 * @property {Set<Row>} missedBy
 * @property {[spelling: string, pupils: number][]} misspellings Commonest first.
 */

/** @param {Cell} cell */
export function stateOf(cell) {
  if (!cell) return "waiting";
  if (cell.result === "won") return cell.tried.length === 1 ? "first" : "later";
  return cell.result === "playing" ? "playing" : "missed";
}

/**
 * How many words a pupil has played to the end, however they went.
 * @param {Row} row
 */
export function countDone({ cells }) {
  return cells.filter((cell) => cell && cell.result !== "playing").length;
}

/**
 * The words that somebody spelt wrongly at the first try, or gave up; most missed first.
 * @param {Grid} grid
 * @returns {HardWord[]}
 */
export function hardestWords({ words, rows }) {
  // A race may have had a word twice.
  const all = [...new Set(words)].map((word) => {
    const [triedBy, missedBy] = [new Set(), new Set()];
    /** @type {Map<string, Set<Row>>} */
    const makers = new Map();
    const firstTries = new Set();
    const places = [...words.keys()].filter((place) => words[place] === word);
    for (const row of rows) {
      for (const cell of places.map((place) => row.cells[place])) {
        if (!cell || (cell.result === "playing" && !cell.tried.length)) continue;
        triedBy.add(row);
        firstTries.add(cell.tried[0]);
        if (stateOf(cell) !== "first") missedBy.add(row);
        for (const spelling of cell.result === "won" ? cell.tried.slice(0, -1) : cell.tried) {
          makers.set(spelling, (makers.get(spelling) ?? new Set()).add(row));
        }
      }
    }
    /** @type {HardWord["misspellings"]} */
    const misspellings = [...makers].map(([spelling, pupils]) => [spelling, pupils.size]);
    // A first try shows how a pupil spells the word; a later one may only be a search for letters.
    misspellings.sort((a, b) => b[1] - a[1] || +firstTries.has(b[0]) - +firstTries.has(a[0]));
    return { word, triedBy, missedBy, misspellings };
  });
  return all.filter(({ missedBy }) => missedBy.size)
    .sort((a, b) => b.missedBy.size - a.missedBy.size || a.triedBy.size - b.triedBy.size);
}
