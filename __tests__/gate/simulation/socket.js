import { Duplex } from 'node:stream'

export const socketError = (code) => Object.assign(new Error(code), { code })

/** One end of a TCP connection in memory. What it sends arrives in order, after a delay in virtual time. */
export class Socket extends Duplex {
  /** Nothing that it sends arrives any more. */
  isLost = false
  #peer
  #delayMs
  #underWay = []

  static pair(delayMs) {
    const [one, other] = [new Socket(), new Socket()]
    ;[one.#peer, other.#peer] = [other, one]
    one.#delayMs = other.#delayMs = delayMs
    return [one, other]
  }

  constructor() {
    super({ allowHalfOpen: false })
  }

  /** Has `arrive` called with the other end. All that is sent before the first of it arrives is one packet. */
  send(arrive) {
    if (this.#underWay.push(arrive) > 1) return
    setTimeout(() => {
      for (const one of this.#underWay.splice(0)) if (!this.isLost && !this.#peer.destroyed) one(this.#peer)
    }, this.#delayMs())
  }

  resetAndDestroy(code = 'ECONNRESET') {
    this.send((peer) => peer.destroy(socketError(code)))
    this.destroy()
  }

  setNoDelay() {
    return this
  }

  _read() {}

  _write(chunk, _, done) {
    const copy = Buffer.from(chunk)
    this.send((peer) => peer.push(copy))
    done()
  }

  _final(done) {
    this.send((peer) => peer.push(null))
    done()
  }

  _destroy(error, done) {
    if (!this.writableFinished) this.send((peer) => peer.push(null))
    done(error)
  }
}
