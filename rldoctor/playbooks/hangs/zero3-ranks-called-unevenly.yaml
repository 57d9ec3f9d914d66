id: zero3-ranks-called-unevenly
summary: The ranks of an OpenRLHF role get different numbers of forward passes, and ZeRO-3 needs them all in each
frameworks: {openrlhf: ">=0.1"}
let:
  role: openrlhf.unevenly_called(job)[0]
  paired: job.runs('openrlhf', '<0.7.1')
  work: actor.gpus if paired else ceil(batch.samples / actor.forward.micro_batch)
title: >-
  {f"The actor's {work} ranks" if paired else f'The {work} micro-batches of a step'} do not divide among the {role}'s
  {role.dp} GPUs, so ZeRO-3 hangs
explanation: >-
  {'Each actor rank calls one rank of that model.' if paired else 'Whole micro-batches are dealt out to its ranks.'} Under
  ZeRO-3 every forward pass gathers weights from all of them, so a rank with more work waits for ever on one that has
  finished, until NCCL times out in make_experience.
priority: 3
config:
  severity: warning
  steps:
    - ask: Does a sharded role get uneven work?
      when: openrlhf.unevenly_called(job)
fixes:
  - title: "Give the {role} {count} GPUs"
    safety: safe
    hold: true
    tradeoff: Each of them holds more of the model.
    choose: {count: "arithmetic.divisors_below(work, role.gpus)[:3]"}
    changes: role.change('gpus', count)
  - {title: "Give the {role} a number of GPUs that divides {work}", safety: manual}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.5.5/openrlhf/trainer/ray/launcher.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.5/openrlhf/trainer/ray/launcher.py
examples:
  - {fires: warning, framework: openrlhf, base: ppo, version: "0.5.5", remove: [colocate_actor_ref], set: {ref_num_gpus_per_node: 8}, changes: {ref_num_gpus_per_node: 4}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.5.5", remove: [colocate_actor_ref], set: {ref_num_gpus_per_node: 8, zero_stage: 2}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.8.5", remove: [colocate_actor_ref], set: {ref_num_gpus_per_node: 8}}
  - {fires: warning, framework: openrlhf, remove: [train.colocate_all], set: {ref.num_gpus_per_node: 6}, changes: {ref.num_gpus_per_node: 4}}
