/** What every index depends on besides its documents. */
export const INDEXING_CODE = [
  'knowledge/search/words.yaml',
  'src/search/embedder.ts',
  ...['bm25', 'indexing', 'lexical', 'vectors', 'words'].map((name) => `src/search/retrieval/${name}.ts`),
]

const SHORTEST_SENTENCE = 25
const LONGEST_SUMMARY = 400

/** The sentences of a text that has several. A question is often close to just one of them. */
export function sentencesOf(text: string): string[] {
  const sentences = text.split(/(?<=[.;!?])\s+/)
  return sentences.length > 1 ? sentences.filter(({ length }) => length >= SHORTEST_SENTENCE) : []
}

/** The first paragraph of a page of documentation that is neither a heading, a notice nor a table. */
export function summaryOf(markdown: string): string {
  const paragraph = markdown.split(/\r?\n/).find((line) => /^[^#>|!\s]/.test(line)) ?? ''
  return paragraph.replace(/[`*]/g, '').slice(0, LONGEST_SUMMARY)
}
