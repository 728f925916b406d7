// This file sorts first, because it watches the page from before the sidebar has ever been opened.
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { expect, test } from './support/fixtures'
import { Sidebar } from './support/sidebar'

/** The frontend's own calls home, which it makes with or without us. */
const HOSTS_OWN = /(^|\.)(comfy\.org|sentry\.io)$/

test('until the tab opens, ComfyUI loads one file of ours, under 15 kB gzipped', async ({ page }) => {
  const scripts = readdirSync('web', { recursive: true, encoding: 'utf8' }).filter((name) => name.endsWith('.js'))
  expect(scripts).toEqual(['nodewright.js'])
  const entry = readFileSync('web/nodewright.js', 'utf8')
  expect(gzipSync(entry).length).toBeLessThan(15_000)
  expect(entry).not.toMatch(/\b(import|from)\s*["'`]/)
  await expect(page.locator('link[href*="/nodewright/"]')).toHaveCount(0)
  await expect(page.getByRole('note')).toContainText('cannot run graphs')
})

test('no request leaves the origin', async ({ host, page }) => {
  const requests: URL[] = []
  const note = (request: { url(): string }) => requests.push(new URL(request.url()))
  page.context().on('request', note)
  const sidebar = new Sidebar(page)
  await sidebar.open()
  for (const text of [
    'which node upscales an image?',
    'a LoRA that makes SDXL faster',
    'what is CFG?',
    'a watercolor fox',
  ]) {
    await sidebar.ask(text)
  }
  await sidebar.apply()
  page.context().off('request', note)

  const outside = requests.filter(({ protocol, origin }) => protocol.startsWith('http') && `${origin}/` !== host.url)
  expect(outside.filter(({ hostname }) => !HOSTS_OWN.test(hostname))).toEqual([])
  // Proof that the worker's requests are among those watched.
  expect(requests.some(({ pathname }) => pathname.includes('/nodewright/data/'))).toBe(true)
})

test('the embedder runs in a worker of its own, and search then compares meanings', async ({ page, sidebar }) => {
  test.skip(!existsSync('web/data/embedder/model.onnx'), 'This build is lexical.')
  await sidebar.ask('a watercolor fox')
  await sidebar.ask('/nodes invert')
  const workerNamed = (name: string) => page.workers().findLast((worker) => worker.url().includes(name))
  expect(workerNamed('/embedder.worker')).toBeDefined()
  // The vectors are read only for a question that has one.
  const fetched = await workerNamed('/engine.worker')?.evaluate(() => performance.getEntries().map(({ name }) => name))
  expect(fetched).toContainEqual(expect.stringContaining('search/nodes.bin'))
})
