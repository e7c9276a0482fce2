import { Suspense, type ComponentType, type ReactElement } from 'react';
import type { Page } from '../formats/fragment';
import { deferred } from './components/deferred';
import { TopBar } from './components/TopBar';
import { Explore } from './explore/Explore';
import { UpdateOffer } from './offline';
import { usePages } from './pages';

const COMPONENTS: Readonly<Record<Page, ComponentType>> = {
  explore: Explore,
  compare: deferred(async () => (await import('./compare/Compare')).Compare),
  edit: deferred(async () => (await import('./edit/Edit')).Edit),
  learn: deferred(async () => (await import('./learn/Learn')).Learn),
  handshake: deferred(async () => (await import('./handshake/HandshakePage')).HandshakePage),
  embed: deferred(async () => (await import('./learn/Embed')).Embed),
};

export function App(): ReactElement {
  const Shown = COMPONENTS[usePages((state) => state.page)];
  return (
    <div className="page">
      <Suspense fallback={<TopBar />}>
        <Shown />
      </Suspense>
      <UpdateOffer />
    </div>
  );
}
