import { randomUUID } from "node:crypto";
import { closeSync, openSync, readSync, unlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { StudentResult, StudentStore } from "../../classroom/student.ts";

/** Keeps results in a temporary file, so that memory stays flat as the class grows. */
export class DiskStore implements StudentStore {
  private readonly places = new Map<string, { offset: number; length: number }>();
  private readonly descriptor: number;
  private size = 0;

  constructor() {
    const path = join(tmpdir(), `towers-${randomUUID()}`);
    this.descriptor = openSync(path, "ax+", 0o600);
    // With no name, the file goes when the process does, however that ends.
    unlinkSync(path);
  }

  keys(): Iterable<string> {
    return this.places.keys();
  }

  get(id: string): StudentResult | undefined {
    const place = this.places.get(id);
    if (!place) return undefined;
    const bytes = Buffer.allocUnsafe(place.length);
    readSync(this.descriptor, bytes, 0, place.length, place.offset);
    return JSON.parse(bytes.toString());
  }

  set(id: string, student: StudentResult): void {
    const bytes = Buffer.from(JSON.stringify(student));
    writeFileSync(this.descriptor, bytes);
    this.places.set(id, { offset: this.size, length: bytes.length });
    this.size += bytes.length;
  }

  close(): void {
    closeSync(this.descriptor);
  }
}
