import { distance } from 'fastest-levenshtein'
import { openField, storeField, type StoredField } from './bm25'

/** The words of one document, by how much they count. */
export interface Fields {
  name: string
  purpose?: string
  /** What it belongs to, such as its pack. */
  context?: string
  detail?: string
}

export type StoredWords = Record<keyof Fields, StoredField>

export interface WordMatch {
  score: number
  terms: string[]
}

export interface WordIndex {
  add(document: Fields): void
  /** By document number. A term that no document has is taken for a misspelling. */
  match(weights: Map<string, number>): Map<number, WordMatch>
}

const BOOSTS: Record<keyof Fields, number> = { name: 0.8, purpose: 1, context: 0.4, detail: 0.35 }
const FIELDS = Object.keys(BOOSTS) as (keyof Fields)[]
const SHORTEST_CORRECTED_TERM = 5
const SLIPS_PER_LETTER = 0.2
const MOST_SLIPS = 6
const CORRECTED_WEIGHT = 0.45

export function indexWords(documents: Fields[]): StoredWords {
  const stored = FIELDS.map((name) => [name, storeField(documents.map((document) => document[name]))])
  return Object.fromEntries(stored) as StoredWords
}

export function restoreWords(stored: StoredWords): WordIndex {
  const fields = FIELDS.map((name) => ({ name, ...openField(stored[name]) }))

  function scoresOf(term: string, weight: number): [document: number, score: number][] {
    return fields.flatMap((field) => field.scores(term, weight * BOOSTS[field.name]))
  }

  function scoresNear(term: string, weight: number): ReturnType<typeof scoresOf> {
    if (term.length < SHORTEST_CORRECTED_TERM) return []
    const reach = Math.min(MOST_SLIPS, Math.round(term.length * SLIPS_PER_LETTER))
    const isNear = (known: string): boolean =>
      Math.abs(known.length - term.length) <= reach && distance(known, term) <= reach
    return [...new Set(fields.flatMap((field) => field.terms().filter(isNear)))].flatMap((known) =>
      scoresOf(known, (weight * CORRECTED_WEIGHT * known.length) / (known.length + distance(known, term))),
    )
  }

  return {
    add: (document) => fields.forEach((field) => field.add(document[field.name])),
    match(weights) {
      const matches = new Map<number, WordMatch>()
      for (const [term, weight] of weights) {
        const exact = scoresOf(term, weight)
        for (const [document, score] of exact.length ? exact : scoresNear(term, weight)) {
          const match = matches.get(document) ?? { score: 0, terms: [] }
          match.score += score
          if (match.terms.at(-1) !== term) match.terms.push(term)
          matches.set(document, match)
        }
      }
      return matches
    },
  }
}
