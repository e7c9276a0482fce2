import type { ReactElement } from 'react';
import type { Page } from '../formats/fragment';
import { deferred, useIsFetched, type Deferred } from './components/deferred';
import { TopBar } from './components/TopBar';
import { Explore } from './explore/Explore';
import { UpdateOffer } from './offline';
import { usePages } from './pages';

/** A page's workers are started first, by a small module, and load while the page is being fetched. */
const FETCHED_PAGES: Readonly<Record<Exclude<Page, 'explore'>, Deferred<object>>> = {
  compare: deferred(async () => {
    await import('./compare/workers');
    return (await import('./compare/Compare')).Compare;
  }),
  handshake: deferred(async () => {
    (await import('./handshake/worker')).startWorker();
    return (await import('./handshake/HandshakePage')).HandshakePage;
  }),
  edit: deferred(async () => (await import('./edit/Edit')).Edit),
  learn: deferred(async () => (await import('./learn/Learn')).Learn),
  papers: deferred(async () => (await import('./papers/Papers')).Papers),
  embed: deferred(async () => (await import('./learn/Embed')).Embed),
};

const firstPage = usePages.getState().page;
if (firstPage !== 'explore') void FETCHED_PAGES[firstPage].fetch();

function FetchedPage({ Shown }: { Shown: Deferred<object> }): ReactElement {
  return useIsFetched(Shown) ? <Shown /> : <TopBar />;
}

export function App(): ReactElement {
  const page = usePages((state) => state.page);
  return (
    <div className="page">
      {page === 'explore' ? <Explore /> : <FetchedPage Shown={FETCHED_PAGES[page]} />}
      <UpdateOffer />
    </div>
  );
}
