import "@fontsource-variable/atkinson-hyperlegible-mono/wght.css";
import "@fontsource-variable/atkinson-hyperlegible-next/wght.css";
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { render } from "preact";
import { App } from "./shell/app.tsx";
import { fetchCatalog } from "./shell/fetch-catalog.ts";
import { LoadFailure } from "./shell/load-failure.tsx";
import { createSite } from "./shell/site.ts";

const page = await fetchCatalog().then(
  (catalog) => <App site={createSite(catalog)} />,
  (error: unknown) => (
    <main class="page">
      <h1>Towers</h1>
      <LoadFailure what="the exercises" error={error} />
    </main>
  ),
);
const root = document.getElementById("app") ?? document.body;
root.replaceChildren();
render(page, root);
