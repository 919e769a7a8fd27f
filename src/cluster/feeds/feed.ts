import { at, fieldsAt, isFields, listAt, numberAt, textAt, type Fields } from '../../model/json.js'
import { dropManagedFields } from '../../model/managed-fields.js'
import { uidOf, type KubeObject } from '../../model/object.js'
import { Fault } from '../../view/fault.js'
import { pause } from '../../view/pause.js'
import { SILENCE_MS, type Attempt, type ReadingChange } from '../../view/reading.js'
import { ApiReading, type Client } from '../client.js'
import { apiVersionOf } from '../discovery/catalog.js'
import { eachEvent, isRefusal, Oversize, Refusal } from '../replies.js'
import type { Grant } from '../role.js'
import { ObjectIndex, topicOf } from './object-index.js'
import { eachPage } from './pages.js'
import { acceptFor, listPath, objectPath, type Scope } from './scope.js'

/** The server ends each watch this soon, which is the only heartbeat that it offers. */
const WATCH_SECONDS = 5
/** A server that is starting up refuses everyone for a moment, so no refusal is taken to be for good. */
const ASK_AGAIN_MS = 30_000

const isForgotten = (refusedAt: number): boolean => performance.now() - refusedAt >= ASK_AGAIN_MS
const versionOf = (value: unknown): string => textAt(value, 'metadata', 'resourceVersion')

export interface FeedOptions {
  /** Called when the server no longer serves the kind at this version. */
  readonly onUnserved: () => void
  /** Give up, as `tooWide`, if the first list has more objects than this. */
  readonly maxObjects?: number
  /** The same, for more characters than this in a page. */
  readonly maxLength?: number
  /** The most objects in a page of the first list. */
  readonly pageSize?: number
}

/** The objects of a scope: a consistent list, then a watch from its version, or polling where it may not watch. */
export class Feed extends ApiReading {
  readonly scope: Scope
  readonly grant: Grant
  readonly index = new ObjectIndex()
  override readonly isLive = true
  tooWide = false
  readonly #options: FeedOptions
  readonly #apiVersion: string
  #version = ''
  #firstRead: ReadingChange | undefined
  #mayList = true
  #listRefusedAt = -Infinity
  #watchRefusedAt = -Infinity
  #watchFailures = 0

  constructor(client: Client, scope: Scope, options: FeedOptions) {
    super(client)
    const { resource, namespace, name } = scope
    this.scope = scope
    this.grant = { group: resource.group, plural: resource.plural, namespace, name }
    this.#options = options
    this.#apiVersion = apiVersionOf(resource)
  }

  /** Its first list is on its way, and may yet be given up. */
  get isOnTrial(): boolean {
    return this.#options.maxObjects !== undefined && !this.loaded && !this.fault
  }

  /** A verdict rests on what is not here, and that may have been deleted just before the first read. */
  relyOnAbsence(): void {
    if (this.#firstRead) this.noteChange(this.#firstRead.version, this.#firstRead.seenAt)
  }

  protected async read(attempt: Attempt): Promise<void> {
    try {
      this.#replaceAll(await this.#listOrGet(attempt))
    } catch (error) {
      if (!(error instanceof Oversize)) throw this.#explain(error)
      this.tooWide = true
      this.stop()
    }
  }

  #replaceAll(objects: ReadonlyMap<string, KubeObject>): void {
    const known = this.index.byName
    const gone = [...known.keys()].filter((topic) => !objects.has(topic))
    const changed = [...objects].filter(([topic, object]) => known.get(topic) !== object)
    this.size = objects.size
    this.snapshot = (this.#mayList && Number(this.#version)) || -Infinity
    // An absence has no version of its own: it may date from the very moment of the read.
    const absence = { version: Number.isFinite(this.snapshot) ? this.snapshot : Infinity, seenAt: performance.now() }
    this.#firstRead ??= absence
    if (gone.length > 0) this.noteChange(absence.version)
    const newest = changed.reduce((most, [, one]) => Math.max(most, Number(versionOf(one)) || Infinity), 0)
    if (changed.length > 0) this.noteChange(newest)
    for (const topic of gone) this.#put(topic, undefined)
    for (const [topic, object] of changed) this.#put(topic, object)
  }

  /** A 404 on a collection says nothing of its objects: they may live on at another version. */
  #explain(error: unknown): unknown {
    if (isRefusal(error, 404)) {
      this.#options.onUnserved()
      return new Fault('backend', `the cluster does not serve ${this.scope.resource.plural} of ${this.#apiVersion}`)
    }
    if (isRefusal(error, 405)) return new Fault('fatal', `Objects of kind ${this.scope.resource.kind} cannot be read.`)
    return error
  }

  async #listOrGet(attempt: Attempt): Promise<Map<string, KubeObject>> {
    const { name } = this.scope
    if (name === undefined) return this.#list(attempt)
    this.#mayList ||= isForgotten(this.#listRefusedAt)
    if (this.#mayList) {
      try {
        return await this.#list(attempt)
      } catch (error) {
        if (!isRefusal(error, 400, 403, 405)) throw error
        this.#listRefusedAt = performance.now()
      }
    }
    // If this is refused too, a new binding may allow either.
    this.#mayList = true
    const objects = await this.#get(name, attempt)
    this.#mayList = false
    return objects
  }

  async #list(attempt: Attempt): Promise<Map<string, KubeObject>> {
    const objects = new Map<string, KubeObject>()
    const { maxObjects = Infinity, maxLength, pageSize } = this.loaded ? {} : this.#options
    // A page ahead is wasted on a list that may be given up, and adds to the peak of memory beside an earlier copy.
    const options = { ...attempt, maxLength, pageSize, oneByOne: maxObjects < Infinity || this.loaded }
    await eachPage(this.remote, this.scope, options, (page) => {
      if (!Object.hasOwn(page, 'items')) throw new Fault('server', 'The server answered a list without items.')
      for (const item of listAt(page, 'items')) if (isFields(item)) objects.set(topicOf(item), this.#adopt(item))
      this.#version = versionOf(page)
      const total = objects.size + (numberAt(page, 'metadata', 'remainingItemCount') ?? 0)
      if (textAt(page, 'metadata', 'continue') && total > maxObjects) throw new Oversize()
    })
    return objects
  }

  async #get(name: string, attempt: Attempt): Promise<Map<string, KubeObject>> {
    try {
      const accept = acceptFor(this.scope, 'PartialObjectMetadata')
      const object = await this.remote.json(objectPath(this.scope, name), { ...attempt, accept })
      if (!isFields(object.metadata)) throw new Fault('server', 'The server answered with an object without metadata.')
      return new Map([[topicOf(object), this.#adopt(object)]])
    } catch (error) {
      if (isRefusal(error, 404) && at(error.details, 'details', 'name')) return new Map()
      throw error
    }
  }

  protected override async keepUp(signal: AbortSignal): Promise<void> {
    if (!this.#mayList || !isForgotten(this.#watchRefusedAt) || !this.#version) return super.keepUp(signal)
    try {
      while (await this.#watch(signal)) {
        this.#watchFailures = 0
        if (!(await this.rest(signal))) return
      }
      throw new Fault('server', 'A watch ended as soon as it began.')
    } catch (error) {
      if (signal.aborted || !(error instanceof Fault)) throw error
      if (isRefusal(error, 403, 405)) {
        this.#watchRefusedAt = performance.now()
        return super.keepUp(signal)
      }
      // Whatever broke the watch, the next list either mends it or names the fault.
      await pause(this.retryDelayMs(++this.#watchFailures, error), signal)
    }
  }

  /** Returns whether the watch lived long enough to be worth another. */
  async #watch(signal: AbortSignal): Promise<boolean> {
    const began = performance.now()
    const path = listPath(this.scope, {
      watch: 'true',
      resourceVersion: this.#version,
      allowWatchBookmarks: 'true',
      timeoutSeconds: WATCH_SECONDS,
    })
    const accept = acceptFor(this.scope, 'PartialObjectMetadata')
    await eachEvent(await this.remote.connection.get(path, { accept, signal, idleMs: SILENCE_MS }), (event) => {
      this.#apply(textAt(event, 'type'), fieldsAt(event, 'object'))
    })
    return performance.now() - began > 1000
  }

  #apply(type: string, object: Fields): void {
    if (type === 'ERROR') throw new Refusal(numberAt(object, 'code') ?? 500, object)
    if (!versionOf(object)) throw new Fault('server', 'A watch event has no version.')
    this.#version = versionOf(object)
    if (type === 'BOOKMARK') return
    // A deletion carries the last state, which is all that is ever seen of a Job that is removed as it completes.
    this.#put(topicOf(object), this.#adopt(object))
    if (type === 'DELETED') this.#put(topicOf(object), undefined)
    this.remote.wake()
  }

  /** Keeps the known copy of an unchanged object, so that nothing is judged or held twice. */
  #adopt(raw: Fields): KubeObject {
    const known = this.index.byName.get(topicOf(raw))
    if (known && versionOf(raw) && versionOf(raw) === versionOf(known) && uidOf(raw) === uidOf(known)) return known
    dropManagedFields(raw)
    return Object.assign(raw, { apiVersion: this.#apiVersion, kind: this.scope.resource.kind })
  }

  #put(name: string, after: KubeObject | undefined): void {
    const before = this.index.byName.get(name)
    if (before === after) return
    for (const topic of this.index.put(name, after)) this.publish(topic, before, after)
  }
}
