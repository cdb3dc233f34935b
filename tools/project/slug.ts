/** A name in plain letters, which every host and zip tool keeps as they are. */
export function slugOf(name: string): string {
  const words = name
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g);
  return words?.join("-").slice(0, 60) ?? "file";
}
