id: trainer-temperature
summary: A trainer scores samples at another temperature than they were drawn at
frameworks: {areal: '', verl: '<0.6', openrlhf: '<0.6.2'}
let:
  own: job.runs('areal', '>=0.5')
  scored_at: cfg[role.name + '.temperature'] if own else 1.0
each: {role: "[role for role in ([actor, ref] if own else [actor]) if role.present]"}
title: "The {role} scores at temperature {scored_at}, but samples are drawn at {rollout.temperature}"
explanation: >-
  {'Each role has a temperature of its own, 1.0 by default, which does not follow gconfig.temperature.' if own else
  "In this release the Megatron trainer does not divide its logits by the temperature, as FSDP's does." if job.runs('verl') else
  'In this release log-probs are recomputed at temperature 1, whatever actor.temperature is.' if job.runs('areal') else
  'In this release the trainer does not divide its logits by the temperature.'} The importance ratios or the KL penalty
  are then biased.
config:
  severity: warning
  steps:
    - ask: Does the trainer not follow the rollout's temperature by itself?
      when: >-
        actor.backend == 'megatron' if job.runs('verl')
        else not job.runs('areal', '<0.5') or cfg.actor.recompute_logprob
    - ask: Do they differ?
      when: 0 < rollout.temperature != scored_at
fixes:
  - title: Follow gconfig.temperature
    safety: changes-training
    when: own
    set: {'cfg[role.name + ''.temperature'']': "'${gconfig.temperature}'"}
  - title: Sample at temperature 1
    safety: changes-training
    when: not own
    set: {rollout.temperature: 1.0}
  - {title: "Use {'verl 0.6' if job.runs('verl') else 'AReaL 0.5' if job.runs('areal') else 'OpenRLHF 0.6.2'} or later", safety: manual, when: not own}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/fsdp_engine.py
  - https://github.com/verl-project/verl/pull/3133
  - https://github.com/OpenRLHF/OpenRLHF/pull/857
examples:
  - {fires: warning, framework: areal, base: spmd, version: 0.4.1, set: {gconfig.temperature: 0.7, actor.recompute_logprob: true}}
  - {fires: true, framework: areal, set: {gconfig.temperature: 0.7}}
  - {fires: false, framework: areal, set: {gconfig.temperature: 0.7, actor.temperature: 0.7}}
  - {fires: warning, framework: verl, version: 0.5.0, base: verl-megatron, set: {actor_rollout_ref.rollout.temperature: 0.7}}
  - {fires: warning, framework: openrlhf, version: 0.6.1, base: openrlhf-flat, set: {temperature: 0.7}}
  - {fires: false, framework: verl, version: 0.5.0, set: {actor_rollout_ref.rollout.temperature: 0.7}}
