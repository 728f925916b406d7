import { defineStore } from 'pinia'
import { ref } from 'vue'
import { onHostEvent, refreshDefinitions, serverAddress } from '../../canvas'
import { createServer } from '../../server'
import { callEngine, type EngineCall } from '../worker/client'

/** The engine, kept in step with the install. */
export const useEngine = defineStore('engine', () => {
  const server = createServer(serverAddress())
  /** Counts the times that the install was read again. */
  const revision = ref(0)
  let stamp: string | undefined
  let checking: Promise<void> | undefined
  let reading: Promise<void> | undefined

  /** Waits for any refresh under way, so that no answer is about the install as it was. */
  async function call<Result>(action: EngineCall<Result>): Promise<Result> {
    await checking
    await reading
    return callEngine(action)
  }

  /** A failure is left for the next turn to meet and report. */
  function readInstall(): Promise<void> {
    return (reading ??= callEngine((engine) => engine.refresh())
      .catch(() => undefined)
      .finally(() => {
        reading = undefined
        revision.value++
      }))
  }

  /** Has both the host and the engine read the install again, as after an upload, a download or a restart. */
  async function refresh(): Promise<void> {
    stamp = undefined
    // The host's refresh calls our hook, and so `readInstall`, on the frontends that have the hook.
    const before = revision.value
    await refreshDefinitions().catch(() => undefined)
    if (revision.value === before) await readInstall()
    stamp = await server.stamp().catch(() => undefined)
  }

  /** Notices files that were added or removed by hand. */
  function checkForChanges(): Promise<void> {
    return (checking ??= server
      .stamp()
      .then(async (now) => {
        if (stamp !== undefined && now !== stamp) await refresh()
        stamp = now
      })
      .catch(() => undefined)
      .finally(() => (checking = undefined)))
  }

  /** Loads the index and the embedder while the first message is still being typed. */
  function warmUp(): void {
    callEngine((engine) => engine.warmUp()).catch(() => undefined)
  }

  onHostEvent('reconnected', () => void refresh())

  return { server, revision, call, readInstall, refresh, checkForChanges, warmUp }
})
