id: flag-dependency
summary: An OpenRLHF flag needs, or rules out, another
frameworks: {openrlhf: ""}
let:
  flags: openrlhf.flags(job)
each: {refusal: openrlhf.unmet_dependencies(job)}
title: "{flags.spelt(refusal.flag)} {refusal.demand}"
explanation: OpenRLHF, or DeepSpeed under it, asserts this before it trains.
keys: "[flags.key(name) for name in [refusal.flag] + list(refusal.remedy)]"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is what it depends on missing?
      when: flags.get(refusal.flag)
log:
  severity: error
  title: "OpenRLHF refuses this combination of flags: {hit.text.partition(': ')[2]}"
  signatures:
    - {text: Async RLHF is not supported with}
    - {text: partial_rollout, pattern: 'requires --\S*async'}
    - {text: over-sampling needs async queue}
    - {text: "`--eval", pattern: 'only supported with|requires'}
    - {text: when using dynamic filtering}
    - {text: VLM training does not support critic model}
    - {text: use_liger_kernel is not compatible with VLM}
    - {text: "`--pretrain_data` is not supported with"}
    - {text: "the compatibility between 'autotp' and 'zero_stage"}
fixes:
  - title: "Drop {flags.spelt(refusal.flag)}"
    safety: safe
    when: fired('config') and refusal.safe
    changes: openrlhf.setting(job, refusal.remedy)
  - title: "Change {[flags.spelt(name) for name in refusal.remedy]}"
    safety: changes-training
    when: fired('config') and not refusal.safe
    changes: openrlhf.setting(job, refusal.remedy)
  - {title: Change one of the flags that the message names, safety: manual, when: not fired('config')}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/models/actor.py
examples:
  - {fires: error, framework: openrlhf, set: {train.async_enable: true}, changes: {vllm.enable_sleep: null}}
  - {fires: error, framework: openrlhf, set: {train.partial_rollout_enable: true}}
  - {fires: error, framework: openrlhf, set: {rollout.vllm_generate_batch_size: 256}}
  - {fires: error, framework: openrlhf, base: ppo, version: "0.8.5", set: {eval_dataset: data/test.jsonl}}
  - {fires: false, framework: openrlhf, base: flat, version: "0.8.5", set: {vllm_generate_batch_size: 256}}
  - fires: error
    framework: openrlhf
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: Async RLHF is not supported with --vllm_enable_sleep.
  - {fires: error, framework: openrlhf, base: flat, version: "0.8.5", set: {ds_tensor_parallel_size: 2}, changes: {ds_tensor_parallel_size: null}}
  - {fires: false, framework: openrlhf, base: flat, version: "0.8.5", set: {ds_tensor_parallel_size: 2, zero_stage: 2}}
