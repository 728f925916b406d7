// Our own, because search libraries rebuild their whole index as they load it, and the first answer would wait for that.
import { checkTable, keysOf, lookUp, packTable, type Table } from '../../assets'
import { termsOf } from './words'

/** Documents by their place in the corpus. One is listed once for each time that it has the term. */
type Postings = number[]
/** The number of distinct terms in each document, or null where it lacks the field. */
type Lengths = (number | null)[]

/** One field of every document, such as the name. */
export interface StoredField {
  postings: Table<Postings>
  lengths: Lengths
}

interface Field {
  add(text: string | undefined): void
  terms(): string[]
  /** BM25+ for each document that has the term. */
  scores(term: string, weight: number): [document: number, score: number][]
}

/** The k1, b and delta of the formula. */
const [SATURATION, LENGTH_SHARE, FLOOR] = [1.2, 0.7, 0.5]

export function storeField(texts: (string | undefined)[]): StoredField {
  const postings = new Map<string, Postings>()
  const lengths: Lengths = []
  for (const text of texts) append(text, postings, lengths)
  return { postings: packTable(postings), lengths }
}

export function openField(stored: StoredField): Field {
  const postings = checkTable(stored.postings)
  const lengths = [...stored.lengths]
  const added = new Map<string, Postings>()
  let storedTerms: string[] | undefined
  let usualLength: number | undefined
  return {
    add(text) {
      append(text, added, lengths)
      usualLength = undefined
    },
    terms: () => (storedTerms ??= keysOf(postings)).concat([...added.keys()]),
    scores(term, weight) {
      const counts = countsOf((lookUp(postings, term) ?? []).concat(added.get(term) ?? []))
      const idf = Math.log(1 + (lengths.length - counts.size + 0.5) / (counts.size + 0.5))
      const usual = (usualLength ??= meanOf(lengths))
      return Array.from(counts, ([document, count]) => {
        const damping = SATURATION * (1 - LENGTH_SHARE + (LENGTH_SHARE * (lengths[document] ?? 0)) / usual)
        return [document, weight * idf * (FLOOR + (count * (SATURATION + 1)) / (count + damping))]
      })
    },
  }
}

function append(text: string | undefined, postings: Map<string, Postings>, lengths: Lengths): void {
  const terms = termsOf(text ?? '')
  for (const term of terms) {
    const documents = postings.get(term) ?? []
    documents.push(lengths.length)
    postings.set(term, documents)
  }
  lengths.push(text === undefined ? null : new Set(terms).size)
}

function countsOf(documents: Postings): Map<number, number> {
  const counts = new Map<number, number>()
  for (const document of documents) counts.set(document, (counts.get(document) ?? 0) + 1)
  return counts
}

function meanOf(lengths: Lengths): number {
  const present = lengths.filter((length) => length !== null)
  return present.reduce((sum, length) => sum + length, 0) / present.length
}
