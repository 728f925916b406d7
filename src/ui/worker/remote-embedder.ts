import { wrap } from 'comlink'
import type { Embedder } from '../../search'
import { crashOf } from './crash'
import type { EmbedderService } from './embedder.worker'

/** Loading the model blocks a thread, so it gets its own, and the engine answers meanwhile. */
export async function startEmbedder(): Promise<Embedder | undefined> {
  const worker = new Worker(new URL('./embedder.worker.ts', import.meta.url), { type: 'module' })
  const crashed = crashOf(worker)
  const service = wrap<EmbedderService>(worker)
  let isLoaded = false
  try {
    isLoaded = (await Promise.race([service.load(), crashed])) === true
    return isLoaded ? { embed: (texts) => service.embed(texts) } : undefined
  } finally {
    if (!isLoaded) worker.terminate()
  }
}
