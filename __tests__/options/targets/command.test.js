import { describe, expect, test } from '@jest/globals'
import * as fc from 'fast-check'
import { parseTargets, parseTargetWords } from '../../../src/options/targets/lines.js'

const parsed = (line) => JSON.parse(JSON.stringify(parseTargets(line)))

const PROGRAMS = [
  'k',
  'oc',
  'kubecolor',
  'kubectl.exe',
  'kubectl-1.34',
  'microk8s.kubectl',
  'microk8s kubectl',
  'k3s kubectl',
  'k0s kubectl',
  'minikube kubectl --',
  'sudo kubectl',
  'sudo -E k3s kubectl',
  'sudo /snap/bin/microk8s kubectl',
  'time kubectl',
  '/usr/local/bin/kubectl',
  '/opt/kubectl',
  './kubectl',
  'tools/kubectl',
  '~/.local/kubectl',
  String.raw`C:\tools\kubectl.exe`,
  String.raw`'C:\Program Files\kubectl.exe'`,
]
const COMMANDS = [
  'rollout status deployment web',
  '-n shop rollout status deploy/web --timeout=0',
  'wait --for=condition=Ready pod web',
  'wait --for=condition=Ready -f deploy',
]

describe.each(PROGRAMS)('%s', (program) => {
  test.each(COMMANDS)('%s means what it does after kubectl', (command) => {
    expect(parsed(`${program} ${command}`)).toEqual(parsed(`kubectl ${command}`))
  })
})

test('the command line takes the same words', () => {
  const { subjects } = parseTargetWords(['sudo', 'k3s', 'kubectl', 'rollout', 'status', 'deployment', 'web'])
  expect(subjects).toEqual([{ type: 'object', kind: 'deployment', name: 'web' }])
})

test.each([
  ['pod/kubectl', ['kubectl']],
  ['pod/kubectl job/wait', ['kubectl', 'wait']],
  ['node/minikube', ['minikube']],
  ['node minikube', ['minikube']],
  ['pod kubectl k', ['kubectl', 'k']],
  ['job wait --for condition=Complete', ['wait']],
  ['job -n k wait', ['wait']],
  ['k wait job wait --for condition=Complete', ['wait']],
  ['/api/v1/namespaces/shop/pods/kubectl', [undefined]],
])('%s still names objects', (line, names) => {
  expect(parsed(line)[0].subjects.map(({ name }) => name)).toEqual(names)
})

test.each([
  [
    'KUBECONFIG=x kubectl rollout status deploy/web',
    '"KUBECONFIG=…" needs a shell, and none reads this text. Use the kubeconfig input',
  ],
  ['sudo KUBECONFIG=$HOME/x k wait pod/web', 'Use the kubeconfig input'],
  ['export KUBECONFIG=x', 'Use the kubeconfig input'],
  ['env AWS_PROFILE=prod kubectl wait pod/web', `Set it in the step's env`],
  ['https_proxy=x kubectl wait pod/web', `Set it in the step's env`],
  ['kubectl rollout status deploy/web >/dev/null', 'Remove the redirection'],
  ['kubectl rollout status deploy/web 2>&1', 'Remove the redirection'],
  ['kubectl rollout status deploy/web &>log', 'Remove the redirection'],
  ['kubectl rollout status deploy/web | tee log', 'Remove the pipe'],
  ['kubectl rollout status deploy/web || true', 'continue-on-error'],
  ['kubectl rollout status deploy/web &', 'a line of its own'],
  ['ssh prod kubectl rollout status deployment web', '"ssh" belongs to a script'],
  ['docker exec kind kubectl wait pod web', '"docker" belongs to a script'],
  ['minikube -p other kubectl -- wait pod web', '"-p" belongs to a script'],
  ['timeout 60 kubectl wait pod web', '"timeout" belongs to a script'],
  ['if ! kubectl wait pod web', '"if" belongs to a script'],
  ['kprod rollout status deployment web', '"kprod" is not a known command'],
  ['kprod wait --for=condition=Ready pod web', '"kprod" is not a known command'],
  ['k get pods', '"kubectl get" cannot be pasted'],
  ['/opt/kubectl get pods', '"kubectl get" cannot be pasted'],
])('%s is refused', (line, message) => {
  expect(() => parseTargets(line)).toThrow(message)
})

test('no refusal shows the value of a variable that is set before the command', async () => {
  const value = fc.stringMatching(/^[a-z$'"{}()=/;>-]{0,6}$/).map((start) => `${start}hunter2`)
  const before = fc.constantFrom('', 'sudo ', 'env ', 'export ', '- ')
  const refusalOf = (line) => {
    try {
      return `accepted ${JSON.stringify(parseTargets(line))} hunter2`
    } catch ({ message }) {
      return message
    }
  }
  const hidesIt = (launcher, text) => !refusalOf(`${launcher}TOKEN=${text} kubectl wait pod web`).includes('unter2')
  await fc.assert(fc.property(before, value, hidesIt), { seed: 1, numRuns: 500 })
})
