// A distance field needs its three channels only at the corners of a letter. Elsewhere their median says as much, and
// a page that is mostly grey compresses to two fifths.

/** How far the edge of a letter may move, in texels. */
const EDGE_ERROR = 0.06;
/** The same for the edge of an outline, which lies further out. */
const OUTLINE_ERROR = 0.5;
/** Where each square between four texels is compared, across and down. */
const SAMPLES = [0, 0.25, 0.5, 0.75];
const EDGE = 127.5;

const median = (a: number, b: number, c: number): number => Math.max(Math.min(a, b), Math.min(Math.max(a, b), c));

/** The distance that the shader finds at a point of the square whose top left texel starts at `at`. */
function distanceIn(texels: Uint8Array, at: number, stride: number, x: number, y: number): number {
  const across = (from: number): number => (texels[from] ?? 0) * (1 - x) + (texels[from + 3] ?? 0) * x;
  const channel = (from: number): number => across(from) * (1 - y) + across(from + stride) * y;
  return median(channel(at), channel(at + 1), channel(at + 2));
}

/** A glyph's texels, three bytes each, with what the eye cannot see taken out. `range` is that of its `Grid`. */
export function simplify(exact: Uint8Array, width: number, range: number): Uint8Array {
  const [stride, texel] = [width * 3, 255 / range];
  const plain = new Uint8Array(exact.length);
  for (let at = 0; at < exact.length; at += 3) plain.fill(distanceIn(exact, at, stride, 0, 0), at, at + 3);

  function strays(at: number, x: number, y: number): boolean {
    const wanted = distanceIn(exact, at, stride, x, y);
    const allowed = Math.abs(wanted - EDGE) < 0.3 * texel ? EDGE_ERROR : OUTLINE_ERROR;
    return Math.abs(wanted - distanceIn(plain, at, stride, x, y)) > allowed * texel;
  }

  const squares = new Set(Array.from({ length: exact.length / 3 }, (_, index) => index * 3));
  for (const at of squares) {
    squares.delete(at);
    const inside = at >= 0 && at + stride < exact.length && (at + 3) % stride !== 0;
    if (!inside || !SAMPLES.some((x) => SAMPLES.some((y) => strays(at, x, y)))) continue;
    for (const row of [at, at + stride]) plain.set(exact.subarray(row, row + 6), row);
    // The squares around share these texels, and are looked at again.
    for (const row of [at - stride, at, at + stride]) for (const other of [row - 3, row, row + 3]) squares.add(other);
  }
  return plain.map((value) => {
    const step = Math.abs(value - EDGE) < 1.5 * texel ? 2 : 4;
    return Math.min(255, Math.round(value / step) * step);
  });
}
