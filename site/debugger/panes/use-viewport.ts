import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";

/** In pixels. `rem` follows the text-size setting. */
export interface Viewport {
  left: number;
  top: number;
  width: number;
  height: number;
  rem: number;
}

/** The part of a scrolling element that is on screen, and a function that scrolls it and tells at once. */
export function useViewport(
  scroller: RefObject<HTMLElement | null>,
): [Viewport, (place: { left?: number; top?: number }) => void] {
  const [viewport, setViewport] = useState<Viewport>({ left: 0, top: 0, width: 0, height: 0, rem: 16 });
  function measure(): void {
    if (!scroller.current) return;
    const { scrollLeft: left, scrollTop: top, clientWidth: width, clientHeight: height } = scroller.current;
    const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
    setViewport({ left, top, width, height, rem });
  }
  useLayoutEffect(() => {
    const element = scroller.current;
    if (!element) return;
    // A frame later, since drawing may add a scroll bar, which would resize it within the observer's own turn.
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    observer.observe(element);
    element.addEventListener("scroll", measure);
    measure();
    return () => observer.disconnect();
  }, []);
  return [
    viewport,
    (place) => {
      scroller.current?.scrollTo(place);
      measure();
    },
  ];
}
