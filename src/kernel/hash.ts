/** 32-bit FNV-1a over UTF-16 code units. Saves and line ids depend on it, so it never changes. */
export function hashText(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** `hashText` as eight hex digits. */
export function hexHash(text: string): string {
  return hashText(text).toString(16).padStart(8, "0");
}
