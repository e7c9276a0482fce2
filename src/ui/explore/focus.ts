// A control that kept the focus after its use would take the next Space or arrow for itself.

/** So soon after a letter, Space is part of the option's name that is being typed. */
const TYPE_AHEAD_MS = 1000;

function releaseButton({ target, detail: clicks }: MouseEvent): void {
  if (clicks === 0 || !(target instanceof Element)) return;
  target.closest<HTMLElement>('button, [type=checkbox]')?.blur();
  // Choosing a routine has just given the focus back to the picker's button.
  if (target.closest('[role=option]')) document.querySelector<HTMLElement>(':focus')?.blur();
}

export function releaseFocusAfterUse(signal: AbortSignal): void {
  // On a closed select, each arrow or letter key fires a change. The user is still choosing then,
  // so the select must keep the focus.
  let isBrowsing = false;
  let typedAt = -Infinity;
  function noteKey({ target, key, timeStamp }: KeyboardEvent): void {
    const opensList = key === ' ' && timeStamp - typedAt > TYPE_AHEAD_MS;
    isBrowsing =
      target instanceof HTMLSelectElement && !opensList && !['Enter', 'Tab'].includes(key);
    if (isBrowsing && key.length === 1) typedAt = timeStamp;
  }
  function releaseList({ target }: Event): void {
    if (target instanceof HTMLSelectElement && !isBrowsing) target.blur();
  }
  addEventListener('click', releaseButton, { signal });
  addEventListener('keydown', noteKey, { signal });
  addEventListener('pointerdown', () => (isBrowsing = false), { signal });
  addEventListener('change', releaseList, { signal });
}
