// Keeps the address bar and the page in step, in both directions.
import { findRoutine } from '../../catalog';
import { InputError } from '../../formats/input-error';
import { readLink, writeLink, type ExploreLink } from '../../formats/link';
import { readInputs } from '../../lab/inputs';
import { runForm } from './running';
import { FIRST_ROUTINE, useExplore } from './store';

const HOME: ExploreLink = { routine: FIRST_ROUTINE, inputs: {}, at: 0, view: 'summary' };

/** Set while the page is catching up with the address, which must not be rewritten meanwhile. */
let opening: ExploreLink | undefined;

function complete(link: ExploreLink): ExploreLink {
  const routine = findRoutine(link.routine);
  return { ...link, routine: routine.id, inputs: readInputs(routine, link).texts };
}

function linkInAddress(): { link: ExploreLink; notice?: string } {
  try {
    return { link: complete(readLink(location.hash) ?? HOME) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const notice = `This link cannot be opened: ${error.message}. Here is the first example instead.`;
    return { link: complete(HOME), notice };
  }
}

async function openAddress(): Promise<void> {
  const { link, notice } = linkInAddress();
  opening = link;
  useExplore.setState({ routine: link.routine, drafts: link.inputs, view: link.view, notice });
  await runForm();
  if (opening !== link) return;
  opening = undefined;
  history.replaceState(null, '', currentLink());
}

function currentLink(): string {
  const { report, view } = useExplore.getState();
  return report
    ? writeLink({ routine: report.id, inputs: report.inputs, at: 0, view })
    : location.hash;
}

export function followAddress(): void {
  addEventListener('hashchange', () => void openAddress());
  useExplore.subscribe(() => {
    if (!opening && currentLink() !== location.hash) history.pushState(null, '', currentLink());
  });
  void openAddress();
}
