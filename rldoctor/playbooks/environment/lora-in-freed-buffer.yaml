id: lora-in-freed-buffer
summary: vLLM keeps a LoRA adapter in the weight sync's buffer, which is then freed
frameworks: {verl: ">=0.7.1,<0.9.1"}
title: The LoRA adapter pointed into a freed weight-sync buffer, so vLLM made an illegal memory access
explanation: >-
  Before the 0.9.0 release, an adapter that is not merged is given to vLLM as views of the reused IPC bucket. With
  free_cache_engine, a later rollout reads that memory after it was freed.
keys: "[key(rollout.sleeps), key(actor.lora_rank)]"
supersedes: [engine-illegal-access]
log:
  severity: error
  signatures:
    - {text: an illegal memory access was encountered}
    - {text: cudaErrorIllegalAddress}
  steps:
    - ask: Does a vLLM engine that sleeps serve an adapter?
      when: actor.lora_rank and rollout.backend == 'vllm' and rollout.sleeps and not cfg.actor_rollout_ref.model.lora.merge
    - ask: Did the engine fail?
      when: hit.standing == 'root' and crash.passed_through(job, 'vllm') and (job.runs('verl', '<0.9') or crash.passed_through(job, 'lora'))
fixes:
  - {title: "Use the verl 0.9.0 release or later, which copies the adapter", safety: manual}
  - title: Keep the engine awake
    safety: safe
    hold: true
    tradeoff: It then holds its GPU memory during training, so its memory fraction may have to go down.
    set: {rollout.sleeps: false}
sources: ["https://github.com/verl-project/verl/commit/173945f28"]
examples:
  - fires: error
    framework: verl
    version: 0.8.0
    set: {actor_rollout_ref.model.lora_rank: 32}
    log: &crash |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 40, in execute_model
      RuntimeError: CUDA error: an illegal memory access was encountered
  - {fires: false, framework: verl, version: 0.8.0, log: *crash}
