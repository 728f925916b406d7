import type { Assets } from '../../assets'

/** Found from the worker's own address, because users rename the pack's folder. */
export const servedAssets: Assets = {
  async read(name) {
    const response = await fetch(new URL(`../data/${name}`, location.href), { cache: 'no-cache' })
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined
  },
}
