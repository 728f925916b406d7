import { afterEach, expect, test, vi } from 'vitest'
import { builtAssets, testSource } from '../../tests/support/install'
import { trackServices } from './services'

const source = testSource()
const track = (live, embedder = async () => undefined) =>
  trackServices({ source: { ...source, ...live }, assets: builtAssets, embedder })

afterEach(() => vi.useRealTimers())

test('calls that come together share one stamp and one reading, and a later one takes its own stamp', async () => {
  const [stamp, read] = [vi.fn(async () => 'same'), vi.fn(source.read)]
  const services = track({ stamp, read })
  const [first, second] = await Promise.all([services.get(), services.get()])
  expect(second).toBe(first)
  expect(stamp).toHaveBeenCalledOnce()
  expect(await services.get()).toBe(first)
  expect(stamp).toHaveBeenCalledTimes(2)
  expect(read).toHaveBeenCalledOnce()
})

test('a stamp that has stalled holds up no later call', async () => {
  vi.useFakeTimers()
  const services = track({
    stamp: vi
      .fn()
      .mockReturnValueOnce(new Promise(() => {}))
      .mockResolvedValue('back'),
  })
  void services.get()
  vi.advanceTimersByTime(5000)
  expect((await services.get()).install.schemas.get('KSampler')).toBeDefined()
})

test('an embedder that could not be had is tried again with the install, and one that loaded is kept', async () => {
  const model = {}
  const load = vi.fn().mockResolvedValueOnce(undefined).mockResolvedValue(model)
  const services = track({}, load)
  const afterRefresh = async () => {
    services.forget()
    return (await services.get()).embedder()
  }
  expect([await afterRefresh(), await afterRefresh(), await afterRefresh()]).toEqual([undefined, model, model])
  expect(load).toHaveBeenCalledTimes(2)
})
