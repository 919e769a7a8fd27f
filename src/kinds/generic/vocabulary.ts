/**
 * What a condition type, a reason or a phase says when it holds.
 * `step` is good news that proves too little: something that is only `Scheduled` or `Created` may still not work.
 */
export type Meaning = 'good' | 'step' | 'busy' | 'idle' | 'bad' | 'unknown'

const words = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/))

const GOOD = words(`ready available healthy succeeded success successful successfully complete completed done finished
  established programmed synced synchronized insync reconciled deployed installed applied accepted admitted valid bound
  active running operational online connected compliant uptodate provisioned issued exists published released serving
  stable normal ok okay green passed attached reachable live satisfied restored promoted advertised inuse formed granted
  realized propagated`)

const STEP = words(`scheduled launched initialized registered created configured approved started generated resolved
  validated verified bootstrapped updated upgraded allocated assigned found present loaded processed authorized enabled
  uploaded enforced matched matching`)

/** Good news about these is only a step: `SpecValid` comes before the work. */
const PRELIMINARIES = words('spec valid validation dependencies prerequisites preflight preliminary startup')

const BUSY = words(`pending progress inprogress wait awaiting queued new init initial unknown retry requested needs
  required requires outdated stale outofsync drifted terminate ongoing yellow`)

const IDLE = words('paused suspended stopped hibernated hibernation inactive disabled ignored shutdown')

const BAD = words(`fail failed failing failure failures error errors errored err degraded stalled stuck blocked invalid
  rejected denied refused forbidden aborted cancelled canceled terminated terminal killed evicted deleted lost missing
  absent expired exceeded exhausted timeout timedout crash crashed backoff broken corrupted fatal critical fault faulted
  conflict conflicted conflicts mismatch misconfigured orphan orphaned offline down dead red disconnected insufficient
  incomplete incompatible inconsistent inconclusive inaccessible unable cannot bad violation violations pressure partial
  partially unschedulable unrecoverable recoverable unsupported exception revoked rollback rolledback warn warning
  warnings uncertain`)

/** Nouns and lasting states. Any other word in -ing is taken for work under way. */
const NOT_A_VERB = words(`monitoring logging alerting routing binding mapping setting autoscaling archiving signing
  balancing polling listening watching existing string ping during using collecting forwarding enforcing
  managing tracking`)

const NEGATIONS = words('not no non never without')
const WAITING = words('waiting awaiting wait pending')
const PHRASES = /\b(up to date|out of sync|in sync|in progress|in use|timed out|back off|rolled back)\b/g
const READY_FOR_MORE = /\bready (?:to|for) (?!use|serve|traffic)/
const LONGEST_TEXT = 200

/** `ACK.ResourceSynced`, `HEALTH_OK` and `Cluster in healthy state` as lower-case words. */
export function wordsOf(text: string): string[] {
  return text
    .slice(0, LONGEST_TEXT)
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|[^A-Za-z\d]+/g, ' ')
    .toLowerCase()
    .replace(PHRASES, (phrase) => phrase.replaceAll(' ', ''))
    .split(' ')
    .filter(Boolean)
}

function opposite(meaning: Meaning): Meaning {
  if (meaning === 'unknown') return meaning
  return meaning === 'good' || meaning === 'step' ? 'bad' : 'step'
}

function meaningOfWord(word: string): Meaning {
  if (BAD.has(word)) return 'bad'
  if (IDLE.has(word)) return 'idle'
  if (BUSY.has(word)) return 'busy'
  if (GOOD.has(word)) return 'good'
  if (STEP.has(word)) return 'step'
  const negated = /^(?:un|not|non)(.{4,})/.exec(word)?.[1]
  const negation = negated ? opposite(meaningOfWord(negated)) : 'unknown'
  if (negation !== 'unknown') return negation
  return word.endsWith('ing') && !NOT_A_VERB.has(word) ? 'busy' : 'unknown'
}

/** Bad news anywhere decides. Otherwise the last known word does, so `ProvisioningSucceeded` is good. */
export function meaningOf(text: string): Meaning {
  const parts = wordsOf(text)
  const meanings: Meaning[] = []
  let negated = false
  for (const word of parts) {
    const meaning = meaningOfWord(word)
    if (NEGATIONS.has(word)) negated = true
    else if (meaning !== 'unknown') {
      meanings.push(negated ? opposite(meaning) : meaning)
      negated = false
    }
  }
  if (meanings.includes('bad')) return 'bad'
  if (meanings.includes('idle')) return 'idle'
  const isAtWork = parts.some((word) => WAITING.has(word)) || (parts.includes('running') && parts.some(isChore))
  if (isAtWork && !parts.some((word) => NEGATIONS.has(word))) return 'busy'
  if (READY_FOR_MORE.test(parts.join(' '))) return 'busy'
  const last = meanings.at(-1) ?? 'unknown'
  return last === 'good' && parts.length > 1 && parts.some((word) => PRELIMINARIES.has(word)) ? 'step' : last
}

export const isPositive = (meaning: Meaning): boolean => meaning === 'good' || meaning === 'step'
export const isNegative = (meaning: Meaning): boolean => meaning === 'busy' || meaning === 'idle' || meaning === 'bad'

/** Where nothing else is said, these steps are the last: the object only tells something how to behave. */
export const isLastStep = (text: string): boolean =>
  meaningOf(text) === 'step' &&
  !wordsOf(text).some((word) => PRELIMINARIES.has(word)) &&
  /\b(?:configured|registered|updated|loaded|processed|enabled|enforced)$/.test(wordsOf(text).join(' '))

/** What a name such as `DatabaseReady` is about; '' for a bare `Ready`. */
export const subjectOf = (name: string): string => wordsOf(name).slice(0, -1).join('')

/** A BucketClaim is a bucket, and a RedisCluster a Redis. A DatabaseUser only needs a database. */
const WRAPPERS = words('claim cluster instance server set')

/** Whether a name is about the whole object, as `ClusterReady` is on a DatabaseCluster. */
export function isNamedAfter(kind: string, name: string): boolean {
  const parts = wordsOf(kind)
  const cores = WRAPPERS.has(parts.at(-1) ?? '') ? [parts, parts.slice(0, -1)] : [parts]
  const initials = parts.map((word) => word.charAt(0)).join('')
  const subject = subjectOf(name)
  return subject === initials || cores.some((core) => core.some((_, from) => core.slice(from).join('') === subject))
}

const FAILURE =
  /\b(?:fail|failed|failing|failure|err|errors?|errored|exceeded|timeout|timedout|aborted|invalid|denied|forbidden|rejected|refused|unable|cannot|unrecoverable|backoff)\b/
/** A bare `Removed` is how OpenShift's operators switch a part off. `SecretRemoved` is a loss. */
const NOT_APPLICABLE =
  /^(?:component |feature )?removed$|\b(?:disabled|skipped|as expected|unmanaged|not (?:required|requested|needed|enabled|configured|applicable|used|managed|set))\b/

/** Stricter than a bad meaning, which `NoUpgradeAvailable` has too. */
export const reportsFailure = (text: string): boolean =>
  meaningOf(text) === 'bad' && FAILURE.test(wordsOf(text).join(' '))

/** Whether the text says that a feature is not in use. */
export const doesNotApply = (text: string): boolean => NOT_APPLICABLE.test(wordsOf(text).join(' '))

/** Work that comes to an end, so that `RunningMigrations` is not a `Running` database. */
const CHORES = words(`workflow backup restore snapshot migration build experiment test scan export import upgrade
  execution operation`)
const isChore = (word: string): boolean => CHORES.has(word.replace(/s$/, ''))

/** Good news for a service, but only a start for something that runs once. */
export const isUnderWay = (text: string): boolean =>
  /(?:^| )(?:running|active|started|accepted|admitted|valid)$/.test(wordsOf(text).join(' '))

const RECURS = words('cron scheduled schedule scaled')

export const recurs = (kind: string): boolean => wordsOf(kind).some((word) => RECURS.has(word))

/** For a Backup or a TaskRun, unlike a database, `Running` means not done yet. */
export function runsOnce(kind: string): boolean {
  const noun = wordsOf(kind).at(-1) ?? ''
  return (['job', 'run', 'task'].includes(noun) || CHORES.has(noun)) && !recurs(kind)
}

const RECORDS = words(`user role account grant permission acl topic queue exchange binding bucket secret key token
  policy rule record dashboard folder alert project`)

/** A User or a Topic is an entry in some other system. Unlike a database, it is done once it is created. */
export const isRecord = (kind: string): boolean => RECORDS.has(wordsOf(kind).at(-1) ?? '')

/** One thing that a status says about readiness. */
export interface Signal {
  /**
   * An `objection` keeps the object pending. A `doubt` does so unless a summary such as `Ready` is true.
   * A `gap` is a part that says nothing, so that the other parts cannot speak for the whole.
   */
  readonly weight: 'objection' | 'doubt' | 'gap' | 'proof'
  readonly reason: string
}

export type Weight = ((reason: string) => Signal) | undefined

export const objection = (reason: string): Signal => ({ weight: 'objection', reason })
export const doubt = (reason: string): Signal => ({ weight: 'doubt', reason })
export const proof = (reason: string): Signal => ({ weight: 'proof', reason })
