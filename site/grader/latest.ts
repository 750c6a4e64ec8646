/** Tasks of one kind, of which only the latest may show its result. */
export class Latest {
  private controller: AbortController | undefined;
  private serial = 0;

  /** Aborts the task before this one. `serial` tells them apart, as a key in a view. */
  begin(): { signal: AbortSignal; serial: number } {
    this.abort();
    this.controller = new AbortController();
    return { signal: this.controller.signal, serial: ++this.serial };
  }

  abort(): void {
    this.controller?.abort();
  }
}
