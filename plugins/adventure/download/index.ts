/** Hands the player an exported save as a download of the browser. */
export function downloadSave(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Some browsers start the download only later.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
