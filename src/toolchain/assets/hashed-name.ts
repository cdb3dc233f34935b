import { createHash } from "node:crypto";

export const HASHED_NAME = /^[a-z\d-]+\.[\da-f]{10}\.[a-z\d]+$/;

/** A file name that changes with the contents, in plain letters, which every host and zip tool keeps as they are. */
export function hashedName(key: string, contents: string | Uint8Array, extension: string): string {
  const letters = key.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
  const slug =
    letters
      .match(/[a-z\d]+/g)
      ?.join("-")
      .slice(0, 60) ?? "file";
  return `${slug}.${createHash("sha256").update(contents).digest("hex").slice(0, 10)}${extension.toLowerCase()}`;
}
