import { expose } from 'comlink'
import { lazy } from '../../assets'
import { loadEmbedder } from '../../search'
import { carryProblems } from './problems'
import { servedAssets } from './served-assets'

const embedder = lazy(() => loadEmbedder(servedAssets))
const service = {
  load: async (): Promise<boolean> => Boolean(await embedder()),
  embed: async (texts: string[]): Promise<Float32Array[]> => (await embedder())?.embed(texts) ?? [],
}

export type EmbedderService = typeof service

carryProblems()
expose(service)
