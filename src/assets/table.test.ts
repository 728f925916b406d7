import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkTable, keysOf, lookUp, packTable } from './table'

const awkward = fc.string({ unit: fc.constantFrom(...'ab \t\n"\\\u2028模😀', '\ud800'), maxLength: 3 })
const rows = fc.array(fc.tuple(awkward, fc.oneof(fc.nat(), awkward, fc.array(fc.nat()))), { maxLength: 60 })

test('a table holds what a Map of the same rows does, after a trip through a file', () => {
  fc.assert(
    fc.property(rows, fc.array(awkward), (rows, otherKeys) => {
      const map = new Map(rows)
      const table = JSON.parse(JSON.stringify(packTable(rows)))
      for (const key of [...map.keys(), ...otherKeys]) expect(lookUp(table, key)).toEqual(map.get(key))
      expect(keysOf(table).sort()).toEqual([...map.keys()].sort())
    }),
  )
})

test.each([undefined, { a: 1 }, 'a\t1\nb\t2'])('%j is refused as a table', (table) => {
  expect(() => checkTable(table)).toThrow('no whole table')
})
