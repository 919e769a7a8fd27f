import { expect, test } from '@jest/globals'
import { pullRequestOf, pushOf } from '../../src/action/event.js'

const push = {
  ref: 'refs/heads/release/1',
  before: 'aaa',
  after: 'ccc',
  commits: [{ id: 'bbb' }, { id: 'ccc' }],
  repository: { html_url: 'https://github.com/acme/shop', default_branch: 'main', pushed_at: 1_700_000_000 },
}

test('a push to a branch', () => {
  expect(pushOf(push)).toEqual({
    repository: 'https://github.com/acme/shop',
    branch: 'release/1',
    isDefaultBranch: false,
    before: 'aaa',
    after: 'ccc',
    commits: ['bbb', 'ccc'],
    pushedAt: 1_700_000_000_000,
  })
  expect(pushOf({ ...push, ref: 'refs/heads/main' }).isDefaultBranch).toBe(true)
})

test('a push of an annotated tag has the commit that the tag points to', () => {
  const event = { ...push, ref: 'refs/tags/main', after: 'tag', head_commit: { id: 'ccc' } }
  expect(pushOf(event)).toMatchObject({ branch: 'main', isDefaultBranch: false, after: 'ccc' })
})

test.each([
  ['a deleted branch', { ...push, deleted: true }],
  ['an empty payload', {}],
  ['no payload', undefined],
])('%s is no push', (_, event) => expect(pushOf(event)).toBeUndefined())

/** A run in repository 1, with pull requests from number 7 up whose bases are these repositories. */
const runInto = (...ids) => ({
  repository: { id: 1 },
  workflow_run: { pull_requests: ids.map((id, index) => ({ number: 7 + index, base: { repo: { id } } })) },
})

test.each([
  ['pull_request', { pull_request: { number: 7 } }, 7],
  ['a comment on a pull request', { issue: { number: 7, pull_request: {} } }, 7],
  ['a comment on an issue', { issue: { number: 7 } }, undefined],
  ['workflow_run', { workflow_run: { pull_requests: [{ number: 7 }] } }, 7],
  ['workflow_run, into another repository', runInto(2), undefined],
  ['workflow_run, into another and into this one', runInto(2, 1), 8],
  ['push', push, undefined],
])('the pull request of %s', (_, event, number) => expect(pullRequestOf(event)).toBe(number))
