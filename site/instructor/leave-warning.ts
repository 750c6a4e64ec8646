import { useEffect } from "preact/hooks";
import { routeOf } from "../shell/router.ts";
import type { ClassSession } from "./class-session.ts";

const question = "Leave this page? Its grades and overrides have not been downloaded, and are not kept.";

function leavesThePage({ target }: MouseEvent): boolean {
  const address = target instanceof Element ? target.closest("a")?.getAttribute("href") : undefined;
  return address?.startsWith("#/") === true && routeOf(address).page !== "grade";
}

/** The page stores nothing, so a slip of the mouse would cost the run and the overrides typed for it. */
export function useLeaveWarning(session: ClassSession): void {
  useEffect(() => {
    const beforeUnload = (event: Event): void => {
      if (session.holdsUnsavedWork) event.preventDefault();
    };
    const onClick = (event: MouseEvent): void => {
      if (session.holdsUnsavedWork && leavesThePage(event) && !confirm(question)) event.preventDefault();
    };
    addEventListener("beforeunload", beforeUnload);
    addEventListener("click", onClick);
    return () => {
      removeEventListener("beforeunload", beforeUnload);
      removeEventListener("click", onClick);
    };
  }, [session]);
}
