// From opening the tab to the first search answer, asked at once, in a page with nothing of ours cached.
import { chromium } from '@playwright/test'
import { BROWSER } from '../tests/browser/support/chromium'
import type { Comfy } from '../tests/browser/support/comfy'
import { sampleInstall } from '../tests/preview/sample-install'
import { ask, onInstall } from './support/preview'

const HOST_SETTLES_MS = 6000
const QUESTIONS = [
  'which node upscales an image?',
  'a LoRA that makes SDXL faster',
  'show me workflows for inpainting',
  'is there something that cuts the subject out of a photo?',
  'what can keep a face the same across pictures',
]

export async function run(): Promise<void> {
  const browser = await chromium.launch(BROWSER.launchOptions)
  try {
    for (const question of QUESTIONS) await onInstall(browser, sampleInstall(), (comfy) => askFirst(comfy, question))
  } finally {
    await browser.close()
  }
}

async function askFirst(comfy: Comfy, question: string): Promise<void> {
  await comfy.open()
  await comfy.page.waitForTimeout(HOST_SETTLES_MS)
  const opened = performance.now()
  await comfy.command('Nodewright.Open')
  await ask(comfy.page, question)
  const time = Math.round(performance.now() - opened)
  const route = await comfy.page.locator('.nodewright article[data-route]').getAttribute('data-route')
  console.log(`${time} ms to the answer (${route}): ${question}`)
}
