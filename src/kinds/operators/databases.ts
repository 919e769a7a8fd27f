import { at, fieldsAt, listAt, numberAt, textAt } from '../../model/json.js'
import { nameOf, type KubeObject } from '../../model/object.js'
import { oneLine } from '../../model/text.js'
import { pending, ready, type Verdict } from '../../model/verdict.js'
import { NO_READY_CONDITION, type Rule, type RuleContext } from '../definition.js'
import { judgeByConventions } from '../generic/conventions.js'
import { operator } from '../generic/evidence.js'
import { OWNS_WORKLOADS, workloadsOf } from '../generic/owned.js'
import { allOf, byConditions, byPhase, judgeCount, lacking, type ObjectRule } from '../generic/rules.js'
import { conditionOf, describeCondition, unobserved, withoutConditions } from '../status.js'

/**
 * For an operator that replaces pods itself, so that their StatefulSets are ready all through a rollout. Its first
 * status of a new generation may count the pods as they were before it changed their template.
 */
function withPodsReplaced(judge: ObjectRule): Rule {
  return (object, context) => {
    const own = judge(object)
    if (own.state !== 'ready') return own
    for (const set of workloadsOf(object, context).workloads) {
      if (textAt(set, 'spec', 'updateStrategy', 'type') !== 'OnDelete') continue
      const { state, reason } = unobserved(set) ?? judgeCount(set, 'updatedReplicas', numberAt(set, 'spec', 'replicas'))
      if (state !== 'ready') return pending(oneLine(`StatefulSet ${nameOf(set)}: ${reason}`))
    }
    return own
  }
}

/** The outcome of a manual backup stays, with the generation of its time. So do the conditions of a removed repository. */
function judgeWithoutPastBackups(cluster: KubeObject): Verdict {
  const hasRepository = listAt(cluster, 'spec', 'backups', 'pgbackrest', 'repos').length > 0
  const past = hasRepository ? /^PGBackRestManualBackup/ : /^PGBackRest(?:ManualBackup|Repo|Replica)/
  return judgeByConventions(withoutConditions(cluster, ({ type }) => past.test(type)))
}

function judgeInstanceSets(cluster: KubeObject): Verdict {
  const reports = new Map(listAt(cluster, 'status', 'instances').map((report) => [at(report, 'name'), report]))
  for (const [index, set] of listAt(cluster, 'spec', 'instances').entries()) {
    const name = textAt(set, 'name') || String(index).padStart(2, '0')
    const report = { ...cluster, status: reports.get(name) ?? {} }
    const short = ['readyReplicas', 'updatedReplicas']
      .map((field) => judgeCount(report, field, numberAt(set, 'replicas') ?? 1))
      .find(({ state }) => state !== 'ready')
    if (short) return pending(oneLine(`instances[${name}]: ${short.reason}`))
  }
  return ready('every instance is updated')
}

/** With a schedule, `Complete` is about the last run. Only the reason `Failed` is about the object itself. */
function judgeMariaDbJob(object: KubeObject, { member }: RuleContext): Verdict {
  const { cron, suspend, immediate, onDemand } = fieldsAt(object, 'spec', 'schedule')
  // A PhysicalBackup's schedule may have no `cron`, and then runs at once or on demand.
  const runsNow = !cron && suspend !== true && (immediate !== false || onDemand !== undefined)
  // While its MariaDB is being updated, the controller leaves the last backup's `Complete` in place.
  const isOwed = onDemand !== undefined && onDemand !== at(object, 'status', 'lastScheduleOnDemand')
  if (runsNow) {
    const own = judgeByConventions(object)
    return own.state === 'ready' && isOwed ? pending('the backup of spec.schedule.onDemand has not started') : own
  }
  if (!member && suspend === true) return pending('spec.schedule.suspend is true')
  const condition = conditionOf(object, 'Complete')
  if (!condition) return lacking(object, 'Complete condition')
  return condition.reason === 'Failed' ? pending(describeCondition(condition)) : ready('it is scheduled')
}

export const databaseKinds = [
  ...operator('Crunchy Postgres', ['postgres-operator.crunchydata.com'], {
    PostgresCluster: {
      source: 'CrunchyData/postgres-operator/internal/controller/postgrescluster/instance.go',
      meaning:
        'Every instance is ready and updated, the conventions agree, and its workloads are ready. Manual backups do not count, nor do backups that were switched off.',
      ...NO_READY_CONDITION,
      ...OWNS_WORKLOADS,
      judge: withPodsReplaced(allOf(judgeWithoutPastBackups, judgeInstanceSets)),
    },
  }),
  ...operator('MariaDB', ['k8s.mariadb.com'], {
    'Backup PhysicalBackup SqlJob': {
      source: 'mariadb-operator/mariadb-operator/pkg/condition/complete.go',
      meaning:
        '`Complete` is true for the run that is asked for, and its job has not failed. With a schedule, it only has to be set up, and its runs do not count. A suspended one blocks only if you name it.',
      ...NO_READY_CONDITION,
      judge: judgeMariaDbJob,
    },
  }),
  ...operator('Percona', ['psmdb.percona.com', 'pxc.percona.com'], {
    'PerconaServerMongoDB PerconaXtraDBCluster': {
      source: 'percona/percona-server-mongodb-operator/pkg/controller/perconaservermongodb/status.go',
      meaning:
        'The state is `ready`, no smart update is pending, and its workloads are updated and ready. The conditions of earlier states stay true, and do not block.',
      ...OWNS_WORKLOADS,
      laggingConditions: ['Ready'],
      judge: withPodsReplaced(
        allOf(byPhase({ field: 'state', ready: ['ready'] }), byConditions({ all: [], none: ['pendingSmartUpdate'] })),
      ),
    },
  }),
]
