import { VIEWS } from '../../formats/link';
import { seek, step, stepCall, togglePlay } from './cursor';
import { releaseFocusAfterUse } from './focus';
import { runForm, showView } from './running';
import { useExplore } from './store';

const { getState, setState } = useExplore;

interface Shortcut {
  /** Values of KeyboardEvent.key. */
  readonly keys: readonly string[];
  readonly shown: string;
  readonly meaning: string;
  act(event: KeyboardEvent): void;
}

export const SHORTCUTS: readonly Shortcut[] = [
  { keys: [' '], shown: 'Space', meaning: 'Play or pause', act: togglePlay },
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    shown: '← →',
    meaning: 'Step by an instruction or a clock; with Shift, by an EIB or whichever unit is chosen',
    act: ({ key, shiftKey }) =>
      step(shiftKey ? getState().unit : 'instruction', key === 'ArrowRight'),
  },
  ...(
    [
      ['r', 'row', 'stage'],
      ['c', 'column', 'digit of k'],
      ['n', 'call', 'phase'],
    ] as const
  ).map(([key, unit, inCircuit]) => ({
    keys: [key, key.toUpperCase()],
    shown: key.toUpperCase(),
    meaning: `Next ${unit}, or a circuit's ${inCircuit}; with Shift, the previous one`,
    act: ({ shiftKey }: KeyboardEvent) => step(unit, !shiftKey),
  })),
  { keys: ['i', 'I'], shown: 'I', meaning: 'Step into the next call', act: () => stepCall('into') },
  { keys: ['o', 'O'], shown: 'O', meaning: 'Step over a call', act: () => stepCall('over') },
  { keys: ['u', 'U'], shown: 'U', meaning: 'Step out of this call', act: () => stepCall('out') },
  {
    keys: ['Home', 'End'],
    shown: 'Home End',
    meaning: 'Go to the start or the end',
    act: ({ key }) => seek(key === 'Home' ? 0 : Number.MAX_SAFE_INTEGER),
  },
  {
    keys: ['1', '2', '3', '4'],
    shown: '1 2 3 4',
    meaning: 'Summary, Calls or Waves, Inside or Timing',
    act: ({ key }) => showView(VIEWS[Number(key) - 1]),
  },
  {
    keys: ['/'],
    shown: '/',
    meaning: 'Search for another routine',
    // A lesson shares these keys, but has no picker.
    act: () => document.querySelector<HTMLElement>('[aria-keyshortcuts="/"]')?.click(),
  },
  { keys: ['?'], shown: '?', meaning: 'This list', act: () => setState({ helping: true }) },
];

/**
 * Whether the focused control should get this key instead of the page. Text fields get every key,
 * and a button gets Space. The scrubber gets none, as the page's keys move the same cursor.
 */
function belongsToFocus({ target, key }: KeyboardEvent): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('textarea, select, dialog, input:not(.scrubber)')) return true;
  return key === ' ' && target.matches('button:focus-visible');
}

function obey(event: KeyboardEvent): void {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (modified && event.key === 'Enter' && !(event.target instanceof HTMLTextAreaElement))
    void runForm();
  const shortcut = SHORTCUTS.find(({ keys }) => keys.includes(event.key));
  if (!shortcut || modified || belongsToFocus(event)) return;
  event.preventDefault();
  shortcut.act(event);
}

/** Answers how to stop, which also stops what the keys have started. */
export function listenForKeys(): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  addEventListener('keydown', obey, { signal });
  releaseFocusAfterUse(signal);
  return () => {
    listening.abort();
    setState({ playing: false });
  };
}
