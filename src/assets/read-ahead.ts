import type { Assets } from './assets'

/** Starts reading these files now. Each is handed over once and then let go, and one that failed is read again. */
export function readAhead(assets: Assets, names: string[]): Assets {
  const early = new Map(names.map((name) => [name, assets.read(name).catch(() => undefined)]))
  return {
    async read(name) {
      const reading = early.get(name)
      early.delete(name)
      return (await reading) ?? assets.read(name)
    },
  }
}
