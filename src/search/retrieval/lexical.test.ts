import { expect, test } from 'vitest'
import { indexWords, restoreWords } from './lexical'
import { termsOf } from './words'

const documents = [
  { name: 'Lantern', purpose: 'Lights a harbour' },
  { name: 'Harbour', purpose: 'Shelters boats, and lights them with a lantern in fog, rain and snow' },
  { name: 'Compass', detail: 'harbour needle' },
  { name: 'Lantern Lantern' },
]
const match = (index, text) => index.match(new Map(termsOf(text).map((term) => [term, 1])))
const whole = restoreWords(indexWords(documents))

test('a document scores the same whether it was stored or added', () => {
  const grown = restoreWords(indexWords(documents.slice(0, 2)))
  match(grown, 'harbour compas')
  documents.slice(2).forEach(grown.add)
  for (const text of ['lantern harbour', 'compass', 'compoass']) {
    expect(match(whole, text).size).toBeGreaterThan(0)
    expect(match(grown, text)).toEqual(match(whole, text))
  }
})

test('a term counts for more when it is repeated, in a short text, or in a weighty field', () => {
  const score = (text, document) => match(whole, text).get(document).score
  expect(score('lantern', 3)).toBeGreaterThan(score('lantern', 0))
  expect(score('lights', 0)).toBeGreaterThan(score('lights', 1))
  expect(score('harbour', 1)).toBeGreaterThan(score('harbour', 2))
})

test('a misspelt term finds the same for less, unless it is short', () => {
  expect([...match(whole, 'lamtern').keys()]).toEqual([...match(whole, 'lantern').keys()])
  expect(match(whole, 'lamtern').get(0).score).toBeLessThan(match(whole, 'lantern').get(0).score)
  expect(match(whole, 'fug').size).toBe(0)
})
