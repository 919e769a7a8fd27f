import { fileURLToPath } from 'node:url'
import { Marked } from 'marked'
import markedAlert from 'marked-alert'
import { chromium } from 'playwright-core'
import { enterPrivateNetwork, NO_PRIVATE_NETWORK } from '../../__tests__/support/network/namespace.js'
import { deployNamed, play } from './deploy.js'

const [name = 'broken', path = 'docs/summary.png'] = process.argv.slice(2)
if (!enterPrivateNetwork()) throw new Error(`${NO_PRIVATE_NETWORK}, and the picture shows probes.`)
const { summary } = await play(deployNamed(name), true)
const html = new Marked({ gfm: true }, markedAlert()).parse(summary)

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  // The page needs no network, so the browser gets none.
  args: ['--disable-quic', '--host-resolver-rules=MAP * ~NOTFOUND'],
})
try {
  const page = await browser.newPage({ viewport: { width: 1000, height: 100 }, deviceScaleFactor: 1.5, offline: true })
  await page.setContent(`<!doctype html><body class="markdown-body" style="padding: 24px; font-size: 14px">${html}`)
  await page.addStyleTag({ path: fileURLToPath(import.meta.resolve('github-markdown-css/github-markdown-light.css')) })
  await page.screenshot({ path, fullPage: true })
  console.log(`Wrote ${path}`)
} finally {
  await browser.close()
}
