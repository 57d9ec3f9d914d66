id: bridge-cannot-export
summary: megatron-bridge finds a weight on no pipeline stage, as with the MTP head of Qwen3.6 MoE
frameworks: {areal: "", verl: ""}
title: megatron-bridge cannot export a weight, usually of the multi-token prediction (MTP) head
explanation: >-
  The checkpoint names a weight that the bridge finds on no pipeline stage, so the weight update stops. Qwen3.6 MoE
  keeps the experts of its MTP head in a fused layout that megatron-bridge 0.4 cannot export. RL does not need that head.
keys: "['actor.megatron.enable_mtp' if job.runs('areal') else 'actor_rollout_ref.model.mtp.enable']"
config:
  severity: warning
  steps:
    - ask: Is the MTP head kept under megatron-bridge?
      when: cfg.actor.megatron.enable_mtp and cfg.actor.megatron.bridge_type == 'megatron-bridge' and actor.backend == 'megatron'
    - ask: Is the model Qwen3.6 MoE?
      when: "'qwen3.6' in str(actor.model_path).lower() and actor.model.experts > 0"
log:
  severity: error
  signatures:
    - {text: Object must exist on at least one PP rank}
fixes:
  - {title: Drop the MTP head, safety: safe, when: fired('config'), set: {cfg.actor.megatron.enable_mtp: false}}
  - title: Build the model without its MTP head
    safety: manual
    steps:
      - >-
        {'Use AReaL 2.0 or later, where actor.megatron.enable_mtp is false by default. Earlier code always builds the head.'
        if job.runs('areal') else 'Turn actor_rollout_ref.model.mtp.enable off, or install a megatron-bridge that knows this layout.'}
sources: ["https://github.com/areal-project/AReaL/commit/4be0c6416"]
examples:
  - {fires: error, framework: areal, log: "ValueError: Object must exist on at least one PP rank\n"}
  - fires: warning
    framework: areal
    version: 2.0.0
    set: {actor.backend: 'megatron:d4', actor.path: Qwen/Qwen3.6-35B-A3B, actor.megatron.bridge_type: megatron-bridge, actor.megatron.enable_mtp: true}
  - fires: false
    framework: areal
    version: 2.0.0
    set: {actor.backend: 'megatron:d4', actor.path: Qwen/Qwen3.6-35B-A3B, actor.megatron.bridge_type: megatron-bridge}
