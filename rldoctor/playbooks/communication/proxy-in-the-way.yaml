id: proxy-in-the-way
summary: An HTTP proxy intercepts the job's requests to its own servers
let:
  proxied: >-
    (job.env('http_proxy') or job.env('HTTP_PROXY') or job.env('all_proxy') or job.env('ALL_PROXY'))
    and not (job.env('no_proxy') or job.env('NO_PROXY'))
  over_http: >-
    job.runs('areal') or (job.runs('verl', '>=0.6') and rollout.backend == 'sglang')
    or (job.runs('verl', '>=0.4,<0.5') and cfg.actor_rollout_ref.rollout.mode == 'async')
    or (job.runs('trinity') and cfg.explorer.rollout_model.enable_openai_api)
    or (job.runs('openrlhf') and '://' in str(openrlhf.flags(job).get('reward.remote_url')))
title: An HTTP proxy is in the way of the job's requests
explanation: >-
  With http_proxy or https_proxy set, requests to the rollout servers, tools and Ray's dashboard go to the proxy too,
  which cannot reach addresses inside the cluster. They fail or hang.
keys: "['http_proxy', 'https_proxy', 'no_proxy', 'HTTP_PROXY', 'HTTPS_PROXY', 'NO_PROXY']"
priority: 1
config:
  severity: note
  title: An HTTP proxy is set without no_proxy, and the job talks to its own servers over HTTP
  steps:
    - ask: Does the script send the job's own requests to a proxy?
      when: otherwise(proxied, False) and over_http
log:
  severity: error
  signatures:
    - text: ProxyError
      pattern: ^\S*ProxyError
    - text: ClientProxyConnectionError
    - text: ClientHttpProxyError
    - text: Using SOCKS proxy, but
    - text: Unknown scheme for proxy URL
    - text: Bad Gateway
      pattern: http://(?:localhost|\d+\.\d+\.\d+\.\d+)
    - text: Gateway Time
      pattern: http://(?:localhost|\d+\.\d+\.\d+\.\d+)
    - {text: 'Error code: 50', pattern: '(?P<vague>code: 50[234])'}
    - {text: Service Unavailable, pattern: '(?P<vague>503)'}
    - {text: failed to become healthy, pattern: '(?P<vague>healthy)'}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: If the server may be at fault too, is a proxy set?
      when: not otherwise(hit.vague, None) or proxied
fixes:
  - title: Keep cluster traffic off the proxy
    safety: manual
    steps:
      - >-
        Unset http_proxy, https_proxy and all_proxy before `ray start`, or add localhost, 127.0.0.1 and every node's
        address to no_proxy.
      - "{'+trainer.wandb_proxy gives wandb a proxy of its own.' if job.runs('verl') else ''}"
  - title: Use the proxy for HTTPS only
    safety: safe
    tradeoff: Downloads over plain HTTP no longer go through it.
    hold: true
    env: {http_proxy: null, HTTP_PROXY: null, all_proxy: null, ALL_PROXY: null}
sources:
  - https://github.com/verl-project/verl/blob/main/docs/faq/faq.rst
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/rollout/sglang_rollout/http_server_engine.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      requests.exceptions.HTTPError: 502 Server Error: Bad Gateway for url: http://10.0.0.4:30001/health_generate
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      requests.exceptions.HTTPError: 502 Server Error: Bad Gateway for url: https://example.org/api
  - {fires: note, framework: areal, options: &proxy {env: {http_proxy: "http://proxy.example:3128"}}}
  - {fires: false, framework: verl, options: *proxy}
  - {fires: error, framework: verl, options: *proxy, log: &busy "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\nopenai.InternalServerError: Error code: 503\n"}
  - {fires: false, framework: verl, log: *busy}
