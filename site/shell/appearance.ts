import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Preferences } from "../storage/formats.ts";

/** Keeps the page's theme and text size as preferred. Returns whether the page is dark. */
export function applyAppearance(preferences: ReadonlySignal<Preferences>): ReadonlySignal<boolean> {
  const query = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(query.matches);
  query.addEventListener("change", ({ matches }) => {
    systemIsDark.value = matches;
  });
  const dark = computed(() => {
    const { theme } = preferences.value;
    return theme === "system" ? systemIsDark.value : theme === "dark";
  });
  effect(() => {
    document.documentElement.dataset.theme = dark.value ? "dark" : "light";
    document.documentElement.style.fontSize = `${preferences.value.textSize}%`;
  });
  return dark;
}
