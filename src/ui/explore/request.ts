// What the form asks for. A run is shown only while it answers that, and the address holds it too.
import { loadedRoutine } from '../../catalog/families';
import { MAX_VALUE_LENGTH } from '../../formats/digits';
import { writeLink, type ExploreLink } from '../../formats/link';
import { readFields } from '../../lab/inputs';
import type { AnyShown, ExploreState } from './store';

export interface Request extends Omit<ExploreLink, 'at' | 'view'> {
  /** The link that the report of this request's run will hold. */
  readonly link: string;
}

type Form = Pick<ExploreState, 'routine' | 'code' | 'drafts' | 'littleEndian'>;

function readRequest({ routine, code, drafts, littleEndian }: Form): Request {
  const fields = readFields(loadedRoutine(routine), { inputs: drafts, littleEndian });
  const texts = fields.flatMap(({ name, reading, problem }): [string, string][] => {
    if (reading) return [[name, reading.text]];
    // Cut an overlong text to one character past the limit. It then gives the same error, and still
    // fits in a link.
    return problem && name in drafts ? [[name, drafts[name].slice(0, MAX_VALUE_LENGTH + 1)]] : [];
  });
  const order = littleEndian ? 'little-endian' : 'big-endian';
  const unfinished = fields.some(({ problem }) => problem) ? order : undefined;
  const request = { routine, code, inputs: Object.fromEntries(texts), unfinished } as const;
  return { ...request, link: writeLink({ ...request, at: 0, view: 'summary' }) };
}

/** Reading a point takes milliseconds, and playback asks on every frame. */
let last: { readonly form: Form; readonly request: Request } | undefined;

export function requestOf(form: Form): Request | undefined {
  if (!form.routine) return undefined;
  const parts = ['routine', 'code', 'drafts', 'littleEndian'] as const;
  if (!last || parts.some((part) => last?.form[part] !== form[part])) {
    last = { form, request: readRequest(form) };
  }
  return last.request;
}

export function currentRun(state: ExploreState): AnyShown | undefined {
  const link = requestOf(state)?.link;
  return [state.shown, state.circuit].find((shown) => shown?.report.link === link);
}

export function isOnCircuit({ routine }: ExploreState): boolean {
  return routine !== '' && loadedRoutine(routine).circuit !== undefined;
}
