import { type ReadonlySignal, signal } from "@preact/signals";

/** `#/exercise/hanoi` is the page `exercise` with the id `hanoi`. The home page's name is empty. */
export interface Route {
  page: string;
  id: string;
}

function decoded(segment: string): string {
  try {
    return decodeURIComponent(segment);
  } catch {
    return segment;
  }
}

export function routeOf(hash: string): Route {
  const [page = "", id = ""] = hash.replace(/^#\/?/, "").split("/").map(decoded);
  return { page, id };
}

export function hrefOf(page = "", id?: string): string {
  return id === undefined ? `#/${page}` : `#/${page}/${encodeURIComponent(id)}`;
}

export function watchRoute(): ReadonlySignal<Route> {
  const route = signal(routeOf(location.hash));
  addEventListener("hashchange", () => {
    route.value = routeOf(location.hash);
  });
  return route;
}
