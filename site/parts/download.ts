/** Some browsers read the blob only after the user has answered a prompt. */
const linkLifetimeMs = 60_000;

export function downloadFile(name: string, content: BlobPart[]): void {
  const link = document.createElement("a");
  // With a text type, a browser may add `.txt` to the name.
  link.href = URL.createObjectURL(new Blob(content, { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), linkLifetimeMs);
}
