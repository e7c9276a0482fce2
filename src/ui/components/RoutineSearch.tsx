import { useLayoutEffect, useRef, type ComponentProps, type ReactElement } from 'react';

export interface Search {
  readonly search: string;
  readonly onSearch: (search: string) => void;
}

/** It takes the focus, with the caret after whatever has been typed so far. */
export function RoutineSearch({
  search,
  onSearch,
  ...rest
}: Search & ComponentProps<'input'>): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    const box = input.current;
    // For a dialog that is shown only after this, and would focus its first control.
    box?.setAttribute('autofocus', '');
    box?.focus();
    box?.setSelectionRange(box.value.length, box.value.length);
  }, []);
  return (
    <input
      ref={input}
      className="routine-search"
      aria-label="Search"
      placeholder="Search: X25519, P-256, ECDSA, Karatsuba, constant time…"
      value={search}
      spellCheck={false}
      autoCapitalize="off"
      autoComplete="off"
      onChange={({ target }) => onSearch(target.value)}
      {...rest}
    />
  );
}
