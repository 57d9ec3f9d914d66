id: fsdp2-unsupported-path
summary: Code that was written for FSDP1 meets an FSDP2 model
frameworks: {verl: ""}
let:
  layout_differs: "'layout' in hit.text"
  strategies: >-
    [name for name in ['actor_rollout_ref.actor.strategy', 'actor_rollout_ref.ref.strategy', 'critic.strategy',
    'reward_model.strategy'] if given(name) and cfg[name] == 'fsdp2']
title: >-
  {'FSDP2 cannot wrap the value head model of transformers 4.54 and later' if layout_differs else
  'This code path supports only FSDP1, and the strategy is fsdp2'}
explanation: >-
  {'FSDP2 swaps the class of the critic or reward model, which its new base class forbids. verl 0.6 works around it.' if layout_differs
  else 'Builds from early August 2025 call shard() on the reference model, in place of reshard().' if "'shard'" in hit.text
  else 'It reads an attribute of the FSDP1 wrapper. verl fixed that for LoRA and the reward model in 0.4, and forks may not have.'}
keys: otherwise(strategies, []) or ['actor_rollout_ref.actor.strategy']
log:
  severity: error
  signatures:
    - {text: object layout differs from, pattern: "__class__ assignment: 'FSDP"}
    - {text: "object has no attribute '_handle'", pattern: "'FSDP\\w+' object"}
    - {text: "object has no attribute '_fsdp_wrapped_module'", pattern: "'FSDP\\w+' object"}
    - {text: "object has no attribute 'shard'", pattern: "'FSDP\\w+' object"}
fixes:
  - title: Train with FSDP1
    safety: safe
    when: strategies
    changes: "[keys.changes({name: 'fsdp'}) for name in strategies]"
  - title: "Upgrade verl{', or install transformers below 4.54' if layout_differs else ''}"
    safety: manual
sources: ["https://github.com/verl-project/verl/commit/8e1fc242d", "https://github.com/verl-project/verl/commit/e764d408d", "https://github.com/verl-project/verl/commit/28a31d1b5", "https://github.com/verl-project/verl/commit/ed3aec22d"]
examples:
  - fires: error
    framework: verl
    base: verl-ppo
    version: 0.5.0
    set: {actor_rollout_ref.actor.strategy: fsdp2, critic.strategy: fsdp2}
    changes: {actor_rollout_ref.actor.strategy: fsdp, critic.strategy: fsdp}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/fsdp_utils.py", line 40, in run
      TypeError: __class__ assignment: 'FSDPQwen2ForTokenClassification' object layout differs from 'Qwen2ForTokenClassification'
  - {fires: error, framework: verl, log: "AttributeError: 'FSDPQwen2ForCausalLM' object has no attribute '_handle'\n"}
  - {fires: false, framework: verl, log: "AttributeError: 'Popen' object has no attribute '_handle'\n"}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/fsdp_workers.py", line 855, in compute_ref_log_prob
      AttributeError: 'FSDPQwen2ForCausalLM' object has no attribute 'shard'
