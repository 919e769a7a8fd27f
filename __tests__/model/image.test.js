import { expect, test } from '@jest/globals'
import { resembles } from '../../src/model/image.js'

const DIGEST = `sha256:${'a'.repeat(64)}`

test.each([
  ['spelt out', 'docker.io/library/nginx:latest', 'nginx', true],
  ['mirrored', 'mirror.example/hub/nginx:1', 'nginx:1', true],
  ['pinned beside its tag', `nginx:1@${DIGEST}`, 'nginx:1', true],
  ['pinned in place of its tag', `nginx@${DIGEST}`, 'nginx:1', true],
  ['filled in', 'shop/web:2', 'shop/web:${TAG}', true],
  ['of another tag', 'nginx:2', 'nginx:1', false],
  ['of another tag, and pinned', `nginx:2@${DIGEST}`, 'nginx:1', false],
  ['of another digest', `nginx@sha256:${'b'.repeat(64)}`, `nginx@${DIGEST}`, false],
  ['of another name', 'caddy:1', 'nginx:1', false],
])('a live image that is %s', (_, live, declared, expected) => {
  expect(resembles(live, declared)).toBe(expected)
})
