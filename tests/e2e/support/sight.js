// Finds things in a screenshot ({ width, height, data } in RGBA), as a player's eye would.

export function colourAt(image, x, y) {
  const at = 4 * (Math.round(y) * image.width + Math.round(x));
  return [...image.data.subarray(at, at + 3)];
}

export const isNear = (colour, hex, slack) =>
  [16, 8, 0].every((shift, channel) => Math.abs(colour[channel] - ((hex >> shift) & 255)) <= slack);

/** The box around the pixels that are near a colour, if there are enough of them. */
function boxOf(image, hex, slack) {
  const [red, green, blue] = [hex >> 16, (hex >> 8) & 255, hex & 255];
  const columns = new Array(image.width).fill(0);
  const rows = new Array(image.height).fill(0);
  const { data } = image;
  for (let y = 0, at = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++, at += 4) {
      if (Math.abs(data[at] - red) > slack || Math.abs(data[at + 1] - green) > slack || Math.abs(data[at + 2] - blue) > slack) continue;
      columns[x]++;
      rows[y]++;
    }
  }
  // Only lines that are largely that colour count, so that text and outlines do not.
  const extent = (counts) => {
    const least = Math.max(20, 0.4 * Math.max(...counts));
    return [counts.findIndex((count) => count >= least), counts.findLastIndex((count) => count >= least) + 1];
  };
  const [[left, right], [top, bottom]] = [extent(columns), extent(rows)];
  return left < 0 || top < 0 ? undefined : { left, top, width: right - left, height: bottom - top };
}

/** Whether there is a long level line of exactly this colour. */
export const showsLine = (image, hex) => image.data.includes(Buffer.from(Array(100).fill([hex >> 16, (hex >> 8) & 255, hex & 255, 255]).flat()));

export function findBoard(image) {
  const box = boxOf(image, 0xe3ba79, 8);
  // Anything smaller is a thumbnail.
  return box?.width > 140 && Math.abs(box.width / box.height - 940 / 958) < 0.03 ? box : undefined;
}

/** The middle of the one button that has the accent's colour. A chosen card's outline has it too. */
export function findPrimaryButton(image) {
  const box = boxOf(image, 0xe2b866, 1);
  if (!box) return undefined;
  const [top, bottom] = [box.top + box.height - 40, box.top + box.height];
  const rows = { width: image.width, height: 40, data: image.data.subarray(4 * image.width * top, 4 * image.width * bottom) };
  const button = boxOf(rows, 0xe2b866, 1);
  return button?.height > 30 ? { x: Math.round(button.left + button.width / 2), y: bottom - 20 } : undefined;
}

/** The grid shrinks a little to make room for its coordinates, so this takes a middling size. */
export function pointOn(board, name, flipped = false) {
  const [file, rank] = [name.charCodeAt(0) - 97, Number(name.slice(1)) - 1];
  const [column, row] = flipped ? [8 - file, rank] : [file, 9 - rank];
  return { x: board.left + ((86 + 98.5 * column) * board.width) / 940, y: board.top + ((57 + 90.6 * row) * board.height) / 958 };
}

/** "cho", "han" or undefined, by the ink and ivory seen on a point. */
export function sideOn(image, board, name, flipped = false) {
  const { x, y } = pointOn(board, name, flipped);
  const reach = Math.round(board.width / 48);
  const seen = [];
  for (let dy = -reach; dy <= reach; dy++) {
    for (let dx = -reach; dx <= reach; dx++) seen.push(colourAt(image, x + dx, y + dy));
  }
  const share = (hex, slack) => seen.filter((colour) => isNear(colour, hex, slack)).length / seen.length;
  const [cho, han] = [share(0x0b5c73, 50), share(0xb3261e, 50)];
  // The mark where a piece came from is pale too, but has no ink.
  if (share(0xf6efdc, 16) < 0.15 || cho + han === 0) return undefined;
  return cho > han ? "cho" : "han";
}
