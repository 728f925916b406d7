import type { ManagerFacts } from '../source'
import type { ListedPack } from './directory'
import { isNamed, repositoryKey } from './pack-names'

/** The bundled packs, brought up to date with what a running Manager knows: new packs, new classes and registry ids. */
export function withRunningManager(bundled: ListedPack[], { mappings, installed }: ManagerFacts): ListedPack[] {
  const packs = new Map(bundled.map((pack) => [repositoryKey(pack.repository), pack]))
  const claimants = claimantsOf(bundled)
  for (const [key, [classes, metadata]] of Object.entries(mappings)) {
    if (CORE.test(key)) continue
    const isAddress = key.includes('/')
    const rivals = classes.flatMap((type) => claimants.get(type) ?? [])
    const known = isAddress
      ? (packs.get(repositoryKey(key)) ??
        rivals.find(({ repository }) => repositoryKey(key).startsWith(`${repositoryKey(repository)}/`)))
      : rivals.find((pack) => isNamed(pack, key) || pack.title === metadata.title_aux)
    const pack = known ?? newPack(key, metadata)
    packs.set(repositoryKey(pack.repository), {
      ...pack,
      id: isAddress ? pack.id : key,
      classes: [...new Set([...pack.classes, ...classes])],
      preempts: Array.isArray(metadata.preemptions) ? metadata.preemptions.map(String) : pack.preempts,
      pattern: textOf(metadata.nodename_pattern) ?? pack.pattern,
    })
  }
  for (const { cnr_id: id, aux_id: repository } of Object.values(installed)) {
    const pack = packs.get(repositoryKey(repository ?? ''))
    if (pack && id) packs.set(repositoryKey(pack.repository), { ...pack, id })
  }
  return [...packs.values()]
}

/** Manager lists the core's own classes as if they were a pack's. */
const CORE = /\/(comfyanonymous|Comfy-Org)\/ComfyUI$/i

export function claimantsOf(packs: ListedPack[]): Map<string, ListedPack[]> {
  const claimants = new Map<string, ListedPack[]>()
  for (const pack of packs) {
    for (const type of pack.classes) claimants.set(type, claimants.get(type)?.concat(pack) ?? [pack])
  }
  return claimants
}

function newPack(key: string, metadata: Record<string, unknown>): ListedPack {
  const [owner, name] = key.includes('/')
    ? key
        .replace(/\.git$/, '')
        .split('/')
        .slice(3)
    : []
  const id = name ?? key
  return {
    id,
    title: textOf(metadata.title_aux) ?? id,
    author: textOf(metadata.author) ?? owner ?? '',
    repository: name ? key : `https://registry.comfy.org/nodes/${encodeURIComponent(key)}`,
    classes: [],
  }
}

function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value ? value : undefined
}
