import { decodeAsset, lazy, readJsonAsset, type Assets } from '../../assets'
import { DIMENSIONS } from '../embedder'
import { corpusFiles, type Document, type StoredCorpus } from './indexing'
import { restoreWords, type WordMatch } from './lexical'
import { similarities } from './vectors'

/** A question as a corpus takes it. */
export interface Probe {
  weights: Map<string, number>
  vector?: Float32Array
}

export interface Match<Entry> {
  entry: Entry
  /** About 1 for the best match to this question and 0 for an average one, however good the best is. */
  relevance: number
  /** The cosine of its nearest passage. Undefined where the entry or the question has no vector. */
  similarity?: number
  terms: string[]
}

export interface Corpus<Entry> {
  entries: Entry[]
  /** Adds what only this install has. It gets no vector, so it is found by its words. */
  add(document: Document<Entry>): void
  /** One match an entry, in the order of the entries. */
  match(probe: Probe): Promise<Match<Entry>[]>
}

const NO_WORDS: WordMatch = { score: 0, terms: [] }
const DENSE_SHARE = 0.55

export async function loadCorpus<Entry>(assets: Assets, name: string): Promise<Corpus<Entry>> {
  const files = corpusFiles(name)
  const { entries, words, owners } = await readJsonAsset<StoredCorpus<Entry>>(assets, files.index)
  const index = decodeAsset(files.index, () => restoreWords(words))
  const loadVectors = lazy(async () => {
    const rows = await assets.read(files.vectors)
    // Vectors that were cut short, or are of another build, would rank wrongly. Words alone still rank well.
    return rows?.length === owners.length * DIMENSIONS ? rows : undefined
  })
  return {
    entries,
    add({ entry, fields }) {
      index.add(fields)
      entries.push(entry)
    },
    async match({ weights, vector }) {
      const vectors = vector && (await loadVectors())
      const byWords = index.match(weights)
      const byMeaning = vector && vectors ? nearestPassages(similarities(vector, vectors), owners) : []
      const lexicalScale = scaleOf(entries.map((_, id) => byWords.get(id)?.score ?? 0))
      const denseScale = scaleOf(byMeaning)
      return entries.map((entry, id) => {
        const { score, terms } = byWords.get(id) ?? NO_WORDS
        const similarity = byMeaning[id]
        const lexical = lexicalScale(score)
        const dense = similarity === undefined ? lexical : denseScale(similarity)
        return { entry, relevance: DENSE_SHARE * dense + (1 - DENSE_SHARE) * lexical, similarity, terms }
      })
    },
  }
}

function nearestPassages(cosines: Float32Array, owners: number[]): number[] {
  const nearest: number[] = []
  owners.forEach((owner, row) => (nearest[owner] = Math.max(nearest[owner] ?? -1, cosines[row] ?? -1)))
  return nearest
}

/** Puts the mean of the scores at 0 and the best at 1, so that scores of different kinds can be added. */
function scaleOf(scores: number[]): (score: number) => number {
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length
  const best = scores.reduce((most, score) => Math.max(most, score), mean)
  return (score) => (best > mean ? (score - mean) / (best - mean) : 0)
}
