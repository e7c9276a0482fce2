import type { RunRequest } from '../lab/report';
import { download } from './components/download';
import { adopt, ask } from './lab-client';

/** `origin` says where the inputs came from. */
export async function downloadProfile(request: RunRequest, origin: string): Promise<void> {
  await adopt(request.id, request.code);
  download('carrylab.speedscope.json', await ask((lab) => lab.speedscope(request, origin)));
}
