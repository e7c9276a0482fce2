import { useEffect, useState } from 'react';
import { loadStage, type Stage, type StageName } from './stages/stage';

export interface Scene {
  readonly stage: Stage;
  readonly setup: unknown;
  /** As they were when the scene was set, so that the text holds still while the reader explores. */
  readonly facts: unknown;
}

export interface SceneRequest {
  readonly stage: StageName;
  /** Either a setup, or the link that says what it is. */
  readonly setup?: unknown;
  readonly link?: string;
}

/** The stages share workers and stores, so scenes are set one at a time. */
let latest: Promise<unknown> = Promise.resolve();

async function set(request: SceneRequest, onLoaded: (stage: Stage) => void): Promise<Scene> {
  const stage = await loadStage(request.stage);
  onLoaded(stage);
  const setup = request.link === undefined ? request.setup : stage.setupFrom?.(request.link);
  await stage.enter(setup);
  return { stage, setup, facts: stage.facts() };
}

interface SceneState {
  /** Known a while before the scene, and able to show the progress of a run. */
  readonly stage?: Stage;
  readonly scene?: Scene;
  readonly problem?: string;
}

/** Sets the scene, and again whenever `take` changes. */
export function useScene(request: SceneRequest, take = 0): SceneState {
  const [state, setState] = useState<SceneState & { request?: SceneRequest }>({});
  useEffect(() => {
    let wanted = true;
    const show = (news: SceneState): void => {
      if (wanted)
        setState((before) => ({
          scene: before.request === request ? before.scene : undefined,
          ...news,
          request,
        }));
    };
    latest = latest.then(async () => {
      try {
        const scene = wanted && (await set(request, (stage) => show({ stage })));
        if (scene) show({ stage: scene.stage, scene });
      } catch (error) {
        show({ scene: undefined, problem: (error as Error).message });
      }
    });
    return () => void (wanted = false);
  }, [request, take]);
  return state.request === request ? state : {};
}
