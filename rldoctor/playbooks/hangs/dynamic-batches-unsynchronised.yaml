id: dynamic-batches-unsynchronised
summary: With dynamic batching, verl 0.7.1's ranks can run different numbers of micro-batches and deadlock
frameworks: {verl: '>=0.7.1,<0.8'}
priority: 3
supersedes: [collective-timeout]
let:
  affected: >-
    cfg.actor_rollout_ref.actor.use_dynamic_bsz and actor.backend in ('fsdp', 'fsdp2') and actor.dp > 1 and cfg.trainer.use_legacy_worker_impl
    != 'disable'
title: With dynamic batching, verl 0.7.1's ranks can run different numbers of micro-batches and deadlock
explanation: >-
  This release does not pass dp_group when it cuts micro-batches, so their count is not agreed between ranks.
  A rank that finishes early leaves the others to hang in an all-gather. It is fixed in 0.8, and for Megatron in the
  release of 0.7.1.
keys: >-
  [name for name in ['actor_rollout_ref.actor.use_dynamic_bsz', 'trainer.use_legacy_worker_impl'] if job.accepts(name)]
config:
  severity: warning
  steps:
    - ask: Do several FSDP ranks batch dynamically in the legacy workers?
      when: len(job.choice.candidates) == 1 and affected
log:
  severity: error
  signatures:
    - {text: Watchdog caught collective operation timeout}
    - {text: 'DeepEP error: ', pattern: '[Tt]imeout'}
  steps:
    - ask: Is it the first real failure of an affected job?
      when: >-
        hit.standing == 'root' and hit.phase not in ('start-up', 'save', 'rollout')
        and (cfg.actor_rollout_ref.actor.use_dynamic_bsz if 'DeepEP' in hit.text else affected)
fixes:
  - title: Use fixed micro-batches in place of dynamic batching
    safety: safe
    hold: not fired('log')
    tradeoff: One sequence at a time is slower. Raise the micro-batch as far as memory allows.
    changes: waits.fixed_micro_batches(job)
  - title: Upgrade verl or patch the actor
    safety: manual
    steps:
      - >-
        Use 0.8, or pass dp_group=torch.distributed.group.WORLD to both prepare_dynamic_batch calls in verl/workers/actor/dp_actor.py.
sources:
  - https://github.com/verl-project/verl/pull/5591
  - https://github.com/verl-project/verl/commit/de8745287
  - https://github.com/verl-project/verl/issues/6176
  - https://github.com/verl-project/verl/issues/6178
examples:
  - fires: error
    framework: verl
    version: 0.7.1
    base: dynamic
    log: |
      (WorkerDict pid=8) [Rank 1] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=5120, OpType=_ALLGATHER_BASE, Timeout(ms)=600000)
  - fires: warning
    framework: verl
    version: 0.7.1
    base: dynamic
  - fires: false
    framework: verl
    version: 0.7.1
  - fires: false
    framework: verl
    version: 0.8.0
    base: dynamic
  - fires: error
    framework: verl
    base: megatron
    version: 0.7.1
    set: {actor_rollout_ref.actor.use_dynamic_bsz: true}
    log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in compute_log_prob\nRuntimeError: DeepEP error: CPU recv timeout\n"
    changes: {actor_rollout_ref.actor.use_dynamic_bsz: false}
  - fires: warning
    framework: verl
    base: dynamic
    version: 0.7.1
    changes: {actor_rollout_ref.actor.use_dynamic_bsz: false, actor_rollout_ref.actor.ppo_micro_batch_size_per_gpu: 1}
