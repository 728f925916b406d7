import { unzipSync } from 'fflate'
import { decodeAsset, readAsset, type Assets } from '../../assets'
import type { Install, ServedWorkflow } from '../../catalog'
import type { Prompt } from '../../graph'
import { message, Problem } from '../../messages'
import type { WorkflowCard } from '../cards'
import { loadCorpus } from '../retrieval/corpus'
import type { Question } from '../retrieval/question'
import { pickBest, popularity, reasonFor, type Ranked } from '../retrieval/ranking'
import { tally } from '../retrieval/tally'
import type { OpenedWorkflow, SearchOptions } from '../search'
import { agreement } from './models'
import type { NodeEntry, NodeSearch } from './nodes'
import { addServed, contentsOf } from './served'
import { stockOf } from './stock'

export interface WorkflowEntry extends Omit<WorkflowCard, 'reason' | 'missing'> {
  /** The model files that it loads. */
  files: string[]
  families: string[]
  /** How often it is opened, where that is published. */
  usage?: number
  /** Variations of one workflow share a group. */
  group?: string
  /** What a technique's workflow is composed from. */
  plan?: unknown
}

interface WorkflowSearch {
  find(question: Question, limit: number, options: SearchOptions): Promise<WorkflowCard[]>
  open(id: string): Promise<OpenedWorkflow>
}

/** Builds a plan on this install. The composer lies in a higher layer, so it is passed in. */
export type Composer = (plan: unknown) => Promise<Prompt>

interface Sources {
  assets: Assets
  install: Install
  nodes: NodeSearch
  served: ServedWorkflow[]
  compose?: Composer
}

/** The bundled workflow files, each under its id. */
export const ARCHIVES = { official: 'workflows/official.zip', examples: 'workflows/examples.zip' }

const WEIGHTS = {
  nodes: 0.3,
  usage: 0.08,
  paid: -0.35,
  ready: 0.08,
  own: 0.08,
  family: 0.2,
  familyInUse: 0.05,
  /** A plan for one family, when the question names none. */
  narrow: -0.05,
}
const TELLING_NODES = 12
/** Some plans turn out to lack a file once they are composed. */
const SPARE_CANDIDATES = 12

export async function loadWorkflowSearch(sources: Sources): Promise<WorkflowSearch> {
  const { assets, install, nodes, served, compose } = sources
  const corpus = await loadCorpus<WorkflowEntry>(assets, 'workflows')
  const live = await addServed(corpus, served, install)
  const stock = stockOf(install)

  /** A card tells what opening it would give: the file that this server has, or the plan as built on this install. */
  async function cardOf(match: Ranked<WorkflowEntry>, question: Question): Promise<WorkflowCard> {
    const { id, title, purpose, origin, plan } = match.entry
    const prompt = plan ? await compose?.(plan).catch(() => undefined) : undefined
    const contents = (prompt ? contentsOf(prompt, install) : await live.contents(id)) ?? match.entry
    const { classes, paid } = contents
    const reason = reasonFor(match, question)
    return { id, title, purpose, origin, classes, paid, missing: stock.missingFrom(contents), reason }
  }

  return {
    async find(question, limit, options) {
      // By words and the glossary only: comparing vectors with every node would double the time.
      const holdsAnswer = answerHolding(await nodes.rank({ ...question, vector: undefined }, options), corpus.entries)
      const ranked = (await corpus.match(question)).map((match) => {
        const { entry, relevance } = match
        const fit = WEIGHTS.nodes * holdsAnswer(entry) + WEIGHTS.ready * Number(stock.mayRun(entry))
        return { ...match, score: relevance + fit + priorOf(entry, question, options) }
      })
      const best = (matches: Ranked<WorkflowEntry>[], count: number): Promise<WorkflowCard[]> =>
        Promise.all(
          pickBest(matches, question, count, ({ group, id }) => group ?? id).map((match) => cardOf(match, question)),
        )
      if (!options.installedOnly) return best(ranked, limit)

      const reason = message('search.reason.runs')
      const runnable = ranked.filter(({ entry }) => stock.mayRun(entry)).map((match) => ({ ...match, reason }))
      return (await best(runnable, limit + SPARE_CANDIDATES)).filter(({ missing }) => !missing).slice(0, limit)
    },
    async open(id) {
      const entry = corpus.entries.find((candidate) => candidate.id === id)
      if (entry?.plan) return { title: entry.title, plan: entry.plan }
      const bytes = entry && ((await live.read(id)) ?? (await readArchived(assets, entry)))
      if (!bytes) throw new Problem('search.workflow.gone', { id })
      return { title: entry.title, bytes }
    },
  }
}

function priorOf(entry: WorkflowEntry, question: Question, { family = '' }: SearchOptions): number {
  const { usage = 0, paid, origin, families, plan } = entry
  return (
    WEIGHTS.usage * (origin === 'technique' ? 1 : popularity(usage, 5000)) +
    WEIGHTS.paid * Number(paid) +
    WEIGHTS.own * Number(origin === 'user') +
    WEIGHTS.family * agreement(families, question.families) +
    WEIGHTS.familyInUse * Number(families.includes(family)) +
    WEIGHTS.narrow * Number(Boolean(plan) && families.length > 0 && !question.families.length)
  )
}

/**
 * A description seldom names the trick inside a workflow, but the node that does it has a description of its own. So
 * a workflow gains by holding the nodes that answer the question, the more so the fewer other workflows hold them.
 */
function answerHolding(nodes: Ranked<NodeEntry>[], workflows: WorkflowEntry[]): (entry: WorkflowEntry) => number {
  const holders = tally(workflows.flatMap(({ classes }) => classes))
  const best = nodes.filter(({ entry }) => holders.has(entry.type)).sort((a, b) => b.score - a.score)
  const [top, floor] = [best[0]?.score ?? 0, best[TELLING_NODES]?.score ?? 0]
  const worth = new Map(
    best.slice(0, TELLING_NODES).map(({ entry, score }) => {
      const rarity = 1 - popularity(holders.get(entry.type) ?? 0, workflows.length) ** 2
      return [entry.type, (rarity * (score - floor)) / (top - floor || 1)]
    }),
  )
  return ({ classes }) =>
    Math.min(
      1,
      classes.reduce((sum, type) => sum + (worth.get(type) ?? 0), 0),
    )
}

async function readArchived(assets: Assets, { id, origin }: WorkflowEntry): Promise<Uint8Array | undefined> {
  const name = origin === 'technique' ? ARCHIVES.examples : ARCHIVES.official
  const archive = await readAsset(assets, name)
  return decodeAsset(name, () => unzipSync(archive, { filter: (file) => file.name === id })[id])
}
