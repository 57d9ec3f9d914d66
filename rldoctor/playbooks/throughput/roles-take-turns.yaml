id: roles-take-turns
summary: Training and generation have GPUs of their own, and run one after the other
frameworks: {openrlhf: ">=0.5.8", areal: ""}
let:
  flags: openrlhf.flags(job)
  overlap: "'rollout.max_head_offpolicyness' if job.runs('areal') else flags.key('train.async_enable')"
  few: batch.samples < 16 * rollout.gpus
title: The engines' {rollout.gpus} GPUs and the other {cluster.gpus - rollout.gpus} take turns, so GPU utilisation is low
explanation: >-
  The step is synchronous: the trainers are idle during generation, and the engines during training. Each GPU works for
  only part of every step.
keys: "[name for name in [overlap] if has(name)] + switches.keys(job, 'actor.pool') + [key(batch.prompts)] * few"
priority: -2
config:
  severity: note
  steps:
    - ask: Is the step synchronous?
      when: not otherwise(cfg[overlap], False) if job.runs('openrlhf') else given(overlap) and cfg[overlap] == 0
    - ask: Do the engines have GPUs of their own?
      when: actor.present and rollout.present and rollout.pool != actor.pool
    - ask: Has it not failed?
      when: not (job.case.log and crash.failed(job))
fixes:
  - title: Raise {key(batch.prompts)}, as {batch.samples} sequences cannot keep the engines busy either
    safety: manual
    when: few
  - title: Colocate all roles on the same GPUs (the hybrid engine)
    safety: safe
    when: job.runs('openrlhf')
    hold: true
    tradeoff: The models and the engines then share each GPU's memory.
    changes: placement.colocated(job, cluster.gpus)
  - title: Generate the next batch while this one trains
    safety: changes-training
    tradeoff: Samples then come from weights that are one step old.
    set: {"cfg[overlap]": "1 if job.runs('areal') else True"}
  - {title: "Colocate the roles with --colocate_all_models and --vllm_enable_sleep", safety: manual, when: "job.runs('openrlhf', '<0.10.2')"}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/issues/921
  - https://github.com/OpenRLHF/OpenRLHF/issues/782
  - https://github.com/areal-project/AReaL/pull/558
examples:
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.4"}
  - {fires: note, framework: openrlhf, remove: [train.colocate_all, vllm.enable_sleep], changes: {train.async_enable: true}}
  - {fires: false, framework: openrlhf, remove: [train.colocate_all, vllm.enable_sleep], set: {train.async_enable: true}}
  - {fires: false, framework: openrlhf}
  - {fires: note, framework: areal, set: {rollout.max_head_offpolicyness: 0}, changes: {rollout.max_head_offpolicyness: 1}}
  - {fires: false, framework: areal, set: {rollout.max_head_offpolicyness: 2}}
  - {fires: note, framework: openrlhf, base: ppo, version: "0.6.0", set: {rollout_batch_size: 16, train_batch_size: 16}}
