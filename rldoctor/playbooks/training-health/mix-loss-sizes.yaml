id: mix-loss-sizes
summary: The sample counts that weigh the MIX or CHORD loss are not those of the batch
frameworks: {trinity: ">=0.2.1"}
let:
  section: "'algorithm.policy_loss_fn_args.'"
  experts: trinity.expert_samples(job)
  real: >-
    {'ppo_mini_batch_size': actor.mini_batch, 'train_batch_size_usual': actor.mini_batch - experts, 'train_batch_size_expert': experts}
  stale: "[name for name in real if given(section + name) and cfg[section + name] != real[name]]"
title: "The loss is weighted for {stale[0]}={cfg[section + stale[0]]}, and the batch has {real[stale[0]]}"
explanation: >-
  The batch is split by buffer.train_batch_size and expert_data_ratio. The loss has its own copies of those counts in
  policy_loss_fn_args, and divides the RL and the SFT term by them, so other numbers change the balance that mu sets.
keys: "[section + name for name in stale] + ['buffer.train_batch_size', 'algorithm.sample_strategy_args.expert_data_ratio']"
config:
  severity: note
  steps:
    - ask: Is the loss a mixed one?
      when: cfg.algorithm.algorithm_type in ('mix', 'mix_chord') and actor.present
    - ask: Is one of its counts a tenth or more off?
      when: any([abs(cfg[section + name] - real[name]) >= 0.1 * real[name] for name in stale])
fixes:
  - title: Give the loss the counts of the batch
    safety: changes-training
    changes: "keys.changes({section + name: real[name] for name in stale})"
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.3.2/trinity/algorithm/policy_loss_fn/chord_policy_loss.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.3.2/trinity/algorithm/sample_strategy/mix_sample_strategy.py
examples:
  - fires: note
    framework: trinity
    set: &mixed
      algorithm.algorithm_type: mix_chord
      algorithm.sample_strategy_args.expert_data_ratio: 0.2
      algorithm.policy_loss_fn_args.train_batch_size_expert: 64
      buffer.train_batch_size: 480
      buffer.trainer_input.auxiliary_buffers.sft_dataset: {name: sft, storage_type: file, schema_type: sft, path: /data/sft}
    changes: {algorithm.policy_loss_fn_args.train_batch_size_expert: 96}
  - {fires: false, framework: trinity, set: {<<: *mixed, algorithm.policy_loss_fn_args.train_batch_size_expert: 96}}
