import { expect, test } from '@jest/globals'
import { base64 } from '../../e2e/network/certificates.js'
import { connect, identity, kubeconfig, TOKEN } from '../stage.js'

const keyLines = identity.key.trim().split('\n').slice(1, -1)

test.each([
  ['a token', { token: TOKEN }, [TOKEN]],
  ['a password, not the user name', { username: 'administrator-01', password: 'Tr0ub4dor&3' }, ['Tr0ub4dor&3']],
  ['not a short token', { token: 'abc12' }, []],
  ['not a common word', { username: 'admin', password: 'kubernetes' }, []],
  ['not a name', { token: 'production-eu-west-1' }, []],
  [
    'a key, encoded and line by line, not its frame or its certificate',
    { 'client-certificate-data': base64(identity.cert), 'client-key-data': base64(identity.key) },
    [base64(identity.key), ...keyLines],
  ],
  [
    "an auth-provider's tokens, not its issuer",
    { 'auth-provider': { name: 'oidc', config: { 'refresh-token': TOKEN, 'idp-issuer-url': 'https://id.test/dex' } } },
    [TOKEN],
  ],
  [
    "a plugin's secret settings, not its others",
    {
      exec: {
        args: ['get-token', '--cluster-name', 'cluster-1234', '--client-secret', 'f1rst-secret', '--token=s3cond-one'],
        env: [
          { name: 'AWS_SECRET_ACCESS_KEY', value: 'th1rd-secret' },
          { name: 'AWS_WEB_IDENTITY_TOKEN_FILE', value: '/var/run/secrets/eks/token' },
        ],
      },
    },
    ['f1rst-secret', 's3cond-one', 'th1rd-secret'],
  ],
])('masks, also of a user that is not chosen: %s', async (_, user, expected) => {
  const config = kubeconfig({ name: 'production-eu-west-1', user: {} })
  config.users.push({ name: 'other', user })
  expect((await connect({ kubeconfig: config })).secrets).toEqual(expected)
})

test('masks what a token file holds', async () => {
  const settings = { kubeconfig: kubeconfig({ user: { tokenFile: 'token' } }), files: { token: `${TOKEN}\r\n` } }
  expect((await connect(settings)).secrets).toEqual([TOKEN])
})
