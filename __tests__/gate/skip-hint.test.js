import { expect, test } from '@jest/globals'
import { withSkipHint } from '../../src/gate/checks/annotations.js'
import { judgeReadiness } from '../../src/kinds/index.js'
import { refOf } from '../../src/model/object.js'
import { objectOf } from '../kinds/custom-objects.js'
import { fakeContext, fakeView } from '../kinds/fake-view.js'

function reasonOfSilentMember(key) {
  const object = objectOf(key)
  const view = fakeView([], { statusSchema: { [object.kind]: 'declared' } })
  return withSkipHint(judgeReadiness(object, fakeContext([], { view, member: true })), {}, refOf(object)).reason
}

test.each(['Prometheus.monitoring.coreos.com', 'ExternalSecret.external-secrets.io', 'ScaledObject.keda.sh'])(
  'a %s without a status points at its controller, since to skip it would hide the fault',
  (key) => {
    expect(reasonOfSilentMember(key)).toBe(
      'no controller has written a status yet; check that its controller is running, and watches it',
    )
  },
)

test('an unknown kind without a status can be skipped', () => {
  expect(reasonOfSilentMember('Widget.example.test')).toContain('use --skip widget/web')
})
