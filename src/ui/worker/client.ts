import { wrap, type Remote } from 'comlink'
import { serverAddress } from '../../canvas'
import type { Engine } from '../../engine'
import { Problem } from '../../messages'
import type { Connect } from './engine.worker'
import { carryProblems } from './problems'
import { endEngineWorker, ensureEngineWorker } from './spawn'

export type EngineCall<Result> = (engine: Remote<Engine>) => Promise<Result>

interface Running {
  engine: Promise<Remote<Engine>>
  /** How to fail each call that is still waiting. */
  waiting: Set<(problem: Problem) => void>
}

let running: Running | undefined

/** Calls the engine in its worker, which is started on first use and again after a crash. */
export function callEngine<Result>(call: EngineCall<Result>): Promise<Result> {
  const { engine, waiting } = (running ??= start())
  return new Promise((resolve, reject) => {
    waiting.add(reject)
    void engine
      .then(call)
      .then(resolve, reject)
      .finally(() => waiting.delete(reject))
  })
}

/** Connects ahead of the first call, so that the engine's files arrive while the sidebar is drawn. */
export function startEngine(): void {
  running ??= start()
}

/** Ends the worker, and fails the calls that were waiting on it. */
export function endEngine(problem: Problem): void {
  endEngineWorker()
  running?.waiting.forEach((fail) => fail(problem))
  running = undefined
}

function start(): Running {
  carryProblems()
  const { worker, crashed } = ensureEngineWorker()
  void crashed.then(() => endEngine(new Problem('ui.engine-crashed')))
  const engine = wrap<Connect>(worker)(serverAddress()) as unknown as Running['engine']
  return { engine, waiting: new Set() }
}
