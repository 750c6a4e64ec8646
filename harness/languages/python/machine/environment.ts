import type { GuestMemory } from "./guest-memory.ts";
import { libraryPath } from "./layout.ts";

/** Read once, when the build starts the interpreter. */
const variables = [
  "PYTHONHOME=/",
  `PYTHONPATH=${libraryPath}`,
  "PYTHONHASHSEED=0",
  "PYTHONUTF8=1",
  "PYTHONDONTWRITEBYTECODE=1",
  "PYTHONNOUSERSITE=1",
];
const startOfTime = Date.UTC(2025, 0, 1);
const dayMs = 86_400_000;

/** Variables, a clock and random bytes that are the same in every run. */
export function environmentCalls(memory: GuestMemory, charge: (byteCount: number) => void) {
  let now = startOfTime;
  let randomState = 1;
  // Each reading moves the clock on, so that no measured time is zero and a busy wait ends.
  const readClock = (): number => now++;

  function splitTime(seconds: bigint, result: number): number {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const dayOfYear = Math.floor((date.getTime() - Date.UTC(year, 0, 1)) / dayMs);
    const clock = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const calendar = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay(), dayOfYear];
    for (const [index, field] of [...clock, ...calendar, 0, 0].entries()) {
      memory.setWord(result + 4 * index, field);
    }
    return 0;
  }

  function joinTime(fields: number): bigint {
    const field = (index: number): number => memory.view.getInt32(fields + 4 * index, true);
    const time = Date.UTC(field(5) + 1900, field(4), field(3), field(2), field(1), field(0));
    const seconds = Number.isNaN(time) ? -1n : BigInt(time / 1000);
    splitTime(seconds, fields);
    return seconds;
  }

  return {
    environ_sizes_get(count: number, size: number): number {
      memory.setWord(count, variables.length);
      memory.setWord(size, variables.join("\0").length + 1);
      return 0;
    },
    environ_get(pointers: number, texts: number): number {
      let address = texts;
      for (const [index, variable] of variables.entries()) {
        memory.setWord(pointers + 4 * index, address);
        memory.bytes.set(new TextEncoder().encode(`${variable}\0`), address);
        address += variable.length + 1;
      }
      return 0;
    },
    clock_time_get(_clock: number, _precision: bigint, result: number): number {
      memory.view.setBigInt64(result, BigInt(readClock()) * 1_000_000n, true);
      return 0;
    },
    emscripten_date_now: readClock,
    emscripten_get_now: readClock,
    _tzset_js(_offset: number, _daylight: number, name: number, summerName: number): void {
      for (const address of [name, summerName]) memory.bytes.set(new TextEncoder().encode("UTC\0"), address);
    },
    _gmtime_js: splitTime,
    _localtime_js: splitTime,
    _mktime_js: joinTime,
    _timegm_js: joinTime,
    random_get(start: number, length: number): number {
      const bytes = memory.bytes.subarray(start, start + length);
      charge(bytes.length);
      for (let index = 0; index < bytes.length; index++) {
        randomState = (Math.imul(randomState, 1_664_525) + 1_013_904_223) | 0;
        bytes[index] = randomState >>> 24;
      }
      return 0;
    },
  };
}
