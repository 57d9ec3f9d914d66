id: engine-workers-miss-weight-sync
summary: Before OpenRLHF 0.3.1, a tensor parallel engine of vLLM 0.4.3 or later hangs at the first weight sync
frameworks: {openrlhf: '<0.3.1'}
title: With vLLM 0.4.3 or later, the engine's tensor parallel workers never join the weight sync
explanation: >-
  After generating, they stay in vLLM's execution loop and wait for its next request, while the trainer waits for them
  to receive its weights. No timeout is long enough. OpenRLHF 0.3.1 stops that loop first.
keys: "[key(rollout.tp)]"
supersedes: [collective-timeout]
config:
  severity: warning
  steps:
    - ask: Does an engine have several GPUs?
      when: rollout.tp > 1 and rollout.present
    - ask: Is vLLM's version seen, and one with that loop?
      when: satisfies(job.package('vllm'), '>=0.4.3')
log:
  severity: error
  signatures:
    - {text: 'Timed out waiting '}
    - {text: Watchdog caught collective operation timeout}
  steps:
    - ask: Was a worker waiting in the execution loop?
      when: crash.passed_through(job, 'start_worker_execution_loop')
fixes:
  - {title: "Upgrade to OpenRLHF 0.3.1 or later, or go back to vLLM 0.4.2", safety: manual}
  - title: Give each engine one GPU
    safety: safe
    hold: true
    tradeoff: The whole model must then fit on one GPU.
    set: {rollout.tp: 1}
sources: ["https://github.com/OpenRLHF/OpenRLHF/commit/d5ee8251840d77bca30c43408726de66dc27e109"]
examples:
  - fires: error
    framework: openrlhf
    version: 0.2.9
    script: &job "python3 examples/train_ppo_ray.py --pretrain m --reward_pretrain r --vllm_num_engines 2 --vllm_tensor_parallel_size 2\n"
    log: &hang |
      Traceback (most recent call last):
        File "/venv/vllm/worker/worker.py", line 286, in start_worker_execution_loop
      RuntimeError: Timed out waiting 1800000ms for recv operation to complete
  - {fires: warning, framework: openrlhf, version: 0.2.9, script: *job, log: "Initializing an LLM engine (v0.4.3) with config: model='m'\n"}
  - {fires: false, framework: openrlhf, version: 0.2.9, script: *job, log: "Initializing an LLM engine (v0.4.2) with config: model='m'\n"}
  - {fires: false, framework: openrlhf, log: *hang}
