import type { Stage } from './stage';

const STAGES = {
  explore: async () => (await import('./explore')).stage,
  compare: async () => (await import('./compare')).stage,
  edit: async () => (await import('./edit')).stage,
  tests: async () => (await import('./tests')).stage,
  leak: async () => (await import('./leak')).stage,
  handshake: async () => (await import('./handshake')).stage,
  curve: async () => (await import('./curve')).stage,
};

export type StageName = keyof typeof STAGES;
type Parts<Name extends StageName> =
  Awaited<ReturnType<(typeof STAGES)[Name]>> extends Stage<infer Setup, infer Facts, infer PaneName>
    ? { setup: Setup; facts: Facts; pane: PaneName }
    : never;
export type SetupOf<Name extends StageName> = Parts<Name>['setup'];
export type FactsOf<Name extends StageName> = Parts<Name>['facts'];
export type PaneOf<Name extends StageName> = Parts<Name>['pane'];

export function loadStage(name: StageName): Promise<Stage> {
  return STAGES[name]() as Promise<Stage>;
}
