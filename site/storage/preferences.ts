import { computed, type ReadonlySignal } from "@preact/signals";
import { type Preferences, parseStored, preferencesSchema } from "./formats.ts";
import type { Store } from "./store.ts";

const key = "preferences";

const defaults: Preferences = {
  version: 1,
  theme: "system",
  textSize: 100,
  screenReader: false,
  statementShown: true,
  language: null,
};

export interface SavedPreferences {
  current: ReadonlySignal<Preferences>;
  change(changes: Partial<Preferences>): void;
}

export function savedPreferences(store: Store): SavedPreferences {
  // Going by the text spares the readers an update whenever something else is stored.
  const text = computed(() => store.read(key));
  const current = computed(() => parseStored(preferencesSchema, text.value) ?? defaults);
  return {
    current,
    change: (changes) => store.write(key, JSON.stringify({ ...current.peek(), ...changes })),
  };
}
