/** Every colour in the game is one of these, or a mix of them. */
export const C = {
  ink: "#15122e",
  night: "#221c45",
  dusk: "#3a2f6b",
  violet: "#5b4a8f",
  lilac: "#9a8ac8",
  rose: "#d4798a",
  brick: "#8a4560",
  red: "#d1495b",
  wood: "#63394a",
  tan: "#a8683f",
  brass: "#d9a04a",
  amber: "#ff9a45",
  gold: "#ffc65c",
  cream: "#fff4d0",
  skin: "#f3bd98",
  deep: "#1d4560",
  teal: "#2f7f86",
  mint: "#9fe0cf",
  blue: "#38509c",
  steel: "#aab4d4",
} as const;

export function mix(from: string, to: string, share: number): string {
  const part = (colour: string, at: number): number => Number.parseInt(colour.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map((at) => Math.round(part(from, at) * (1 - share) + part(to, at) * share));
  return `#${mixed.map((value) => value.toString(16).padStart(2, "0")).join("")}`;
}

export const dark = (colour: string, share = 0.35): string => mix(colour, C.ink, share);
export const light = (colour: string, share = 0.3): string => mix(colour, C.cream, share);
