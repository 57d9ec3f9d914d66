id: checkpoint-contents
summary: The list of what a checkpoint holds names an unknown part, or lacks one that is needed
frameworks: {verl: ">=0.3"}
let:
  name: saving.contents_key(job)
  parts: saving.contents(job)
  needed: "['model', 'optimizer', 'extra']"
  strict: job.runs('verl', '<0.4.1') and actor.backend != 'megatron'
  unknown: "[part for part in parts if part not in needed + ['hf_model', 'hf_config']]"
  refused: strict and not all([part in parts for part in needed])
title: "{name} {'must hold model, optimizer and extra' if refused else f'names {words.listed(unknown)}, which is never saved'}"
explanation: >-
  {'Before 0.4.1 the FSDP workers assert all three as they start; hf_model may be added.' if refused else 'The parts
  are model, optimizer, extra and hf_model. Other words are passed over in silence, so the checkpoint lacks what was meant.'}
config:
  severity: "'error' if refused else 'warning'"
  stops_at: start-up
  steps:
    - ask: Does the job list the parts itself?
      when: given(name)
    - ask: Is one missing that this release demands, or is one unknown?
      when: refused or unknown
log:
  severity: error
  title: The checkpoint contents must hold model, optimizer and extra
  explanation: Before 0.4.1 the FSDP workers assert all three as they start; hf_model may be added.
  signatures:
    - {text: FSDPCheckpointManager must include}
fixes:
  - title: Save the model, the optimizer and the extra state
    safety: safe
    set: {"cfg[name]": "needed + (['hf_model'] if any([part.startswith('h') for part in otherwise(parts, [])]) else [])"}
sources: ["https://github.com/verl-project/verl/blob/v0.4.0/verl/utils/checkpoint/fsdp_checkpoint_manager.py", "https://github.com/verl-project/verl/blob/v0.9.0/verl/utils/checkpoint/checkpoint_manager.py"]
examples:
  - {fires: error, framework: verl, version: 0.4.0, set: {actor_rollout_ref.actor.checkpoint.contents: [hf_model]}, changes: {actor_rollout_ref.actor.checkpoint.contents: [model, optimizer, extra, hf_model]}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.checkpoint.save_contents: [model, optim]}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.checkpoint.save_contents: [model]}}
