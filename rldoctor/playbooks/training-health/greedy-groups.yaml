id: greedy-groups
summary: The samples of a group are decoded greedily, so they are all alike
let:
  cause: >-
    (key(rollout.temperature), 1.0) if 0 <= rollout.temperature <= 0.3 else
    (knobs.key_of(job, 'greedy'), False) if knobs.value(job, 'greedy') else
    (knobs.key_of(job, 'top_k'), -1 if not job.runs('areal') else 100000000) if knobs.value(job, 'top_k') == 1 and knobs.reaches_engine(job, 'top_k') else
    (knobs.key_of(job, 'top_p'), 1.0) if knobs.value(job, 'top_p', 1) <= 0.2 else None
  cold: 0 <= rollout.temperature <= 0.3
title: >-
  {f'At temperature {rollout.temperature:g}' if cold else f'With {cause[0]}={cfg[cause[0]]}'}, the samples of a prompt are
  {'much' if cold and rollout.temperature > 0.01 else 'all'} alike
explanation: >-
  Advantages compare the samples of one prompt, and identical samples get identical rewards, so nothing is learnt.
  Greedy decoding belongs to validation, which has its own settings.
priority: 2
config:
  severity: "'note' if cold and rollout.temperature > 0.01 else 'warning'"
  steps:
    - ask: Is sampling all but greedy?
      when: cause
    - ask: Does the job train on advantages within groups?
      when: actor.present and algorithm.group_baseline and not otherwise(cfg.trainer.val_only, False)
      shows: "temperature {rollout.temperature} with {batch.samples_per_prompt} samples of each prompt"
fixes:
  - title: Sample at temperature 1
    safety: changes-training
    when: cold
    set: {rollout.temperature: 1.0}
  - title: Sample from the whole distribution
    safety: changes-training
    when: not cold
    set: {"cfg[cause[0]]": "cause[1]"}
sources: ["https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/core_algos.py"]
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.temperature: 0}}
  - {fires: warning, framework: easyr1, set: {worker.rollout.temperature: 0.0}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.temperature: 0, trainer.val_only: true}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.temperature: 0.1}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.rollout.top_k: 1}, changes: {actor_rollout_ref.rollout.top_k: -1}}
  - {fires: warning, framework: areal, set: {gconfig.greedy: true}, changes: {gconfig.greedy: false}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.temperature: 0.6, actor_rollout_ref.rollout.top_k: 20, actor_rollout_ref.rollout.top_p: 0.7}}
  - {fires: false, framework: verl, version: 0.7.0, set: {actor_rollout_ref.rollout.top_k: 1}} # its agent loop drops top_k
  - fires: warning
    framework: trinity
    set: {buffer.explorer_input.taskset.rollout_args.temperature: 0.0}
    changes: {buffer.explorer_input.taskset.rollout_args.temperature: 1.0}
