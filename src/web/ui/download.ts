/** Hands the player a file. */
export function download(name: string, contents: BlobPart, type: string): void {
  const link = document.createElement('a');
  link.download = name;
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.click();
  // Some browsers fetch the address only after asking where to save.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
