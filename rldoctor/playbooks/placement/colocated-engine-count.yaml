id: colocated-engine-count
summary: OpenRLHF's colocated vLLM engines do not cover the actor's GPUs exactly
frameworks: {openrlhf: ">=0.5.8"}
let:
  flags: openrlhf.flags(job)
title: "{flags.get('vllm.num_engines')} engines of {rollout.tp} GPUs do not match the actor's {actor.gpus}"
explanation: >-
  With {flags.spelt('train.colocate_all')} every actor GPU hosts one vLLM rank, so {flags.spelt('vllm.num_engines')} ×
  {flags.spelt('vllm.tensor_parallel_size')} must equal the actor's GPU count.
config:
  severity: "'error' if job.runs('openrlhf', '>=0.6.1') or rollout.gpus > actor.gpus else 'warning'"
  stops_at: start-up
  steps:
    - ask: Do colocated engines take another number of GPUs?
      when: rollout.present and rollout.pool == 'actor' and rollout.gpus != actor.gpus
log:
  severity: error
  title: The colocated vLLM engines do not match the actor's GPUs
  signatures:
    - {text: must be equal to vllm_num_engines * vllm_tensor_parallel_size}
    - {text: placement group bundle index, pattern: is invalid}
  steps:
    - ask: Was it the engines that found no place?
      when: "'bundle' not in hit.text or crash.passed_through(job, 'create_vllm_engines')"
fixes:
  - title: "Run {actor.gpus // size} engines of {size} GPUs"
    safety: safe
    when: fired('config')
    choose: {size: "layout.head_splits_near(rollout, actor.gpus, rollout.tp)"}
    changes: "openrlhf.setting(job, {'vllm.num_engines': actor.gpus // size, 'vllm.tensor_parallel_size': size})"
  - {title: Set the engine count to the actor's GPUs ÷ the engine's size, safety: manual, when: not fired('config')}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
examples:
  - {fires: error, framework: openrlhf, set: {vllm.num_engines: 2}, changes: {vllm.num_engines: 4}}
  - {fires: false, framework: openrlhf, set: {vllm.num_engines: 2, train.async_enable: true}}
  - fires: error
    framework: openrlhf
    base: none
    log: |
      Traceback (most recent call last):
        File "/w/openrlhf/trainer/ray/vllm_engine.py", line 128, in create_vllm_engines
      ValueError: placement group bundle index 8 is invalid. Valid placement group indexes: 0-8
