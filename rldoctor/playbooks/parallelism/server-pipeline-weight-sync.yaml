id: server-pipeline-weight-sync
summary: The rollout's pipeline size is one that weights cannot be sent to
frameworks: {areal: ''}
let:
  nccl_to_sglang: rollout.backend == 'sglang' and cfg.actor.weight_update_mode == 'xccl'
  stage_to_stage: >-
    actor.backend == 'megatron' and (nccl_to_sglang or (job.runs('areal', '==2.0.0') and cfg.actor.weight_update_mode == 'xccl'))
title: The rollout's pipeline size is one that weights cannot be sent to
explanation: >-
  The SPMD launchers for Ray and Slurm take no pipelined server. SGLang took NCCL updates only without a pipeline
  before 2.0, and from Megatron needs the same pipeline size as the trainer. 2.0.0 demands that of vLLM too.
config:
  severity: error
  title: Weights cannot reach a rollout with pipeline size {rollout.pp}
  steps:
    - ask: Is the rollout pipelined?
      when: rollout.pp > 1
    - ask: Is that unsupported here?
      when: >-
        (areal.is_spmd(job) and areal.scheduler(job) in ('ray', 'slurm')) or (nccl_to_sglang and job.runs('areal', '<2.0'))
        or (stage_to_stage and actor.pp != rollout.pp)
log:
  severity: error
  signatures:
    - {text: Pipeline generation in}
    - {text: NCCL weight update with PP size > 1}
    - {text: requires train_pp_size == gen_pp_size}
fixes:
  - title: Serve without a pipeline
    safety: safe
    set: {rollout.pp: 1}
    tradeoff: Each server then holds all layers.
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/infra/utils/launcher.py
  - https://github.com/areal-project/AReaL/blob/main/areal/engine/megatron_engine.py
  - https://github.com/areal-project/AReaL/blob/v1.0.4/areal/engine/sglang_remote.py
  - https://github.com/areal-project/AReaL/commit/08ab30fc8
examples:
  - {fires: error, framework: areal, version: 2.0.0, set: {rollout.backend: 'vllm:d2p2', actor.backend: 'megatron:d1p4'}}
  - {fires: false, framework: areal, version: 2.0.0, set: {rollout.backend: 'vllm:d2p2', actor.backend: 'megatron:d2p2'}}
  - {fires: error, framework: areal, version: 1.0.4, set: {rollout.backend: 'sglang:d2p2'}}
  - {fires: false, framework: areal, set: {rollout.backend: 'vllm:d2p2'}}
  - fires: true
    framework: areal
    base: none
    log: |
      NotImplementedError: Pipeline generation in vLLM is not supported for now.
