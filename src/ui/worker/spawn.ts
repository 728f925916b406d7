// The entry imports this, so that the engine boots while the sidebar loads. It must import nothing large.
import { crashOf } from './crash'

let current: { worker: Worker; crashed: Promise<void> } | undefined

export function ensureEngineWorker(): NonNullable<typeof current> {
  if (current) return current
  const worker = new Worker(new URL('./engine.worker.ts', import.meta.url), { type: 'module' })
  return (current = { worker, crashed: crashOf(worker) })
}

export function endEngineWorker(): void {
  current?.worker.terminate()
  current = undefined
}
