import { useLayoutEffect, useRef, useState, useSyncExternalStore, type RefObject } from 'react';

function onResize(changed: () => void): () => void {
  addEventListener('resize', changed);
  return () => removeEventListener('resize', changed);
}

function measureZoom(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
}

let zoom: number | undefined;
onResize(() => (zoom = undefined));

/** How many screen pixels a design pixel takes. The theme scales the page with the screen. */
export function useZoom(): number {
  return useSyncExternalStore(onResize, () => (zoom ??= measureZoom()));
}

const NARROW = matchMedia('(width < 900px)');

export function useIsNarrow(): boolean {
  return useSyncExternalStore(onResize, () => NARROW.matches);
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An element's size in design pixels, which suits an SVG's viewBox. Zero until it is laid out. */
export function useSize<Box extends Element>(): [RefObject<Box | null>, Size] {
  const ref = useRef<Box>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  const scale = useZoom();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return [ref, { width: size.width / scale, height: size.height / scale }];
}
