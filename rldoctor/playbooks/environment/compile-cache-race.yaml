id: compile-cache-race
summary: Workers corrupt the compile cache that they share
let:
  database: "'sqlite3' in hit.text"
title: "{'The cache database of outlines, which the engine imports, is locked or corrupt' if database else 'The torch.compile or Triton cache is corrupt'}"
explanation: >-
  Several workers start at once and write to one cache folder, often in a home directory on a network file system.
  One reads a half-written file. Deleting the cache helps only until the next race.
keys: "['OUTLINES_CACHE_DIR'] if database else ['VLLM_DISABLE_COMPILE_CACHE', 'VLLM_CACHE_ROOT', 'TRITON_CACHE_DIR', 'TORCHINDUCTOR_CACHE_DIR']"
priority: 1
supersedes:
  - torch-compile-failed
log:
  severity: error
  signatures:
    - text: corrupted compilation artifact
    - text: torch_compile_cache
      pattern: Error
    - text: .triton/
      pattern: Error
    - text: /torchinductor_
      pattern: (?:FileNotFound|OS|Permission|FileExists)Error
    - text: JSONDecodeError
    - text: UnpicklingError
    - text: Stale file handle
    - text: EOFError
    - text: sqlite3.
      pattern: 'Error: (?:database is locked|disk I/O error|database disk image is malformed)'
    - text: Bytes object is corrupted
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
    - ask: Was it reading or writing a compile cache?
      when: >-
        crash.mentions(job, 'compilation artifact', 'torch_compile_cache', '.triton/', '/torchinductor_', 'vllm/compilation/',
        'torch/_inductor/', 'triton/compiler/', 'triton/runtime/cache', 'outlines/') and not crash.mentions(job, 'No space left',
        'quota exceeded')
fixes:
  - title: Keep that cache on each node's own disk
    safety: safe
    when: database
    env: {OUTLINES_CACHE_DIR: "'/tmp/outlines'"}
    steps: ["On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env."]
  - title: Turn vLLM's compile cache off
    safety: safe
    when: not database and crash.mentions(job, 'vllm')
    tradeoff: Each start compiles again.
    env: {VLLM_DISABLE_COMPILE_CACHE: 1}
    steps:
      - >-
        On a cluster that is already running, set it before `ray start` on every node, or in the runtime_env.
  - title: Clear the caches and keep them on a local disk
    safety: manual
    when: not database
    steps:
      - Delete ~/.cache/vllm/torch_compile_cache, ~/.triton/cache and /tmp/torchinductor_$USER.
      - Point VLLM_CACHE_ROOT, TRITON_CACHE_DIR and TORCHINDUCTOR_CACHE_DIR at a local folder on each node.
  - title: Run the engine without CUDA graphs (enforce_eager)
    safety: safe
    when: not database and crash.mentions(job, 'vllm')
    tradeoff: Decoding is slower.
    set: {rollout.eager: true}
sources:
  - https://github.com/dottxt-ai/outlines/issues/827
  - https://github.com/rllm-org/rllm/pull/490
  - https://github.com/NovaSky-AI/SkyRL/pull/2167
  - https://github.com/verl-project/verl/blob/main/verl/trainer/constants_ppo.py
examples:
  - fires: error
    framework: verl
    changes: {VLLM_DISABLE_COMPILE_CACHE: '1'}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/compilation/backends.py", line 40, in run
      json.decoder.JSONDecodeError: Extra data: line 1 column 9 (char 8)
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/reward.py", line 40, in run
      json.decoder.JSONDecodeError: Extra data: line 1 column 9 (char 8)
  - fires: error
    framework: verl
    changes: {OUTLINES_CACHE_DIR: /tmp/outlines}
    log: |
      Traceback (most recent call last):
        File "/v/site-packages/outlines/caching.py", line 1, in get_cache
      sqlite3.OperationalError: disk I/O error
  - {fires: false, framework: verl, log: "Traceback (most recent call last):\nsqlite3.OperationalError: database is locked\n"}
