id: disk-update-while-generating
summary: Early AReaL loads weights from disk into servers that are still generating
frameworks: {areal: ">=0.4,<1.0.3"}
title: The weight update from disk does not pause generation, and can get stuck
explanation: >-
  Before 1.0.3 only the NCCL update pauses the servers first. From disk, the update has to wait for the requests that
  are under way, which with long or asynchronous rollouts can outlast its time-out. Builds from shortly before 1.0.3 pause
  vLLM and never resume it, so the next rollout hangs.
priority: -1
config:
  severity: note
  steps:
    - ask: Do weights go through the disk while rollouts run ahead?
      when: cfg.actor.weight_update_mode == 'disk' and cfg.rollout.max_head_offpolicyness > 0
fixes:
  - {title: Send the weights over NCCL, safety: safe, when: not actor.lora_rank, hold: true, set: {cfg.actor.weight_update_mode: "'xccl' if job.runs('areal', '>=0.5') else 'nccl'"}}
  - {title: Use AReaL 1.0.3 or later, safety: manual}
sources: ["https://github.com/areal-project/AReaL/commit/c89dfa747"]
examples:
  - {fires: note, framework: areal, base: spmd, version: 0.5.1, set: {actor.weight_update_mode: disk, rollout.max_head_offpolicyness: 2}}
  - {fires: false, framework: areal, version: 1.0.4, set: {actor.weight_update_mode: disk, rollout.max_head_offpolicyness: 2}}
