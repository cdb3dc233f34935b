/** What relative URLs start from: the page, or the working directory where there is none. */
export function homeUrl(): string {
  return globalThis.location?.href ?? process.getBuiltinModule("node:url").pathToFileURL("./").href;
}

/** A manifest's path as a URL. File names may hold `#`, `?` and `%`, which mean something else in a URL. */
export function urlOf(path: string, base: string): string {
  return /^(https?|file|data|blob):/i.test(path)
    ? path
    : new URL(path.replace(/[%#?]/g, encodeURIComponent), base).href;
}

/** `range` is a wish, as HTTP writes it. A host may answer with the whole file. */
export async function readUrl(url: string, signal: AbortSignal, range?: string): Promise<Uint8Array<ArrayBuffer>> {
  if (url.startsWith("file:") && typeof process !== "undefined") {
    return new Uint8Array(await process.getBuiltinModule("node:fs/promises").readFile(new URL(url), { signal }));
  }
  const response = await fetch(url, { signal, ...(range && { headers: { range } }) });
  if (!response.ok) throw new Error(`the server answered ${response.status}`, { cause: response.status });
  return new Uint8Array(await response.arrayBuffer());
}

/** Whether `readUrl` failed for want of a connection, or on a host that is busy, and may work later. */
export const mayPass = (error: unknown): boolean =>
  error instanceof TypeError || /^(408|429|5\d\d)$/.test(`${(error as Error | undefined)?.cause}`);

/** Whether images can be decoded here. Headless, their sizes come from the manifest. */
export const canDecode = (): boolean => typeof createImageBitmap === "function";

export async function decodeImage(bytes: Uint8Array<ArrayBuffer>, fontPage: boolean): Promise<ImageBitmap> {
  const options: ImageBitmapOptions = fontPage
    ? { premultiplyAlpha: "none", colorSpaceConversion: "none" }
    : { premultiplyAlpha: "premultiply" };
  return await createImageBitmap(new Blob([bytes]), options);
}
