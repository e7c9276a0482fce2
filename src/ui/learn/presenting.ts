import { create } from 'zustand';

export const usePresenting = create<{ readonly presenting: boolean }>(() => ({
  presenting: false,
}));

function show(presenting: boolean): void {
  document.documentElement.toggleAttribute('data-presenting', presenting);
  usePresenting.setState({ presenting });
  // The pictures measure the root's font size only when the window is resized.
  dispatchEvent(new Event('resize'));
}

/** Where a browser has no full screen, as on an iPhone, the layout changes all the same. */
export function present(presenting: boolean): void {
  show(presenting);
  if (presenting && document.fullscreenEnabled)
    document.documentElement.requestFullscreen().catch(() => undefined);
  if (!presenting && document.fullscreenElement) void document.exitFullscreen();
}

document.addEventListener('fullscreenchange', () => {
  if (!document.fullscreenElement) show(false);
});
