import { expect, test } from '@jest/globals'
import { meaningOf, runsOnce } from '../../../src/kinds/generic/vocabulary.js'

const MEANINGS = {
  good: [
    'Ready',
    'RUNNING',
    'HEALTH_OK',
    'UpToDate',
    'in-sync',
    'Cluster in healthy state',
    'ProvisioningSucceeded',
    'APIServerAvailable',
    'ReadyToUse',
    'Valid',
  ],
  step: [
    'Scheduled',
    'Created',
    'NoErrors',
    'NotPaused',
    'Unpaused',
    'SpecValid',
    'ValidationSucceeded',
    `${'un'.repeat(90)}ready`,
  ],
  busy: [
    'Pending',
    'IN_PROGRESS',
    'Rebalancing',
    'WaitingForPodsReady',
    'OutOfSync',
    'yellow',
    'ReadyUpdating',
    'ReadyToInstall',
  ],
  idle: ['Paused', 'ReconciliationSuspended'],
  bad: [
    'NotReady',
    'notready',
    'Unhealthy',
    'NonCompliant',
    'RollbackCompleted',
    'CompletedWithErrors',
    'PartiallyReady',
    'timed out',
    'not yet available',
  ],
  unknown: ['', 'Banana', 'Monitoring', 'Already', 'Unit'],
}

test.each(Object.entries(MEANINGS).flatMap(([meaning, texts]) => texts.map((text) => [text, meaning])))(
  '"%s" is %s',
  (text, meaning) => {
    expect(meaningOf(text)).toBe(meaning)
  },
)

test.each([
  ['VolumeBackup', true],
  ['TaskRun', true],
  ['ScheduledBackup', false],
  ['BackupServer', false],
])('%s runs once: %s', (kind, expected) => {
  expect(runsOnce(kind)).toBe(expected)
})
