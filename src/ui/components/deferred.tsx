import { lazy, type ComponentType, type ReactElement } from 'react';

function Unavailable(): ReactElement {
  return <p className="empty">This part could not be fetched. Reload the page to try again.</p>;
}

/** A component that is fetched when it is first shown. */
export function deferred<Props>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({
    default: await load().catch(() => Unavailable),
  })) as ComponentType<Props>;
}
