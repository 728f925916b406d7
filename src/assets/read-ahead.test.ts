import { expect, test, vi } from 'vitest'
import { readAhead } from './read-ahead'

test('a file that was read ahead is handed over once', async () => {
  const read = vi.fn().mockResolvedValueOnce('early').mockResolvedValue('late')
  const assets = readAhead({ read }, ['a'])
  expect(read).toHaveBeenCalledExactlyOnceWith('a')
  expect([await assets.read('a'), await assets.read('a')]).toEqual(['early', 'late'])
})

test('one that failed is read again', async () => {
  const read = vi.fn().mockRejectedValueOnce(new Error('offline')).mockResolvedValue('late')
  expect(await readAhead({ read }, ['a']).read('a')).toBe('late')
})
