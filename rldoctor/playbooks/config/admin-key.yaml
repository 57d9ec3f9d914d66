id: admin-key
summary: A rollout service has an empty or default admin key
frameworks: {areal: '>=1.0.2'}
each:
  name: >-
    [name for name in ('rollout.admin_api_key', 'rollout.agent.admin_api_key', 'rollout.openai.admin_api_key')
    if given(name)]
title: A rollout service has an empty or default admin key
explanation: >-
  AReaL rejects an empty key, and from 2.0 will not serve on a network address with the default one, which is
  public.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the key empty?
      when: not str(cfg[name]).strip()
log:
  severity: error
  signatures:
    - {text: admin_api_key must not be empty}
    - {text: with the default admin API key}
fixes:
  - title: Fall back to the default key
    safety: safe
    when: fired('config')
    remove: ['{name}']
    steps:
      - For a service that other machines can reach, set a secret of your own.
  - title: Set rollout.admin_api_key and rollout.agent.admin_api_key to a secret of your own
    safety: manual
    when: not fired('config')
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/utils/http.py
examples:
  - {fires: error, framework: areal, set: {rollout.admin_api_key: ''}}
  - fires: true
    framework: areal
    base: none
    log: |
      RuntimeError: Refusing to start server on non-loopback host 192.0.2.1 with the default admin API key (areal-admin-key).
  - {fires: false, framework: areal}
