import { at, listAt, numberAt, textAt } from '../../model/json.js'
import { conditionsOf, describeCondition, staleCondition, timeOf, type StatusCondition } from '../status.js'
import {
  doesNotApply,
  doubt,
  isLastStep,
  isNegative,
  isPositive,
  isUnderWay,
  meaningOf,
  objection,
  proof,
  recurs,
  reportsFailure,
  runsOnce,
  subjectOf,
  wordsOf,
  type Meaning,
  type Signal,
  type Weight,
} from './vocabulary.js'

/** Types that sum up a whole object. */
const SUMMARY = /^(?:.*[./])?(?:ready|available|healthy|succeeded|successful|done|completed?)$/i

/** Types that describe, offer or advise, and can stay either way on a healthy object. */
const INFORMATIONAL = [
  /\b(?:warn|warnings?|deprecated|recommend\w*|license)\b/,
  /\b(?:limited|allowed|managed|enabled|disabled|(?:migrat|upgrade?|scal)able)$/,
  /^(?:update|upgrade) available$/,
  /^(?:pod )?(?:able to|ready for|ready to) /,
]

const SUCCESS = /.(?:Success(?:ful)?|Succeeded|Completed?)$/

/** A reason that takes back the good news of its condition. */
const CHANGING = /\b(?:inprogress|rolling|upgrading|updating|restarting)\b/

/** Unlike `Creating`, these never just name the work that has been done. A wait for the next run is no such work. */
const UNFINISHED = /^(?!.*\b(?:next|schedule)\b).*\b(?:inprogress|pending|queued|waiting|awaiting|starting)\b/

const STARTING_UP = /^(?:new|pending|creating|initiali[sz]ing|installing|provisioning|starting)$/i

/** Alarming words that only begin a name, as in `FailureDomainsReady` or `DeadLetterSinkResolved`. */
const PART_OF_A_NAME = /\b(?:failure domains?|dead letter) /

/** True while there is work or traffic, and false without harm otherwise. */
const ACTIVITY = /^(?:.* )?(?:active|activated|running|inuse|started)$/

export const isSummary = ({ type }: StatusCondition): boolean => SUMMARY.test(type)

/** Some controllers add a true condition for each phase that they enter, and never take one back. */
function withoutPastPhases(holder: unknown): readonly unknown[] {
  const entries = listAt(holder, 'conditions')
  const types = entries.map((entry) => textAt(entry, 'type').toLowerCase())
  const phase = (textAt(holder, 'phase') || textAt(holder, 'state')).toLowerCase()
  if (!phase || types.at(-1) !== phase || entries.some((entry) => at(entry, 'status') !== 'True')) return entries
  const repeats = new Set(types).size < types.length
  return repeats ? entries.slice(-1) : entries.filter((entry) => !STARTING_UP.test(textAt(entry, 'type')))
}

/** Others add `ReconcileError` or `ReconcileSuccess` after each attempt, and leave the earlier one as it is. */
function withoutPastOutcomes(entries: readonly unknown[]): readonly unknown[] {
  const isOutcome = (entry: unknown): boolean => at(entry, 'status') === 'True' || reportsFailure(textAt(entry, 'type'))
  if (!entries.every(isOutcome)) return entries
  const topicOf = (entry: unknown): string => subjectOf(textAt(entry, 'type'))
  const successes = new Map(
    entries.filter((entry) => SUCCESS.test(textAt(entry, 'type'))).map((entry) => [topicOf(entry), entry]),
  )
  const generationOf = (entry: unknown): number => numberAt(entry, 'observedGeneration') ?? NaN
  return entries.filter((entry) => {
    const success = successes.get(topicOf(entry))
    // The time of a condition that stays true does not move, so a generation tells more.
    const lead = generationOf(success) - generationOf(entry) || timeOf(success) - timeOf(entry)
    const isPast = lead > 0 && meaningOf(textAt(entry, 'type')) !== 'idle'
    return !isPast
  })
}

/** What the conditions of a status, or of a part of one, say. */
export function conditionSignals(holder: unknown, generation?: number, kind = ''): Signal[] {
  const entries = withoutPastOutcomes(withoutPastPhases(holder))
  // Knative and Cluster API mark the conditions that do not count towards Ready.
  const minor = new Set(entries.filter((entry) => at(entry, 'severity') === 'Info').map((e) => textAt(e, 'type')))
  const conditions = conditionsOf(entries)
  const isSummedUp = conditions.some((condition) => isSummary(condition) && condition.status === 'True')
  const signals = conditions
    .toSorted((a, b) => Number(isSummary(b)) - Number(isSummary(a)))
    .filter((condition) => isSummary(condition) || !(isSummedUp && minor.has(condition.type)))
    .map((condition) => {
      const signal = signalOf(condition, kind)
      const stale = staleCondition(condition, generation)
      if (stale && isSummary(condition)) return objection(stale)
      // Controllers often leave a settled condition alone, but it cannot speak for a newer spec.
      return stale && signal?.weight === 'proof' ? doubt(stale) : signal
    })
  return signals.filter((signal) => signal !== undefined)
}

function signalOf(condition: StatusCondition, kind: string): Signal | undefined {
  // A prefix such as `cilium.io/` says only whose condition it is.
  const type = wordsOf(condition.type.slice(condition.type.lastIndexOf('/') + 1)).join(' ')
  if (INFORMATIONAL.some((pattern) => pattern.test(type))) return undefined
  if (runsOnce(kind) && isUnderWay(type) && condition.status === 'True') return undefined
  if (isAboutOtherBackups(type, kind)) return undefined
  const bare = meaningOf(type.replace(PART_OF_A_NAME, ''))
  const meaning = isPositive(bare) ? bare : meaningOf(type)
  const weigh = isNegative(meaning) ? weighTrouble : isPositive(meaning) ? weighHealth : weighUnknown
  return weigh(condition, type, meaning)?.(describeCondition(condition))
}

/** A database serves whatever becomes of its backups, and a schedule is in force whatever became of its last run. */
function isAboutOtherBackups(type: string, kind: string): boolean {
  if (!/^(?:last )?backups? /.test(type) || runsOnce(kind)) return false
  return !/backup/i.test(kind) || type.startsWith('last ') || (recurs(kind) && /^backups? (?!schedule)\w+$/.test(type))
}

function weighHealth(condition: StatusCondition, type: string, meaning: Meaning): Weight {
  if (condition.status !== 'True') {
    if (isSummary(condition)) return objection
    if (doesNotApply(condition.reason)) return undefined
    if (reportsFailure(condition.reason)) return objection
    if (ACTIVITY.test(type)) return /^(?:complete|finished|succe|done)/i.test(condition.reason) ? undefined : doubt
    // A step can be left out for a good reason, as in `Created=False` with `AlreadyExists`.
    const isNeedless = meaning === 'step' && meaningOf(condition.reason) === 'good'
    // `QuotaEnforced=False` with `QuotaRemoved` may be as it was asked for.
    const isRemoved =
      condition.reason.endsWith('Removed') && (meaning === 'step' || subjectOf(condition.reason) === subjectOf(type))
    return condition.status === 'False' && !isNeedless && !isRemoved ? objection : doubt
  }
  const takenBack = weighReason(condition, type, meaning)
  if (takenBack) return takenBack
  // `Running` with `Restoring` or `Streaming` does not tell whether that work is the service itself.
  const reason = meaningOf(condition.reason)
  if (ACTIVITY.test(type) && isNegative(reason)) return reason === 'busy' ? undefined : doubt
  // Operators built on Ansible are `Running` while they work, and then change only the reason.
  if (type === 'running' && condition.message === 'Running reconciliation') return doubt
  if (type === 'running' && condition.reason === 'Running') return undefined
  // Crossplane's `Synced` says that a request went through, not that the thing it asked for works.
  if (type === 'synced' && condition.reason === 'ReconcileSuccess') return undefined
  return meaning === 'good' ? proof : undefined
}

/** How far the reason of a true condition takes back its good news. */
function weighReason(condition: StatusCondition, type: string, meaning: Meaning): Weight {
  const words = wordsOf(condition.reason).join(' ')
  const isBusy = meaningOf(condition.reason) === 'busy'
  const hasFailed = reportsFailure(condition.reason)
  if (hasFailed && /(?:Failed|Failure|Error|BackOff)$/.test(condition.reason)) return objection
  if (isBusy && meaning === 'good' && CHANGING.test(words)) return objection
  // A step often keeps the reason with which it began, as in `Updated=True` with `UpdatingMonitor`.
  if (isBusy && isLastStep(type) && words.includes('inprogress')) return objection
  return !isSummary(condition) && (hasFailed || (isBusy && UNFINISHED.test(words))) ? doubt : undefined
}

function weighTrouble(condition: StatusCondition, type: string, meaning: Meaning): Weight {
  const reason = meaningOf(condition.reason)
  // As on a Deployment, `Progressing` can stay true after the work, and turns false when the work is given up.
  if (type.endsWith('progressing') && condition.status === 'True' && reason === 'good') return undefined
  if (type === 'progressing' && condition.status === 'Unknown') return reason === 'unknown' ? doubt : objection
  if (condition.status === 'False') {
    if (meaning === 'busy' && reportsFailure(condition.reason)) return objection
    // Some use the status to say that things are not well, whatever the type.
    if ([condition.reason, condition.message].every(reportsFailure)) return doubt
    return /^(?:progressing|reconciling)$/.test(type) && reason === 'good' ? proof : undefined
  }
  // An error of unknown effect is still an error, unlike a condition that has only been initialized.
  if (condition.status === 'Unknown' && reportsFailure(type) && condition.message && reason !== 'busy') {
    return doesNotApply(condition.reason) ? undefined : doubt
  }
  // Some conditions have no status, and hold by being there.
  return condition.status === 'True' || condition.status === '' ? objection : undefined
}

/** Where the type is only a noun, as in `Storage`, the reason tells which way it points. */
function weighUnknown({ status, reason }: StatusCondition): Weight {
  if (status === 'True') return meaningOf(reason) === 'good' ? proof : undefined
  if (status === 'False' && reportsFailure(reason)) return objection
  const isAmiss = status === 'False' && meaningOf(reason) === 'bad' && !/^No[A-Z]/.test(reason) && !doesNotApply(reason)
  return isAmiss || meaningOf(reason) === 'busy' ? doubt : undefined
}
