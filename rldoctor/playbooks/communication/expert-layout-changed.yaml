id: expert-layout-changed
summary: vLLM's MoE kernel has rearranged the expert weights, so new ones cannot be loaded into them
title: The weight sync cannot load experts that vLLM's FlashInfer MoE kernel has rearranged
explanation: >-
  On Blackwell, recent vLLM picks FlashInfer's TRT-LLM kernel, which stores the experts in four-dimensional blocks. The
  trainer sends them in the checkpoint's layout, which the Triton kernel keeps.
keys: "['actor_rollout_ref.rollout.engine_kwargs.vllm.moe_backend'] if job.runs('verl') else []"
priority: 2
log:
  severity: error
  signatures:
    - {text: shard_dim=0 is not a valid data dimension for a 3D tensor}
fixes:
  - title: Use the Triton MoE kernel
    safety: safe
    tradeoff: Generation may be slower.
    set: {cfg.actor_rollout_ref.rollout.engine_kwargs.vllm.moe_backend: "'triton'"}
  - {title: Start vLLM with moe_backend=triton, safety: manual, when: not job.runs('verl')}
sources: ["https://github.com/verl-project/verl/issues/7978", "https://github.com/NVIDIA-NeMo/RL/issues/2618"]
examples:
  - fires: error
    framework: verl
    log: "Traceback (most recent call last):\nValueError: shard_dim=0 is not a valid data dimension for a 3D tensor (expected 1 or 2)\n"
    changes: {actor_rollout_ref.rollout.engine_kwargs.vllm.moe_backend: triton}
  - {fires: false, framework: verl, log: "Using FlashInfer TRTLLM Unquantized MoE backend\n"}
