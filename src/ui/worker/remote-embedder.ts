import { wrap } from 'comlink'
import type { Embedder } from '../../search'
import { crashOf } from './crash'
import type { EmbedderService } from './embedder.worker'

/** Loading the model blocks a thread, so it gets its own, and the engine answers meanwhile. */
export async function startEmbedder(): Promise<Embedder | undefined> {
  const worker = new Worker(new URL('./embedder.worker.ts', import.meta.url), { type: 'module' })
  const crashed = crashOf(worker)
  const service = wrap<EmbedderService>(worker)
  const isLoaded = await Promise.race([service.load().catch(() => false), crashed])
  if (!isLoaded) {
    worker.terminate()
    console.warn('Nodewright has no embedding model, and will match words alone until it reads the install again.')
    return undefined
  }
  // A later crash would leave a turn waiting. As the engine's own, it is reported, and both start again.
  void crashed.then(() => reportError(new Error('The embedder has crashed.')))
  return { embed: (texts) => service.embed(texts) }
}
