import assembled from 'assembled:handshake';
import { expose } from 'comlink';
import { handshake, type Handshake, type HandshakeRequest } from '../src/lab/handshake';
import type { Library } from '../src/lab/library';
import { loadProcessor } from '../src/targets';
import { libraryAt } from './library';
import { webCryptoFor } from './web-crypto';

export class HandshakeWorker {
  private readonly library: Library;

  constructor(assemblyUrl: string) {
    this.library = libraryAt(assemblyUrl, assembled);
  }

  async run(request: HandshakeRequest): Promise<Handshake> {
    const outsider = request.withBrowser ? await webCryptoFor(request.routine) : undefined;
    return handshake(this.library, request, outsider);
  }
}

// A chip will want it, and the page is still loading. If this fails, the handshake says so.
loadProcessor().catch(() => undefined);

expose(HandshakeWorker);
