import { statSync } from 'node:fs'
import { resolve } from 'node:path'
import { InputError, locating } from '../model/errors.js'
import { isFields } from '../model/json.js'
import type { UserRule } from '../model/judging.js'
import type { Options } from '../model/options.js'
import type { Condition, Subject, Target } from '../model/target.js'
import { Budget } from './budget.js'
import { prepareCel } from './conditions/cel.js'
import { parseConditions } from './conditions/parse.js'
import { parseRules } from './rules.js'
import { mayNameObject } from './targets/api-path.js'
import { parseTimeout } from './targets/duration.js'
import { parseTargets, parseTargetWords } from './targets/lines.js'
import { checkNamespace } from './targets/names.js'
import { count, duration, flag, lines, text } from './values.js'

const MAX_LOG_LINES = 1000
const LEAST_POLL_INTERVAL_MS = 10

/** The options, checked and typed. */
export interface Settings {
  readonly targets: readonly Target[]
  /** Absent where each kind's default applies. */
  readonly timeoutMs?: number
  readonly kubeconfig: string
  readonly context?: string
  readonly namespace?: string
  readonly server?: string
  readonly token?: string
  readonly caCert?: string
  readonly workingDirectory: string
  readonly stableForMs: number
  readonly failFast: boolean
  readonly failureGraceMs: number
  readonly pollIntervalMs: number
  readonly rules: readonly UserRule[]
  readonly logLines: number
  /** What the run's expressions may cost. Judge each object inside its `meter`. */
  readonly budget: Budget
}

function takesConditions(subject: Subject): boolean {
  return subject.type === 'object' || subject.type === 'set' || (subject.type === 'path' && mayNameObject(subject.path))
}

function withConditions(targets: readonly Target[], conditions: readonly Condition[]): readonly Target[] {
  if (conditions.length === 0) return targets
  const isOpen = (target: Target): boolean =>
    target.expectation.conditions.length === 0 && target.subjects.some(takesConditions)
  if (!targets.some(isOpen)) {
    throw new InputError(
      'conditions has nothing to apply to: it is for objects and sets on lines without --for, and not for the members ' +
        'of a file, release or stack. Remove it, or name the objects.',
    )
  }
  const asksForMore = ({ expectation }: Target): boolean => expectation.exports.length + expectation.images.length > 0
  const contradicted = conditions.some(({ form }) => form === 'delete') && targets.filter(isOpen).find(asksForMore)
  if (contradicted) {
    throw new InputError(
      `resources, line ${contradicted.line}: --export and --image cannot go with the condition "delete".`,
    )
  }
  return targets.map((target) =>
    isOpen(target) ? { ...target, expectation: { ...target.expectation, conditions } } : target,
  )
}

function targetsOf(options: Options, words: readonly string[]): Target[] {
  const stack = text(options.pulumiStack, 'pulumi-stack')
  const targets = [
    ...(words.length > 0 ? [parseTargetWords(words)] : []),
    ...parseTargets(lines(options.resources, 'resources')),
    ...(stack ? [parseTargetWords([`--pulumi-stack=${stack}`])] : []),
  ]
  if (targets.length > 0) return targets
  throw new InputError('Nothing to wait for. Give resources, such as "deployment/web -n shop", or pulumi-stack.')
}

function kubeconfigOf({ kubeconfig = 'auto' }: Options): string {
  // Pulumi's EKS package gives an object.
  if (isFields(kubeconfig) && !('then' in kubeconfig || 'apply' in kubeconfig)) return JSON.stringify(kubeconfig)
  const given = text(kubeconfig, 'kubeconfig') ?? ''
  if (given.toLowerCase() === 'auto') return 'auto'
  // Trimming would change the indentation of the first line alone.
  return typeof kubeconfig === 'string' && given.includes('\n') ? kubeconfig : given
}

function directoryOf(options: Options): string {
  const given = text(options.workingDirectory, 'working-directory') ?? '.'
  if (statSync(given, { throwIfNoEntry: false })?.isDirectory()) return resolve(given)
  throw new InputError(`working-directory "${given}" is not a directory. Is the repository checked out?`)
}

/** `words` are the command line's one target line. */
export async function readSettings(options: Options, words: readonly string[] = []): Promise<Settings> {
  const conditions = lines(options.conditions, 'conditions')
  const rules = lines(options.rules, 'rules')
  if (rules.trim() || /cel/i.test([conditions, lines(options.resources, 'resources'), ...words].join()))
    await prepareCel()

  const timeout = text(options.timeout, 'timeout')
  const namespace = text(options.namespace, 'namespace')
  return {
    targets: withConditions(targetsOf(options, words), parseConditions(conditions)),
    timeoutMs: timeout === undefined ? undefined : parseTimeout(timeout, 'timeout'),
    kubeconfig: kubeconfigOf(options),
    context: text(options.context, 'context'),
    namespace: namespace && locating('namespace', () => checkNamespace(namespace)),
    server: text(options.server, 'server'),
    token: text(options.token, 'token'),
    caCert: text(options.caCert, 'ca-cert'),
    workingDirectory: directoryOf(options),
    stableForMs: duration(options.stableFor, 'stable-for') ?? 0,
    failFast: flag(options.failFast, 'fail-fast') ?? true,
    failureGraceMs: duration(options.failureGrace, 'failure-grace') ?? 300_000,
    pollIntervalMs: duration(options.pollInterval, 'poll-interval', LEAST_POLL_INTERVAL_MS) ?? 1000,
    rules: rules.trim() ? parseRules(rules) : [],
    logLines: count(options.logLines, 'log-lines', MAX_LOG_LINES) ?? 0,
    budget: new Budget(),
  }
}
