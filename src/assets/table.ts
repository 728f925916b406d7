/**
 * A large lookup table as one string: a line for each key, in order, with its value as JSON after a tab.
 * It is searched where it lies, because making a `Map` of it would take longer than all its lookups.
 */
export type Table<Value> = string & {
  /** Never set. It only carries the type of the values. */
  readonly values?: Value
}

/** Of two rows with one key, the later counts. */
export function packTable<Value>(rows: Iterable<readonly [key: string, value: Value]>): Table<Value> {
  return [...new Map(rows)]
    .map(([key, value]) => `${headOf(key)}${JSON.stringify(value)}\n`)
    .sort()
    .join('')
}

/** For a table from a file, which may be damaged or of another build. */
export function checkTable<Value>(table: Table<Value>): Table<Value> {
  if (typeof table === 'string' && (!table || table.endsWith('\n'))) return table
  throw new Error('The file holds no whole table.')
}

export function lookUp<Value>(table: Table<Value>, key: string): Value | undefined {
  const head = headOf(key)
  let [from, to] = [0, table.length]
  while (from < to) {
    const start = table.lastIndexOf('\n', ((from + to) >> 1) - 1) + 1
    const end = table.indexOf('\n', start)
    const found = table.slice(start, start + head.length)
    if (found === head) return JSON.parse(table.slice(start + head.length, end)) as Value
    if (found < head) from = end + 1
    else to = start
  }
  return undefined
}

export function keysOf(table: Table<unknown>): string[] {
  return table
    .split(/\t[^\n]*\n/)
    .slice(0, -1)
    .map((key) => JSON.parse(`"${key}"`) as string)
}

/** Escaped as in JSON, so that no key holds a tab or a line break. */
function headOf(key: string): string {
  return `${JSON.stringify(key).slice(1, -1)}\t`
}
