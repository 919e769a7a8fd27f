import type { SiteContext } from '../../kinds/definition.js'
import { inspectorOn } from '../../kinds/index.js'
import { urlOf, type Site } from '../../model/site.js'
import type { ProbeOptions } from '../../model/target.js'
import { asksForHttp } from '../../options/targets/probe.js'
import type { View } from '../../view/view.js'
import type { Judgement, Probing, Server } from './check.js'

function sitesOf({ object, definition, view, member, shallow }: Server, options?: ProbeOptions): readonly Site[] {
  const inspector = inspectorOn(view)
  if (!options) {
    const peek: View['peek'] = shallow ? () => undefined : (...query) => view.peek(...query)
    const find: SiteContext['find'] = (ref) => peek(ref, ref.namespace, { name: ref.name })?.[0]
    return definition.sites?.(object, { view: { ...inspector, peek }, member, find }) ?? []
  }
  const probe = { hosts: options.hosts, wantsHttp: !member && asksForHttp(options) }
  const find: SiteContext['find'] = (ref) => view.get(ref, ref.namespace, ref.name)
  return definition.sites?.(object, { view: inspector, member, find, probe }) ?? []
}

/** The judgement with the object's URLs, and with the probes that `asked` calls for. */
export function withSites(
  judgement: Judgement,
  server: Server,
  asked: readonly ProbeOptions[],
  probing: Probing | undefined,
): Judgement {
  const demands = asked.map((options) => ({ options, sites: sitesOf(server, options) }))
  const sites = demands.length > 0 ? demands.flatMap((demand) => demand.sites) : sitesOf(server)
  const urls = [...new Set(sites.flatMap((site) => urlOf(site) ?? []))]
  const own = urls.length > 0 ? { ...judgement, urls } : judgement
  // Until all has been read the sites may be wrong, and nothing is to be sent to those.
  return probing && demands.length > 0 && !server.tracker.loading ? probing.extend(own, server, demands) : own
}
