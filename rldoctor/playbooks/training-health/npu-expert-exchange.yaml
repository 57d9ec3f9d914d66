id: npu-expert-exchange
summary: On Ascend, vLLM gives wrong outputs with data, expert and tensor parallelism together
frameworks: {verl: "==0.7.0"}
title: With rollout data and expert parallelism on Ascend, the responses lose accuracy
explanation: >-
  vllm-ascend before 0.13 needs another all-to-all backend for that layout. verl selects it only from 0.7.1, and nothing
  fails: the rollout disagrees with the trainer, and rewards are low.
keys: "['VLLM_ALL2ALL_BACKEND', key(rollout.ep)]"
priority: 2
config:
  severity: warning
  steps:
    - ask: Does vLLM use that layout on NPUs?
      when: rollout.ep > 1 and rollout.dp > 1 and rollout.tp > 1 and rollout.backend == 'vllm' and cluster.device == 'npu'
    - ask: Is the backend left at its default?
      when: not job.env('VLLM_ALL2ALL_BACKEND') and otherwise(satisfies(job.package('vllm'), '<0.13'), True)
fixes:
  - {title: Select the backend that later releases select, safety: safe, hold: "not otherwise(job.package('vllm'), None)", env: {VLLM_ALL2ALL_BACKEND: "'flashinfer_all2allv'"}}
sources: ["https://github.com/verl-project/verl/commit/01ef5894f"]
examples:
  - fires: warning
    framework: verl
    version: 0.7.0
    set: &layout {trainer.device: npu, actor_rollout_ref.rollout.data_parallel_size: 2, actor_rollout_ref.rollout.expert_parallel_size: 4}
  - {fires: false, framework: verl, version: 0.7.0, set: {<<: *layout, trainer.device: cuda}}
