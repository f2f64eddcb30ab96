// How many boards share the room that there is. Sizes are in rem, and a tile's includes its gap.

/**
 * @typedef {object} Arrangement
 * @property {number} across Boards side by side.
 * @property {number} wide The width of a tile.
 * @property {number} high The height of a row that has letters.
 * @property {number} low The height of a row that is still to come.
 */

/** @typedef {{width: number, height: number}} Room */
/** @typedef {{boards: number, length: number, attempts: number}} Shape */

/** These two are also in many_boards.css. */
const GUTTER = 0.5;
const HEADING = 0.8125;
const LARGEST = 3.5;
/** Under this a letter is a strain to read, though worth it to see four boards whole. */
const READABLE = 1.125;
const SMALLEST = 0.8125;
const THINNEST = 0.3125;
const MOST_KEPT_WHOLE = 4;

/**
 * Whether the boards would be too small to read if all their rows were shown.
 * @param {Room} room
 * @param {Shape} shape
 */
export function isCrowded(room, shape) {
  return shape.boards > MOST_KEPT_WHOLE && roomiest(room, shape).side < READABLE;
}

/**
 * Every row of every board. Rows to come give up their height to those that have letters.
 * @param {Room} room
 * @param {Shape} shape
 * @param {number} used How many rows have letters.
 * @returns {Arrangement}
 */
export function whole(room, shape, used) {
  const { across, wide, height } = roomiest(room, shape);
  const spare = shape.attempts - used;
  const high = between(SMALLEST, (height - spare * THINNEST) / used, tallest(wide));
  const low = between(THINNEST, (height - used * high) / (spare || 1), high);
  return { across, wide: Math.min(wide, widest(high)), high, low };
}

/**
 * Only the rows that have letters. They stay readable, even if the boards must then scroll.
 * @param {Room} room
 * @param {Shape} shape
 * @param {number} used
 * @returns {Arrangement}
 */
export function packed(room, { boards, length }, used) {
  const most = Math.max(2, Math.floor((room.width + GUTTER) / (length * READABLE + GUTTER)));
  const across = Math.ceil(boards / Math.ceil(boards / most));
  const { wide, height } = share(room, boards, length, across);
  const high = between(READABLE, height / used, tallest(wide));
  return { across, wide: Math.min(wide, widest(high)), high, low: 0 };
}

/**
 * The grid that has the largest letters once every row is used, so that no board moves in a game.
 * @param {Room} room
 * @param {Shape} shape
 */
function roomiest(room, { boards, length, attempts }) {
  const grids = [8, 4, 2, 1].filter((across) => across <= boards).map((across) => {
    const { wide, height } = share(room, boards, length, across);
    return { across, wide, height, side: Math.min(wide * 0.9, height / attempts) };
  });
  return grids.reduce((best, grid) => grid.side > best.side ? grid : best);
}

/**
 * The width of a tile, and the height for one board's rows.
 * @param {Room} room
 * @param {number} boards
 * @param {number} length
 * @param {number} across
 */
function share({ width, height }, boards, length, across) {
  const wide = Math.min((width - GUTTER * (across - 1)) / across / length, LARGEST);
  return { wide, height: height / Math.ceil(boards / across) - HEADING };
}

/** @param {number} wide A narrow tile gains from being higher than it is wide. */
function tallest(wide) {
  return Math.max(wide, 1.625);
}

/** @param {number} high */
function widest(high) {
  return Math.max(high * 1.25, 2.25);
}

/**
 * @param {number} least
 * @param {number} value
 * @param {number} most
 */
function between(least, value, most) {
  return Math.max(least, Math.min(value, most));
}
