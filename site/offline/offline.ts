import { signal } from "@preact/signals";
import { fetchedAssets } from "../../harness/hosts/browser/assets.ts";
import { type LanguageId, languages } from "../../harness/languages/registry.ts";
import { parserFiles } from "../../harness/syntax/files.ts";

async function keepScripts(engine: string): Promise<void> {
  await navigator.serviceWorker.register("service-worker.js");
  const { active } = await navigator.serviceWorker.ready;
  const { port1, port2 } = new MessageChannel();
  active?.postMessage(engine, [port2]);
  const kept = await new Promise<boolean>((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
  if (!kept) throw new Error("The scripts could not be kept.");
}

/** Only a diagnosis reads these, and the first one may come when the network is gone. */
async function keepParser(language: LanguageId): Promise<void> {
  const assets = fetchedAssets(new URL("engines/", location.href), () => {});
  await Promise.all(Object.values(parserFiles(language)).map(assets.read));
}

/** Keeps the site in the browser, for each language that has been used. */
export class Offline {
  readonly ready = signal<LanguageId[]>([]);
  private readonly asked = new Set<LanguageId>();

  /** To be called once the language's engine has loaded. */
  async keep(language: LanguageId): Promise<void> {
    if (this.asked.has(language)) return;
    this.asked.add(language);
    try {
      await keepScripts(languages[language].engine);
      await keepParser(language);
      this.ready.value = [...this.ready.value, language];
    } catch {
      // Plain HTTP, private windows and some frames allow no service worker. The site then needs the network.
      // A connection that dropped may be back by the next run.
      this.asked.delete(language);
    }
  }
}
