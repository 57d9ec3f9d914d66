id: engine-heads
summary: The rollout engine's tensor parallel size does not divide the attention heads
title: "Rollout tensor parallel size {rollout.tp} does not divide the model's {rollout.model.heads} attention heads"
explanation: >-
  vLLM and SGLang give each GPU of an engine the same number of attention heads, and refuse to start otherwise. The
  KV heads must divide by the size too, or divide it.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does an engine span several GPUs?
      when: rollout.present and rollout.tp > 1
    - ask: Are heads left over?
      when: not layout.splits_heads(rollout, rollout.tp)
      shows: "{rollout.model.name} has {rollout.model.heads} attention heads and {rollout.model.kv_heads} KV heads"
log:
  severity: error
  title: The rollout engine's tensor parallel size does not divide the model's attention heads
  signatures:
    - {text: must be divisible by tensor parallel size, pattern: 'attention heads \((?P<heads>\d+)\)(?:.* size \((?P<size>\d+))?'}
    - {text: "assert self.total_num_heads % tp_size == 0"}
    - {text: "assert self.total_num_kv_heads % tp_size == 0"}
    - {text: "assert tp_size % self.total_num_kv_heads == 0"}
fixes:
  - title: "Use a rollout tensor parallel size of {size}"
    safety: safe
    tradeoff: A smaller engine holds more of the weights on each GPU.
    choose:
      size: >-
        otherwise([n for n in layout.head_splits_near(rollout, gcd(rollout.gpus, otherwise(hit.heads, 0)), rollout.tp)
         if n != rollout.tp], [gcd(hit.heads, hit.size)])
    set: {rollout.tp: size}
sources: ["https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/config.py"]
examples:
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 8}, changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
  - {fires: error, framework: easyr1, set: {worker.rollout.tensor_parallel_size: 8}}
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.path: /models/own, actor_rollout_ref.rollout.tensor_model_parallel_size: 4}
    log: "ValueError: Total number of attention heads (14) must be divisible by tensor parallel size (4).\n"
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 2}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}}
