import type { Rule } from '../../model/judging.js'
import type { GroupKind } from '../../model/object.js'
import { existsWithoutComplaint, type KindRule } from './kind-rule.js'
import { CLOUD_RULES } from './projects/cloud.js'
import { DATA_RULES } from './projects/data.js'
import { DELIVERY_RULES } from './projects/delivery.js'
import { PLATFORM_RULES } from './projects/platform.js'
import { SECRET_RULES } from './projects/secrets.js'
import { TRAFFIC_RULES } from './projects/traffic.js'
import { isStatusless } from './statusless.js'

export { isStatusless }

export const KIND_RULES: readonly KindRule[] = [
  ...CLOUD_RULES,
  ...DATA_RULES,
  ...DELIVERY_RULES,
  ...PLATFORM_RULES,
  ...SECRET_RULES,
  ...TRAFFIC_RULES,
]

/** The kind's own rule, else that of its API group. */
export function ecosystemRuleFor({ group, kind }: GroupKind): Rule | undefined {
  const covers = (name: string): boolean => (name.startsWith('*.') ? group.endsWith(name.slice(1)) : group === name)
  const rules = KIND_RULES.filter(({ groups }) => groups.some(covers))
  const own = rules.find(({ kinds }) => kinds?.includes(kind))
  if (own) return own.judge
  return isStatusless({ group, kind }) ? existsWithoutComplaint : rules.find(({ kinds }) => !kinds)?.judge
}
