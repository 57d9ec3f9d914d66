id: megatron-extensions-missing
summary: Megatron needs apex or Transformer Engine
let:
  deepep: "'DeepEP' in hit.text or 'deep_ep' in hit.text"
  fusion: >-
    'gradient_accumulation_fusion' if 'gradient_accumulation_fusion' in hit.text or 'fused_weight_gradient' in hit.text else
    'apply_rope_fusion' if 'rope_fusion' in hit.text else 'moe_permute_fusion' if 'permut' in hit.text else
    'moe_grouped_gemm' if 'Grouped GEMM' in hit.text else None
title: Megatron needs {'DeepEP, which' if deepep else 'a compiled extension of apex or Transformer Engine that'} is not installed
explanation: >-
  apex must be built from NVIDIA's source with its CUDA extensions; the PyPI package of that name is something else.
  The fused kernels and the DeepEP dispatcher that example scripts turn on need such extensions, and only add speed.
keys: >-
  switches.keys(job, 'no-deepep') if deepep else
  ['actor_rollout_ref.actor.megatron.override_transformer_config.' + fusion] if fusion and job.runs('verl') else []
priority: 2
supersedes:
  - module-missing
log:
  severity: error
  signatures:
    - text: called with gradient_accumulation_fusion set
    - text: Apex must be installed
    - text: Transformer Engine is not installed
    - text: No module named
      pattern: '''(?:apex|amp_C|deep_ep|fused_layer_norm_cuda|fused_weight_gradient_mlp_cuda|transformer_engine\w*)[''.]'
    - text: DeepEP is not installed
    - text: is not available. Please install TE >=
    - text: Grouped GEMM is not available
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Turn {fusion} off
    safety: safe
    when: job.runs('verl', '>=0.4') and fusion
    tradeoff: Training is a little slower.
    set:
      cfg['actor_rollout_ref.actor.megatron.override_transformer_config.' + fusion]: false
  - title: Dispatch tokens to the experts without DeepEP
    safety: safe
    when: deepep
    tradeoff: The exchange between experts is slower.
    changes: switches.turn(job, 'no-deepep')
  - title: Install {'DeepEP' if deepep else 'apex and Transformer Engine'}, or use the framework's Docker image
    safety: manual
    steps:
      - >-
        Build apex with --cpp_ext and --cuda_ext, and install transformer_engine[pytorch] with --no-build-isolation.
sources:
  - https://github.com/NVIDIA/Megatron-LM/blob/core_v0.13.1/megatron/core/tensor_parallel/layers.py
examples:
  - fires: error
    framework: verl
    base: megatron
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: ColumnParallelLinear was called with gradient_accumulation_fusion set to True but the custom CUDA extension fused_weight_gradient_mlp_cuda module is not found.
  - fires: false
    framework: verl
    log: |
      UserWarning: Apex is not installed. Falling back to Torch Norm
  - fires: error
    framework: verl
    base: verl-megatron
    changes: {actor_rollout_ref.actor.megatron.override_transformer_config.moe_permute_fusion: false}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/megatron/core/transformer/transformer_config.py", line 40, in run
      ValueError: fused permutation is not available. Please install TE >= 2.1.0.
  - fires: error
    framework: verl
    base: verl-megatron
    changes: {actor_rollout_ref.actor.megatron.override_transformer_config.moe_token_dispatcher_type: alltoall}
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/megatron/core/transformer/moe/token_dispatcher.py", line 40, in run
      ImportError: DeepEP is not installed. Please install DeepEP package.
