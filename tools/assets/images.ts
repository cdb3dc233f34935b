import type sharpType from "sharp";
import { InkgateError, messageOf } from "../../src/kernel/index.ts";

export type Sharp = typeof sharpType;

export async function loadSharp(): Promise<Sharp> {
  try {
    return (await import("sharp")).default;
  } catch (cause) {
    throw new InkgateError(
      "Pictures cannot be read without sharp.",
      "Install the packages again, with the optional ones.",
      { cause },
    );
  }
}

/** Does some work on an image file, and names the file if that fails. */
export async function withImage<Result>(path: string, work: (sharp: Sharp) => Promise<Result>): Promise<Result> {
  const sharp = await loadSharp();
  return await work(sharp).catch((cause: unknown) => {
    throw new InkgateError(`${path} could not be decoded: ${messageOf(cause)}`, "Export it again.", { cause });
  });
}
