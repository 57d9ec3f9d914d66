id: fused-head-vision-model
summary: Before verl 0.6.1, Megatron's fused kernels do not take Qwen3-VL's inputs
frameworks: {verl: ""}
title: use_fused_kernels replaces the model's forward with one that does not take {hit.name}
explanation: mbridge gives Qwen3-VL's language model extra arguments, and verl passes them through only from 0.6.1.
keys: "['actor_rollout_ref.model.use_fused_kernels']"
supersedes: [library-call-changed]
config:
  severity: warning
  title: use_fused_kernels replaces the model's forward with one that does not take Qwen3-VL's inputs
  steps:
    - ask: Are Megatron's fused kernels on in verl 0.6.0?
      when: job.runs('verl', '==0.6.0') and actor.backend == 'megatron' and actor.fused_logits
    - ask: Is the model the Qwen3-VL that this release takes?
      when: actor.model.model_type == 'qwen3_vl_moe'
log:
  severity: error
  signatures:
    - {text: _fused_GPTModel_forward() got an unexpected keyword, pattern: "argument '(?P<name>visual\\w+|deepstack\\w+)'"}
fixes:
  - title: Turn the fused kernels off
    safety: safe
    tradeoff: The logits then take GPU memory.
    set: {cfg.actor_rollout_ref.model.use_fused_kernels: false}
  - {title: Upgrade to verl 0.6.1 or later, safety: manual}
sources: ["https://github.com/verl-project/verl/commit/ab676dc2b"]
examples:
  - {fires: warning, framework: verl, base: verl-megatron, version: 0.6.0, set: {actor_rollout_ref.model.use_fused_kernels: true, actor_rollout_ref.model.path: Qwen/Qwen3-VL-30B-A3B-Instruct}}
  - {fires: false, framework: verl, base: verl-megatron, version: 0.6.0, set: {actor_rollout_ref.model.use_fused_kernels: true}}
  - fires: error
    framework: verl
    base: verl-megatron
    version: 0.6.0
    set: {actor_rollout_ref.model.use_fused_kernels: true}
    log: "TypeError: _fused_GPTModel_forward() got an unexpected keyword argument 'visual_pos_masks'\n"
    changes: {actor_rollout_ref.model.use_fused_kernels: false}
  - {fires: false, framework: verl, log: "TypeError: forward() got an unexpected keyword argument 'visual_pos_masks'\n"}
