id: hub-unreachable
summary: The Hugging Face Hub cannot be reached, or limits the requests
title: The model or data could not be downloaded from the Hugging Face Hub
explanation: >-
  The node has no network route to the Hub, offline mode is on with an empty cache, or all workers asked at once and
  hit the rate limit. A mistyped local path is looked up on the Hub too.
keys: switches.keys(job, 'actor.model_path', 'HF_ENDPOINT', 'HF_HUB_OFFLINE')
priority: 2
log:
  severity: error
  signatures:
    - text: We couldn't connect to
      pattern: http
    - text: LocalEntryNotFoundError
    - text: OfflineModeIsEnabled
    - text: host='huggingface.co'
      pattern: Max retries exceeded|timed out
    - text: Too Many Requests
      pattern: huggingface|hf-mirror
    - text: Couldn't reach
      pattern: on the Hub
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Download it first, and use the local path
    safety: manual
    steps:
      - >-
        Run `hf download NAME --local-dir DIR` where there is a network, and set the model path to that folder on
        every node.
      - With a full cache, set HF_HUB_OFFLINE=1. Behind a firewall, set HF_ENDPOINT to a mirror.
  - title: Leave offline mode, so that it can be downloaded
    safety: safe
    when: job.env('HF_HUB_OFFLINE') == '1'
    hold: true
    env: {HF_HUB_OFFLINE: null}
sources:
  - https://github.com/huggingface/transformers/blob/v4.57.1/src/transformers/utils/hub.py
  - https://github.com/verl-project/verl/pull/1098
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      OSError: We couldn't connect to 'https://huggingface.co' to load the files, and couldn't find them in the cached files.
  - fires: false
    framework: verl
    log: |
      '(ReadTimeoutError("HTTPSConnectionPool(host='huggingface.co', port=443): Read timed out."))' thrown while requesting HEAD. Retrying in 1s
