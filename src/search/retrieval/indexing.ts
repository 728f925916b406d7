import type { Embedder } from '../embedder'
import { indexWords, type Fields, type StoredWords } from './lexical'
import { blend, packVectors } from './vectors'

/** Something that can be found. */
export interface Document<Entry> {
  /** What ranking and the card need. It is all that is kept of the document. */
  entry: Entry
  fields: Fields
  /** Each gets a vector, and the one nearest to a question speaks for the document. */
  passages?: string[]
  /** Lends its meaning to passages that say too little alone. */
  background?: string
}

export interface StoredCorpus<Entry> {
  entries: Entry[]
  words: StoredWords
  /** For each row of vectors, the number of its entry. */
  owners: number[]
}

const BACKGROUND_WEIGHT = 0.4

export function corpusFiles(name: string): { index: string; vectors: string } {
  return { index: `search/${name}.json`, vectors: `search/${name}.bin` }
}

/** The files of one corpus, by path. Without an embedder there are no vectors. */
export async function indexCorpus<Entry>(
  name: string,
  documents: Document<Entry>[],
  embedder?: Embedder,
): Promise<Record<string, Uint8Array | StoredCorpus<Entry>>> {
  const rows = documents.flatMap(({ passages = [], background }, owner) =>
    passages.map((text) => ({ text, background, owner })),
  )
  const files = corpusFiles(name)
  const stored: StoredCorpus<Entry> = {
    entries: documents.map(({ entry }) => entry),
    words: indexWords(documents.map(({ fields }) => fields)),
    owners: rows.map(({ owner }) => owner),
  }
  if (!embedder) return { [files.index]: stored }

  const texts = [...new Set(rows.flatMap(({ text, background }) => (background ? [text, background] : text)))]
  const embedded = new Map((await embedder.embed(texts)).map((vector, index) => [texts[index], vector]))
  const vectors = rows.map(({ text, background }) => {
    const [own, lent] = [embedded.get(text) as Float32Array, embedded.get(background)]
    return lent ? blend(own, lent, BACKGROUND_WEIGHT) : own
  })
  return { [files.index]: stored, [files.vectors]: packVectors(vectors) }
}
