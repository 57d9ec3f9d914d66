id: slow-weight-path
summary: Weights reach the engines through the disk or the host in every step
frameworks: {areal: ">=0.4", trinity: "", openrlhf: ">=0.6"}
let:
  slow: metrics.slow_in(job, 'weight_sync')
  path: >-
    ('actor.weight_update_mode', 'disk', 'xccl') if job.runs('areal') else ('synchronizer.sync_method', 'checkpoint', 'nccl')
    if job.runs('trinity') else (openrlhf.flags(job).key('vllm.sync_backend'), 'gloo', 'nccl')
  avoidable: >-
    cfg[path[0]] == path[1] and actor.present and rollout.present and not actor.lora_rank
    and (job.runs('openrlhf') or rollout.pool != actor.pool) and (not job.runs('trinity') or cfg.synchronizer.sync_interval == 1)
title: "With {path[0]}={path[1]}, every weight sync goes through {'host memory and TCP' if job.runs('openrlhf') else 'the disk'}"
explanation: Training and generation wait for it, far longer than for a broadcast from GPU to GPU.
keys: "[path[0]]"
priority: -2
config:
  severity: note
  steps:
    - ask: Was the slow path chosen where NCCL would work?
      when: given(path[0]) and avoidable
log:
  severity: "'warning' if slow.is_extreme else 'note'"
  steps:
    - ask: Is the slow path taken where NCCL would work?
      when: avoidable
    - ask: Does the weight sync take far more than its usual share of a step?
      when: slow
      shows: "per step: {slow.breakdown}"
      cites: slow.citations
fixes:
  - title: "Sync over {path[2]}"
    safety: safe
    hold: true
    tradeoff: The slow path may have been chosen to get round a hang.
    set: {"cfg[path[0]]": "path[2]"}
sources: ["https://github.com/areal-project/AReaL/blob/main/areal/api/cli_args.py", "https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ray/ppo_actor.py"]
examples:
  - {fires: note, framework: areal, set: {actor.weight_update_mode: disk}}
  - {fires: note, framework: trinity, set: {synchronizer.sync_method: checkpoint}}
  - {fires: note, framework: openrlhf, set: {vllm.sync_backend: gloo}}
  - {fires: false, framework: trinity, set: {synchronizer.sync_method: checkpoint, synchronizer.sync_interval: 10}}
  - {fires: false, framework: areal}
