// What the sidebar costs ComfyUI's page: at startup, on a huge install and graph, and over a long chat.
import { readFileSync } from 'node:fs'
import { gzipSync } from 'node:zlib'
import { chromium, type Locator, type Page } from '@playwright/test'
import { BROWSER } from '../tests/browser/support/chromium'
import type { Comfy } from '../tests/browser/support/comfy'
import { sampleInstall } from '../tests/preview/sample-install'
import { installOfSize, workflowOfSize } from './support/large-install'
import { longestTask } from './support/longest-task'
import { ask, onInstall } from './support/preview'

export async function run(): Promise<void> {
  console.log(`loaded at startup: ${(gzipSync(readFileSync('web/nodewright.js')).length / 1000).toFixed(1)} kB gzipped`)
  const browser = await chromium.launch(BROWSER.launchOptions)
  try {
    await onInstall(browser, installOfSize(10), hugeGraph)
    await onInstall(browser, sampleInstall(), longChat)
  } finally {
    await browser.close()
  }
}

async function hugeGraph(comfy: Comfy): Promise<void> {
  const { page } = comfy
  const report = async (name: string, action: () => Promise<unknown>): Promise<void> => {
    const longest = await longestTask(page, action)
    console.log(`100 MB, 10,000 files, 2,000 nodes, ${name}: our longest task ${Math.round(longest)} ms`)
  }
  await comfy.open(workflowOfSize(10))
  await report('open the tab and check', () => comfy.command('Nodewright.Check'))
  await report('explain', () => ask(page, '/explain'))
  await report('list models', () => ask(page, 'which LoRAs do I have?'))
  await report('edit', () => ask(page, 'set cfg to 5 on every sampler'))
  await report('apply', () => press(page, 'Apply', 'Revert'))
  await report('revert', () => press(page, 'Revert', 'Apply'))
}

async function longChat(comfy: Comfy): Promise<void> {
  const { page } = comfy
  const session = await page.context().newCDPSession(page)
  let turn = 0
  async function chatUntil(last: number): Promise<void> {
    const next = (): Promise<void> => ask(page, ++turn % 10 ? `/nodes blur ${turn}` : `a fox beside ${turn} pines`)
    while (turn < last - 10) await next()
    const longest = await longestTask(page, async () => {
      while (turn < last) await next()
    })
    await session.send('HeapProfiler.collectGarbage')
    const heap = (await session.send('Runtime.getHeapUsage')).usedSize / 1e6
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters')
    const held = `page heap ${heap.toFixed(1)} MB, ${nodes} DOM nodes, ${jsEventListeners} listeners`
    console.log(`chat at turn ${last}: our longest task ${Math.round(longest)} ms, ${held}`)
  }
  await comfy.open()
  await comfy.command('Nodewright.Open')
  await chatUntil(100)
  await chatUntil(500)
}

async function press(page: Page, button: string, nextButton: string): Promise<void> {
  const named = (name: string): Locator => page.locator('.nodewright [data-proposal] button', { hasText: name })
  await named(button).dispatchEvent('click')
  await named(nextButton).waitFor({ state: 'attached' })
}
