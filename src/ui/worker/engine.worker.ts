import { expose, proxy } from 'comlink'
import { readAhead } from '../../assets'
import type { ServerAddress } from '../../canvas'
import { createEngine, FIRST_FILES, type Engine } from '../../engine'
import { createServer } from '../../server'
import { carryProblems } from './problems'
import { startEmbedder } from './remote-embedder'
import { servedAssets } from './served-assets'

export type Connect = typeof connect

function connect(address: ServerAddress): Engine {
  const assets = readAhead(servedAssets, FIRST_FILES)
  return proxy(createEngine({ source: createServer(address), assets, embedder: startEmbedder, hurried: true }))
}

carryProblems()
expose(connect)
