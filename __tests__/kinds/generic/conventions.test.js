import { describe, expect, test } from '@jest/globals'
import { judgeByConventions } from '../../../src/kinds/generic/conventions.js'
import { condition, conditions, objectOf } from '../custom-objects.js'

const judge = (status, options) => judgeByConventions(objectOf('Widget.example.com', status, options))
const at = (text, lastTransitionTime) => ({ ...condition(text), lastTransitionTime })
const told = (text, message) => ({ ...condition(text), message })
const three = { spec: { replicas: 3 } }
const edited = { generation: 2 }

describe('ready', () => {
  test.each([
    ['Ready is true', conditions('Ready=True')],
    ['a phase that says it is configured', { phase: 'Updated' }],
    ['one condition that says it is configured', conditions('WidgetConfigured=True')],
    ['the same, with no subject', conditions('Registered=True')],
    ['a flag named after the kind', { widgetReady: true }],
    ['a result that is true', { configCheckResult: true }],
    ['a message that is one good word', { message: 'Healthy' }],
    ['a reason that is one good word', { reason: 'Succeeded', message: 'all validations succeeded' }],
    [
      'an old side condition beside one named after the kind',
      conditions('WidgetReady=True@2', 'Deployed=True@1'),
      edited,
    ],
    ['a success for a later generation', conditions('SyncError=True@1', 'SyncSuccess=True@2'), edited],
    [
      'a success after an error',
      { conditions: [at('SyncError=True', '2026-01-01T00:00:00Z'), at('SyncSuccess=True', '2026-01-02T00:00:00Z')] },
    ],
    ['nothing to do, for want of a need', conditions('Accepted=True', 'Rebalanced=False/NoCandidatesFound')],
    ['a rollout that has ended', conditions('Healthy=True/UpdatingComplete')],
    ['all that it matches', { matchedPods: 2, readyPods: 2, updatedPods: 2 }],
    ['counts under other names', { loader: { desiredNumber: 3, availableNumber: 3 }, replicas: { all: 1, ready: 1 } }],
    ['as many successes as desired', { desired: 4, succeeded: 4 }],
    ['no successes yet, beside replicas that are ready', { replicas: 3, readyReplicas: 3, succeeded: 0 }, three],
    ['a tally of past runs beside Ready', { ...conditions('Ready=True'), total: 10, succeeded: 9 }],
    ['a pool that is partly in use', { ...conditions('Ready=True'), numberOfIPs: 8, numberOfAvailableIPs: 5 }],
    ['the phase of a past run beside Ready', { ...conditions('Ready=True'), lastRunPhase: 'Failed' }],
    ['an old reason beside Ready', { ...conditions('Ready=True'), reason: 'UpdateFailed' }],
    ['Running, after its checks', conditions('Initialized=True', 'Running=True/CheckRunning')],
    ["a copy of its pod's conditions", conditions('PodReadyToStartContainers=True', 'Ready=True')],
    [
      'a success after a failure whose status is False',
      { conditions: [told('SyncFailed=False/SyncFailed@1', 'Error pulling'), condition('SyncSuccessful=True@2')] },
      edited,
    ],
    ['a step that keeps its first reason', conditions('Synced=True', 'Updated=True/UpdatingMonitor')],
    ['a first step that keeps its reason', conditions('Ready=True', 'Initialized=True/InProgress')],
    ['running, with work that never ends', conditions('Synced=True', 'Running=True/Streaming')],
    ['Ready, and waiting for work', conditions('Ready=True/WaitingForEvents')],
    ["Available, with the reason of Kubebuilder's example", conditions('Available=True/Reconciling')],
    ['a part that is switched off', conditions('Deployed=True', 'DashboardReady=False/Removed')],
    ['a feature that was removed by name', conditions('Ready=True', 'QuotaEnforced=False/QuotaRemoved')],
    [
      'a step that was removed, beside Ready',
      conditions('Ready=True', 'MonitoringConfigured=False/ServiceMonitorRemoved'),
    ],
    ['synced, and waiting for the next time', conditions('Synced=True/WaitingForNextSync')],
    ['reconciled, and waiting for its next run', conditions('Reconciled=True', 'Scheduled=True/AwaitingNextRun')],
    ['a schedule between runs', { lastScheduleTime: '2026-01-01T00:00:00Z', message: 'Waiting for the next run' }],
    ['a feature that was removed', conditions('Ready=True', 'QuotaEnforced=False/Removed')],
    [
      "an autoscaler's counts",
      { currentReplicas: 2, desiredReplicas: 2, ...conditions('ScalingActive=True') },
      { spec: { scaleTargetRef: { name: 'web' } } },
    ],
    ['a map of states', { diskStatusMap: { a: { state: 'ready' } } }],
    ['an error that is over', { phase: 'Running', conditions: [told('Error=False/Error', 'no errors')] }],
    ['a word for no error', { phase: 'Running', error: 'None' }],
    ['a step that was not needed', conditions('Ready=True', 'FreightCreated=False/AlreadyExists')],
    ['an error that is only initialized', { phase: 'Running', conditions: [told('Error=Unknown/Init', 'Not seen')] }],
    ['an uncertain error beside Ready', { conditions: [condition('Ready=True'), told('Error=Unknown/Update', 'x')] }],
    ['as many as desired', { phase: 'Running', desiredTablets: 3, readyTablets: 3, updatedTablets: 3 }],
    ['a boolean status', { conditions: [{ type: 'ready', status: true }] }],
    ['both polarities agree', conditions('Available=True', 'Degraded=False', 'Progressing=False')],
    ['Progressing stays true after a rollout', conditions('Available=True', 'Progressing=True/NewReplicaSetAvailable')],
    ['the later of two Ready conditions', conditions('Ready=Unknown', 'Ready=True')],
    [
      'the newer of two, listed first',
      { conditions: [at('Ready=True', '2026-01-02T00:00:00Z'), at('Ready=False', '2026-01-01T00:00:00Z')] },
    ],
    ['a generation as a string', { observedGeneration: '2', phase: 'Running' }, edited],
    ['an old side condition beside a current Ready', conditions('Ready=True@2', 'Installed=True@1'), edited],
    [
      'informational conditions',
      conditions(
        'Ready=True',
        'Upgradeable=False',
        'UpdateAvailable=False',
        'Active=False',
        'Paused=Unknown',
        'Warning=True',
      ),
    ],
    [
      'a feature that is not in use',
      { ...conditions('Ready=True', 'TLSReady=False/NotRequired'), tlsStatus: 'NotConfigured' },
    ],
    ['no upgrade to do', conditions('Ready=True', 'Upgrading=False/NoUpgradeAvailable')],
    ['an alarming word in a name', conditions('Ready=True', 'FailureDomainsReady=True', 'DeadLetterSinkResolved=True')],
    [
      'a condition of severity Info',
      { conditions: [condition('Ready=True'), { ...condition('CacheReady=False'), severity: 'Info' }] },
    ],
    ['an unfamiliar phase beside Ready', { ...conditions('Ready=True'), phase: 'Amber' }],
    ['no longer running, because it is done', { phase: 'Completed', ...conditions('Running=False/Completed') }],
    ['a flag', { readyToUse: true }],
    ['a flag named after a state', { active: true }],
    ['something that it cannot do', conditions('Ready=True', 'LiveMigratable=False/DisksNotLiveMigratable')],
    ['a failed backup of it', conditions('Ready=True', 'LastBackupSucceeded=False/BackupFailed')],
    ['a part that stays Progressing', conditions('Ready=True', 'StatefulSetProgressing=True/StatefulSetAvailable')],
    ['conditions that log its start', { state: 'ready', ...conditions('initializing=True', 'ready=True') }],
    ['conditions that log a recovery', { state: 'ready', ...conditions('ready=True', 'error=True', 'ready=True') }],
    ['an old error beside Ready', { ...conditions('Ready=True'), lastError: 'timeout' }],
    ['counts paired by name', { readyMembers: 3, members: 3 }],
    ['capacity that is partly used', { phase: 'Ready', availableAddresses: 3, totalAddresses: 8 }],
    ['a part named after the kind', { widget: { status: 'ONLINE' } }],
    ['a schedule that is kept', { lastScheduleTime: '2026-01-01T00:00:00Z' }],
    ['all replicas', { replicas: 3, readyReplicas: 3, updatedReplicas: 3 }, three],
    ['more replicas than the spec, from an autoscaler', { replicas: 5, readyReplicas: 5, updatedReplicas: 5 }, three],
    [
      'a partition that holds replicas back',
      { replicas: 3, readyReplicas: 3, updatedReplicas: 1 },
      { spec: { replicas: 3, updateStrategy: { partition: 2 } } },
    ],
    ['scaled to zero', { replicas: 0 }, { spec: { replicas: 0 } }],
    ['a flag that is any good word', { isOnline: true }],
    ['a phase that is the last step', { phase: 'Enabled' }],
    ['a noun with a good reason', conditions('Storage=True/Provisioned')],
    ['reconciling has ended well', conditions('Reconciling=False/ReconcileSucceeded')],
    ['a type with a prefix', conditions('failover.example.com/Valid=True')],
    ["a part's flag", { ...conditions('Initialized=True'), server: { ready: true } }],
    [
      'full counts in every part',
      { ...conditions('SyncError=False'), agent: { desired: 3, ready: 3 }, hub: { replicas: 1, readyReplicas: 1 } },
    ],
    ['a count that is only for scaling', { phase: 'Running', replicas: 3 }, three],
    ['a side field beside true conditions', { ...conditions('ClusterAvailable=True'), quorumStatus: 'unavailable' }],
    ["an autoscaler's wish", { phase: 'Running', desiredReplicas: 3 }],
    ['no workers wanted', { state: 'ready', desiredWorkerReplicas: 0 }],
    ['a cluster that has formed', conditions('PreliminaryChecksPassed=True', 'WellFormed=True')],
    ['a nested state', { applicationState: { state: 'COMPLETED' } }],
    ['every part', { ancestors: [conditions('Accepted=True'), conditions('Accepted=True')] }],
    ['a failure in the history', { phase: 'Ready', previousPhase: 'Failed', history: [{ phase: 'Failed' }] }],
    ["a copy of a cloud's state", { ...conditions('Ready=True'), atProvider: { state: 'DISABLED' } }],
  ])('%s', (_, status, options = {}) => {
    expect(judge(status, options)).toMatchObject({ state: 'ready' })
  })
})

describe('pending', () => {
  test.each([
    ['no status', undefined, /no controller has written a status/],
    ['running, but only starting', conditions('Running=True/Starting'), /Starting/],
    ['deployed, and only starting', conditions('Deployed=True', 'Running=True/Starting'), /Starting/],
    ['reconciled, but crashing', conditions('Reconciled=True', 'Running=True/CrashLoop'), /CrashLoop/],
    ['reconciled, but stopped', conditions('Reconciled=True', 'Running=True/Stopped'), /Stopped/],
    ['running in a crash loop', conditions('Running=True/CrashLoopBackOff'), /CrashLoopBackOff/],
    ['Ready in a crash loop', conditions('Ready=True/CrashLoopBackOff'), /CrashLoopBackOff/],
    ['running without an image', conditions('Running=True/ErrImagePull'), /ErrImagePull/],
    ['active, with some work under way', conditions('Active=True/Initializing'), /nothing in its status/],
    ['an update that is in progress', conditions('Updated=True/UpdateInProgress'), /UpdateInProgress/],
    ['Ready, with an update in progress', conditions('Ready=True', 'Updated=True/UpdateInProgress'), /InProgress/],
    ['a last step that is still to come', conditions('Registered=True/Pending'), /Pending/],
    ['a last step with a bad reason', conditions('Configured=True/InvalidConfig'), /InvalidConfig/],
    ['a part that has lost what it needs', conditions('Deployed=True', 'DatabaseReady=False/SecretRemoved'), /Secret/],
    ['the same beside Ready', conditions('Ready=True', 'DatabaseReady=False/SecretRemoved'), /SecretRemoved/],
    ['a part that is gone', conditions('Deployed=True', 'DatabaseReady=False/DatabaseRemoved'), /DatabaseRemoved/],
    [
      'a schedule that was kept until it broke',
      { lastScheduleTime: '2026-01-01T00:00:00Z', message: 'cannot parse cron' },
      /^cannot parse cron$/,
    ],
    ['one of several steps', conditions('Configured=True', 'Scheduled=True'), /nothing in its status/],
    ['a step beside a phase', { phase: 'Created', ...conditions('Configured=True') }, /nothing in its status/],
    ['a step about the spec', conditions('SpecLoaded=True'), /nothing in its status/],
    ['one old step', { observedGeneration: 2, ...conditions('Configured=True@1') }, /nothing in its status/, edited],
    ['a first step, about something else', conditions('SecretLoaded=True'), /nothing in its status/],
    ['a true flag that is bad news', { errorState: true }, /nothing in its status/],
    ['a true flag that is a wish', { desiredState: true }, /nothing in its status/],
    ['a true result of the past', { previousResult: true }, /nothing in its status/],
    ['a tally of successes, and no replica ready', { replicas: 3, succeeded: 40 }, /nothing in its status/, three],
    [
      "a part's unknown readiness beside the kind's own",
      conditions('WidgetReady=True', 'DeploymentReady=Unknown'),
      /DeploymentReady is Unknown/,
    ],
    [
      'an error that came back for a later generation, and kept its time',
      {
        ready: true,
        conditions: [at('SyncError=True@2', '2026-01-01T00:00:00Z'), at('SyncSuccess=True@1', '2026-01-02T00:00:00Z')],
      },
      /SyncError/,
      edited,
    ],
    ['a pause from before a success', conditions('SyncPaused=True@1', 'SyncSuccess=True@2'), /SyncPaused/, edited],
    ['a flag about something else', { secretReady: true }, /nothing in its status/],
    ['a result that is false', { phase: 'Running', configCheckResult: false }, /configCheckResult is false/],
    ['a message about a failure', { message: 'Decryption error' }, /^Decryption error$/],
    ['good news in a sentence', { message: 'job has completed', failed: 4 }, /nothing in its status/],
    ['a reason that is a failure', { phase: 'Active', reason: 'InstallOrUpdateFailed' }, /InstallOrUpdateFailed/],
    ["Ready, but the kind's phase has failed", { ...conditions('Ready=True'), widgetPhase: 'Error' }, /widgetPhase/],
    ['an update that is refused', conditions('Available=True', 'Progressing=False/InvalidConfiguration'), /Invalid/],
    ['healthy during a rollout', conditions('GatewayHealthy=True/RolloutInProgress'), /RolloutInProgress/],
    ['accepted, but not enforced', conditions('Accepted=True', 'Enforced=False/Overridden'), /Enforced is False/],
    ['something unfamiliar is amiss', conditions('Synced=True', 'Owned=False/LabelNotMatching'), /Owned is False/],
    [
      'an error after a success',
      { conditions: [at('SyncError=True', '2026-01-02T00:00:00Z'), at('SyncSuccess=True', '2026-01-01T00:00:00Z')] },
      /SyncError/,
    ],
    ['an error and a success of no known order', conditions('SyncError=True', 'SyncSuccess=True'), /SyncError/],
    ['a success of something else', conditions('SyncError=True@1', 'BuildSuccess=True@2'), /SyncError/, edited],
    ['a surge', { replicas: 4, readyReplicas: 3 }, /1 extra replica not ready/, three],
    ['fewer updated than matched', { matchedPods: 2, readyPods: 2, updatedPods: 1 }, /updatedPods is 1 of 2/],
    ['fewer successes than desired', { desired: 4, succeeded: 0, failed: 4 }, /succeeded is 0 of 4/],
    [
      "a part's false flag",
      { nodesState: { a: { configState: 'InSync', podIsReady: false } } },
      /nodesState.a: podIsReady is false/,
    ],
    [
      'a failure whose status is False',
      { conditions: [condition('Synced=True'), told('FailedSync=False/ReconciliationFailed', 'Error pulling')] },
      /Error pulling/,
    ],
    ['null conditions', { conditions: null }, /no controller has written a status/],
    ['an old generation', { observedGeneration: '1', phase: 'Ready' }, /generation 2.*generation 1/, edited],
    ['an old generation under another name', { lastReconciledGeneration: 1, phase: 'Ready' }, /generation 1/, edited],
    [
      'an old Ready',
      { observedGeneration: 2, ...conditions('Ready=True@1') },
      /Ready is still about generation 1/,
      edited,
    ],
    ['only old conditions', conditions('Ready=True', 'Synced=True@1'), /generation 1/, edited],
    ['an old Stalled', { observedGeneration: 2, ...conditions('Stalled=True@1') }, /Stalled/, edited],
    ['a suspended spec', conditions('Ready=True'), /spec.suspend/, { spec: { suspend: true } }],
    ['Ready turned false', conditions('Ready=True', 'Ready=False'), /Ready is False/],
    ['Ready, but not synced', conditions('Ready=True', 'Synced=False/ReconcileError'), /Synced is False/],
    ['Ready, but degraded', conditions('Ready=True', 'Degraded=True'), /Degraded is True/],
    ['Ready, but reconciling', conditions('Ready=True', 'Reconciling=True'), /Reconciling/],
    ['Ready, but upgrading', { ...conditions('Ready=True'), phase: 'Upgrading' }, /phase is Upgrading/],
    ['Ready, but short of replicas', { ...conditions('Ready=True'), readyReplicas: 2 }, /2 of 3/, three],
    [
      'Ready, but a part has failed',
      { ...conditions('Ready=True'), members: [{ name: 'a', phase: 'Failed' }] },
      /members\[a\]/,
    ],
    ['Ready, but with an error', { ...conditions('Ready=True'), errorMessage: 'no\nspace' }, /errorMessage: no space/],
    ['Ready, but something unfamiliar has failed', conditions('Ready=True', 'Plan=False/PlanFailed'), /PlanFailed/],
    ['a name that starts like a setting', conditions('Synced=True', 'ManagedNodesReady=False'), /ManagedNodesReady/],
    ['Ready, but rolling', { phase: 'Ready', isRollingUpdate: true }, /isRollingUpdate/],
    ['Ready, but short of workers', { phase: 'Ready', readyWorkers: 2, desiredWorkers: 4 }, /readyWorkers is 2 of 4/],
    [
      'a part short of replicas',
      { ...conditions('ProxyReady=True'), sets: [{ replicas: 2, readyReplicas: 1 }] },
      /sets\[0\].*1 of 2/,
    ],
    [
      'a failure in a list within a part',
      { jobStatus: { state: 'RUNNING', tasks: [{ state: 'FAILED' }] } },
      /tasks\[0\]/,
    ],
    ['running a chore', { phase: 'RunningMigrations' }, /RunningMigrations/],
    ['a named error', { phase: 'Running', syncError: 'denied' }, /syncError: denied/],
    ['trouble listed before Ready', { phase: 'Ready', ...conditions('Degraded=True', 'Ready=True') }, /Degraded/],
    ['a missed deadline', conditions('Available=True', 'Progressing=False/ProgressDeadlineExceeded'), /Deadline/],
    ['complete with a failure', conditions('Complete=True/JobFailed'), /JobFailed/],
    ['ready only for the next step', { phase: 'ReadyToInstall' }, /ReadyToInstall/],
    ['back at the last version', { phase: 'RollbackCompleted' }, /RollbackCompleted/],
    ['only a valid spec', conditions('SpecValid=True'), /nothing in its status/],
    ['a noun that is waited for', conditions('ProxyReady=True', 'Storage=False/Provisioning'), /Storage is False/],
    ['a flag that is any bad word', { phase: 'Ready', missing: true }, /missing is true/],
    ['a side field, with no conditions', { phase: 'Running', quorumStatus: 'unavailable' }, /quorumStatus/],
    ['a ready count that is left out', { phase: 'Running', replicas: 3, updatedReplicas: 3 }, /0 of 3 ready/, three],
    [
      "a part's ready count that is left out",
      { a: { replicas: 1, readyReplicas: 1 }, b: { replicas: 2 } },
      /b: 0 of 2/,
    ],
    ["a part's flag that is left out", { nodes: [{ ready: true }, { name: 'b' }] }, /nodes\[b\]: ready is not set/],
    [
      'Ready, but rejected by a part',
      { ...conditions('Ready=True'), users: [conditions('Accepted=False')] },
      /users\[0\]: Accepted/,
    ],
    ['wanted workers, and no count of ready ones', { state: 'ready', desiredWorkerReplicas: 2 }, /none is ready/],
    ['nodes that are not up to date', { replicas: 3, readyReplicas: 3, upToDateNodes: 1 }, /upToDateNodes is 1 of 3/],
    ['groups that are not reconciled', { healthy: true, desiredGroups: 3, reconciledGroups: 2 }, /is 2 of 3/],
    ['only a finished start', conditions('StartupPolicyCompleted=True'), /nothing in its status/],
    ['only first checks', conditions('PreliminaryChecksPassed=True'), /nothing in its status/],
    ['an uncertain state', { phase: 'ONLINE_UNCERTAIN' }, /UNCERTAIN/],
    ['an uncertain error', { state: 'RUNNING', conditions: [told('Error=Unknown/Update', 'denied')] }, /denied/],
    ['a step left out, with no summary', conditions('Synced=True', 'Created=False/AlreadyExists'), /AlreadyExists/],
    ['a step under way beside Ready', conditions('Ready=True', 'Updated=False/Updating'), /Updated is False/],
    ['fewer ready than desired', { phase: 'Running', desiredTablets: 3, readyTablets: 1 }, /readyTablets is 1 of 3/],
    [
      'a part with fewer updated than desired',
      { keyspaces: { a: { desiredShards: 2, readyShards: 2, updatedShards: 1 } } },
      /updatedShards is 1 of 2/,
    ],
    ['only steps', conditions('Scheduled=True', 'Initialized=True'), /nothing in its status/],
    ['only the absence of trouble', conditions('Degraded=False'), /nothing in its status/],
    ['only a request that went through', conditions('Synced=True/ReconcileSuccess'), /nothing in its status/],
    ['an Ansible operator at work', conditions('Running=True/Running'), /nothing in its status/],
    ['a failed phase, which may heal', { phase: 'Failed', message: 'quota' }, /phase is Failed: quota/],
    ['an unfamiliar phase beside counts', { phase: 'Amber', readyReplicas: 3 }, /Amber/, three],
    ['old replicas', { replicas: 4, readyReplicas: 4, updatedReplicas: 3 }, /1 old replica/, three],
    ['zeros', { replicas: 0, readyReplicas: 0 }, /nothing in its status/],
    ['a fraction', { phase: 'Running', ready: '1/3' }, /1 of 3/],
    [
      'one stale part',
      { ancestors: [conditions('Accepted=True@2'), conditions('Accepted=True@1')] },
      /ancestors\[1\]/,
      edited,
    ],
    ['one silent part', { ancestors: [conditions('Accepted=True'), conditions('Other=True')] }, /ancestors\[1\]/],
  ])('%s', (_, status, reason, options = {}) => {
    expect(judge(status, options)).toMatchObject({ state: 'pending', reason: expect.stringMatching(reason) })
  })
})

test.each([
  ['is running', 'pending', { phase: 'Running' }],
  ['is only accepted', 'pending', conditions('Accepted=True')],
  ['has failed', 'pending', conditions('StorageReady=True', 'BackupFailed=True')],
  ['is complete', 'ready', conditions('BackupCompleted=True')],
])('a backup that %s is %s', (_, state, status) => {
  expect(judgeByConventions(objectOf('Backup.example.com', status)).state).toBe(state)
})

test("a condition about a backup's target counts for a kind that configures backups", () => {
  const status = { phase: 'Ready', ...conditions('BackupTargetFound=False/TargetNotAvailable') }
  const stateOf = (kind) => judgeByConventions(objectOf(`${kind}.example.com`, status)).state
  expect([stateOf('BackupConfiguration'), stateOf('Database')]).toEqual(['pending', 'ready'])
})

test.each([
  ['BackupPolicy', 'LastBackupSucceeded=False', 'ready'],
  ['BackupSchedule', 'BackupSucceeded=False', 'ready'],
  ['BackupSchedule', 'BackupScheduled=False', 'pending'],
  ['BackupSchedule', 'BackupTargetFound=False', 'pending'],
])('a past run does not block, but a fault does: a %s with %s is %s', (kind, text, state) => {
  expect(judgeByConventions(objectOf(`${kind}.example.com`, conditions('Ready=True', text))).state).toBe(state)
})

test.each([
  ['BucketClaim', 'bucketReady', 'ready'],
  ['AcmeLoadBalancer', 'loadBalancerReady', 'ready'],
  ['VirtualMachine', 'vmReady', 'ready'],
  ['DatabaseUser', 'userReady', 'ready'],
  ['DatabaseUser', 'databaseReady', 'pending'],
  ['ClusterIssuer', 'clusterReady', 'pending'],
])('what it needs does not speak for it: a %s with %s is %s', (kind, flag, state) => {
  expect(judgeByConventions(objectOf(`${kind}.example.com`, { [flag]: true })).state).toBe(state)
})

test.each([
  ['KafkaTopic', 'ready', { state: 'created' }],
  ['DatabaseUser', 'ready', conditions('Created=True')],
  ['DatabaseUser', 'pending', { state: 'Created', ...conditions('Scheduled=True') }],
  ['Database', 'pending', { state: 'Created' }],
  ['BackupSchedule', 'ready', { nextSchedule: '2026-01-02T00:00:00Z' }],
  ['BackupSchedule', 'ready', { lastBackupTime: '2026-01-02T00:00:00Z' }],
  ['BackupSchedule', 'pending', { nextSchedule: '0001-01-01T00:00:00Z' }],
  ['Database', 'pending', { nextRun: '2026-01-02T00:00:00Z' }],
])('a %s is %s with %j', (kind, state, status) => {
  expect(judgeByConventions(objectOf(`${kind}.example.com`, status)).state).toBe(state)
})

test.each([
  ['an error', 'pending', { lastBackupTime: '2026-01-02T00:00:00Z', message: 'cannot parse cron' }],
  ['unfamiliar words', 'pending', { lastBackupTime: '2026-01-02T00:00:00Z', message: 'expected 5 fields' }],
  ['an error and an old plan', 'pending', { nextRun: '2026-01-02T00:00:00Z', message: 'could not parse cron' }],
  ['a pause', 'pending', { lastBackupTime: '2026-01-02T00:00:00Z', message: 'Next run is suspended' }],
  ['good news', 'ready', { lastBackupTime: '2026-01-02T00:00:00Z', message: 'Backup completed' }],
])('a schedule with the time of a run and %s is %s', (_, state, status) => {
  expect(judgeByConventions(objectOf('BackupSchedule.example.com', status)).state).toBe(state)
})

describe('without a signal, the reason shows the keys and a --for', () => {
  test.each([
    [
      { observedGeneration: 1, url: 'x' },
      "(observedGeneration, url) says that it is ready; if this is all it gets, use --for 'jsonpath={.status.url}'",
    ],
    [{ phase: 'Created' }, "--for 'jsonpath={.status.phase}=Created'"],
    [conditions('Polished=True'), '--for condition=Polished'],
    [{ "a'; rm": 1 }, '--for create'],
  ])('%j', (status, text) => {
    expect(judge(status).reason).toContain(text)
  })
})

describe('Stalled', () => {
  test('fails for the present generation', () => {
    expect(judge(conditions('Stalled=True/InvalidSpec@2'), edited).state).toBe('failed')
  })

  test.each([
    ['for want of something else', conditions('Stalled=True/SecretNotFound')],
    ['on an error that is retried', conditions('Stalled=True/Error')],
    ['while it still reconciles', conditions('Stalled=True/InvalidSpec', 'Reconciling=True')],
  ])('waits %s', (_, status) => {
    expect(judge(status)).toEqual({ state: 'pending', reason: expect.stringMatching(/^Stalled is True/) })
  })

  test('has to last where it may be about an earlier spec', () => {
    expect(judge(conditions('Stalled=True'), edited)).toMatchObject({ state: 'pending', failsAfterMs: 30_000 })
  })
})
