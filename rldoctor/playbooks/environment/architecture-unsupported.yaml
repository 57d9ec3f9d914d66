id: architecture-unsupported
summary: The rollout engine or the framework does not know the model architecture
let:
  stack: support.stack_for_model(job)
  older: support.predates_model(job)
title: This model architecture is not supported by the installed versions
explanation: >-
  The model is newer than the installed vLLM or SGLang, or than the framework's own table of weight loaders. Qwen2.5-VL
  needs vLLM 0.7.2, Qwen3 0.8.5 and Qwen3-VL 0.11. A reward or value checkpoint also has an architecture that cannot
  generate.
keys: switches.keys(job, 'actor.model_path')
priority: 1
config:
  severity: note
  title: "{stack.family} is newer than {older}"
  explanation: >-
    It needs verl {stack.verl}, vLLM {stack.vllm} and transformers {stack.transformers}, or later versions. A checkout
    from between two releases may already support it.
  steps:
    - ask: Is a version known that can be too old?
      when: otherwise(job.package('vllm'), None) or job.runs('verl', '<0.7')
    - ask: Did support for the model come later?
      when: otherwise(older, None)
log:
  severity: error
  signatures:
    - text: are not supported for now
    - text: is not supported for now
      pattern: Model architecture
    - text: has no SGlang implementation
    - text: has no vLLM implementation
    - text: assert "factor" in rope_scaling
    - text: Expected number of multimodal embeddings to match
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Train without removing padding
    safety: safe
    when: fired('log') and crash.mentions(job, 'RMPad')
    tradeoff: Padding is computed too.
    set: {actor.packed: false}
  - title: Send the weights whole, through vLLM's own loader
    safety: safe
    when: fired('log') and crash.raised_in(job, 'dtensor_weight_loaders') and crash.passed_through(job, 'vllm_v_0_')
    tradeoff: Each GPU gathers the whole model at every sync, which raises the peak of memory.
    set: {cfg.actor_rollout_ref.rollout.load_format: "'dummy_hf'"}
  - title: Upgrade the engine and the framework to versions that support the model
    safety: manual
    steps:
      - Check `architectures` in the model's config.json against the list in the message.
      - >-
        Forks of verl 0.1 and 0.2 bundle vLLM 0.6.3, and need a newer verl for newer models. With Megatron, try mbridge
        or FSDP.
sources:
  - https://github.com/vllm-project/vllm/blob/main/docs/usage/troubleshooting.md
  - https://github.com/verl-project/verl/blob/v0.3.0.post1/verl/third_party/vllm/vllm_v_0_6_3/dtensor_weight_loaders.py
  - https://github.com/verl-project/verl/issues/1313
  - https://github.com/verl-project/verl/issues/649
  - https://github.com/verl-project/verl/issues/4994
  - https://github.com/hiyouga/EasyR1/issues/551
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Model architectures ['Qwen3ForCausalLM'] are not supported for now. Supported architectures: ['Qwen2ForCausalLM']
  - fires: false
    framework: verl
    log: |
      Resolved architecture: Qwen3ForCausalLM
  - {fires: note, framework: verl, version: '0.2', set: {actor_rollout_ref.model.path: Qwen/Qwen3-4B, actor_rollout_ref.model.use_remove_padding: false}}
  - {fires: false, framework: verl, version: '0.4', set: {actor_rollout_ref.model.path: Qwen/Qwen3-4B}}
  - fires: error
    framework: verl
    version: '0.3'
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/config.py", line 40, in run
          assert "factor" in rope_scaling
      AssertionError
  - fires: note
    framework: verl
    set: {actor_rollout_ref.model.path: Qwen/Qwen3-VL-8B-Instruct}
    log: |
      INFO 01-20 [core.py:71] Initializing a V1 LLM engine (v0.10.0) with config
  - fires: error
    framework: verl
    version: '0.2'
    changes: {actor_rollout_ref.rollout.load_format: dummy_hf}
    log: |
      Traceback (most recent call last):
        File "/w/verl/third_party/vllm/vllm_v_0_6_3/dtensor_weight_loaders.py", line 40, in _get_model_weight_loader
      ValueError: Model architectures InternLM2ForCausalLM are not supported for now. Supported architectures: dict_keys([])
