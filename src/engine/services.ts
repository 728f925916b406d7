import { lazy, type Assets } from '../assets'
import type { Services } from '../assistant'
import { createInstall, loadDirectory, type InstallSource } from '../catalog'
import { compose, planSchema } from '../compose'
import { createSearch, type Embedder } from '../search'

export interface LiveSource extends InstallSource {
  /** A cheap summary of what can change while ComfyUI runs. The install is read again when it differs. */
  stamp?(): Promise<string>
}

export interface EngineOptions {
  source: LiveSource
  assets: Assets
  /** Resolves to undefined where the model cannot be had. */
  embedder: () => Promise<Embedder | undefined>
  /** Has a search answer from words alone while the embedder loads. By default it waits. */
  hurried?: boolean
}

export interface CurrentServices {
  /** The services for the install as it is now. */
  get(): Promise<Services>
  forget(): void
}

export function trackServices(options: EngineOptions): CurrentServices {
  const embedder = lazy(options.embedder)
  let known: { stamp?: string; services: () => Promise<Services> } | undefined
  /** A stamp takes a request for each model folder, so calls that come together share one. */
  let stamping: Promise<string> | undefined
  return {
    async get() {
      const stamp = await (stamping ??= options.source.stamp?.().finally(() => (stamping = undefined)))
      if (!known || known.stamp !== stamp)
        known = { stamp, services: lazy(() => loadServices({ ...options, embedder })) }
      return known.services()
    },
    forget() {
      known = stamping = undefined
    },
  }
}

async function loadServices({ source, assets, embedder, hurried }: EngineOptions): Promise<Services> {
  const install = createInstall(await source.read(), source)
  const directory = lazy(() => loadDirectory(assets, install))
  const search = createSearch({
    install,
    assets,
    directory,
    embedder,
    served: source.workflows?.bind(source),
    compose: (plan) => Promise.resolve(compose(planSchema.parse(plan), install).prompt),
    hurried,
  })
  return { install, source, assets, directory, search: () => Promise.resolve(search), embedder }
}
