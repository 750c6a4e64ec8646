import { Exit, errno, fill, type GuestMemory, type HostFunctions } from "../wasi.ts";

/** 2024-01-01, in milliseconds. */
const fixedDate = 1_704_067_200_000n;
const realTimeClock = 0;
const timeoutOffset = 24;
const eventBytes = 32;

/** All that a program can ask of the world: its input, a made-up clock and fixed randomness. It has no files. */
export function systemCalls(memory: GuestMemory, stdin: string): HostFunctions {
  let input = new TextEncoder().encode(stdin);
  let milliseconds = 0n;
  let seed = 1;
  const none = (countAt: number, bytesAt: number): number => {
    memory.setWord(countAt, 0);
    memory.setWord(bytesAt, 0);
    return errno.none;
  };
  return {
    args_sizes_get: none,
    environ_sizes_get: none,
    fd_prestat_get: () => errno.badFile,
    fd_seek: () => errno.notSeekable,
    fd_close: () => errno.none,
    fd_read: (descriptor: number, vectors: number, count: number, result: number) => {
      if (descriptor !== 0 || count > 2) return errno.badFile;
      return memory.transfer(vectors, count, result, (buffer) => {
        const taken = fill(buffer, input);
        input = input.subarray(taken);
        return taken;
      });
    },
    // Each reading moves the clock on, so that a loop which waits for it ends.
    clock_time_get: (clock: number, _precision: bigint, result: number) => {
      milliseconds += 1n;
      const now = milliseconds + (clock === realTimeClock ? fixedDate : 0n);
      memory.view.setBigUint64(result, now * 1_000_000n, true);
      return errno.none;
    },
    // A sleep is over at once.
    poll_oneoff: (subscriptions: number, events: number, _count: number, result: number) => {
      milliseconds += memory.view.getBigUint64(subscriptions + timeoutOffset, true) / 1_000_000n;
      memory.bytes(events, eventBytes).fill(0);
      memory.setWord(result, 1);
      return errno.none;
    },
    random_get: (address: number, length: number) => {
      const bytes = memory.bytes(address, Math.min(length, 256));
      for (const index of bytes.keys()) {
        seed = Math.imul(seed, 1664525) + 1013904223;
        bytes[index] = seed >>> 24;
      }
      return errno.none;
    },
    proc_exit: (status: number) => {
      throw new Exit(status);
    },
  };
}
