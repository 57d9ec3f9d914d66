id: checkpoint-not-resumable
summary: The job's checkpoints lack what a resume needs
frameworks: {verl: ">=0.4.1", easyr1: "", openrlhf: "", areal: ""}
let:
  verl_fsdp: job.runs('verl') and actor.backend in ('fsdp', 'fsdp2') and cfg.trainer.resume_mode != 'disable'
  loaded: "'actor_rollout_ref.actor.checkpoint.load_contents'"
  untracked: verl_fsdp and job.runs('verl', '>=0.7') and cfg.actor_rollout_ref.actor.checkpoint.async_save
  weightless: verl_fsdp and 'model' not in cfg[loaded]
  model_only: job.runs('easyr1') and cfg.trainer.save_model_only and saving.resumes_unasked(job)
  flags: openrlhf.flags(job)
  no_state: job.runs('openrlhf') and flags.get('ckpt.disable_ds') and flags.get('ckpt.load_enable')
  never: >-
    job.runs('areal') and cfg.recover.mode in ('on', 'auto', 'fault') and not (cfg.recover.freq_epochs or cfg.recover.freq_steps
    or cfg.recover.freq_secs)
  meant: >-
    never or no_state or untracked or weightless and (cfg.trainer.resume_mode == 'resume_path' or otherwise(job.log.resumed_at, 0))
title: >-
  {'Recovery is on, but no interval is set at which its checkpoints are saved' if never else
  'With async_save under FSDP, a restarted job does not find its checkpoints' if untracked else
  'A resume restores the step count but not the weights' if weightless else
  'A restart will try to resume from checkpoints that hold no optimizer state' if model_only else
  f"With {flags.spelt('ckpt.disable_ds')} nothing is saved that the job can resume from"}
explanation: >-
  {'recover has freq_epochs, freq_steps and freq_secs of its own, all null by default, so a restart begins at the first step.' if never else
  'async_save leaves latest_checkpointed_iteration.txt to the Megatron workers. The FSDP workers never write it, so training starts over.' if untracked else
  'Only the model part is loaded back, never hf_model, and load_contents follows save_contents. Training goes on from the original weights, and the reward drops.' if weightless else
  'find_last_checkpoint picks the newest one, and loading it fails on the missing files.' if model_only else
  'A resume reads DeepSpeed checkpoints only, not the Hugging Face ones, so training starts over.'}
config:
  severity: "'warning' if meant else 'note'"
  steps:
    - ask: Would it resume from checkpoints that lack something?
      when: never or (untracked or weightless or model_only or no_state) and checkpoints.every
fixes:
  - {title: Save for recovery every hour, safety: safe, when: never, set: {cfg.recover.freq_secs: 3600}}
  - {title: Save in the foreground, safety: safe, when: untracked, set: {cfg.actor_rollout_ref.actor.checkpoint.async_save: false}}
  - title: Save and load the weights too
    safety: safe
    when: weightless
    tradeoff: Checkpoints grow by the weights, and older ones still lack them.
    choose: {name: "[saving.contents_key(job), loaded]"}
    set: {"cfg[name]": "['model'] + [part for part in cfg[name] if part != 'model']"}
  - {title: Save the optimizer state too, safety: safe, when: model_only, set: {cfg.trainer.save_model_only: false}}
  - {title: Save DeepSpeed checkpoints too, safety: safe, when: no_state, changes: "flags.set('ckpt.disable_ds', False)"}
sources:
  - https://github.com/areal-project/AReaL/blob/main/areal/utils/recover.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/checkpoint/fsdp_checkpoint_manager.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/utils/checkpoint/fsdp_checkpoint_manager.py
examples:
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.checkpoint.async_save: true}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.actor.checkpoint.save_contents: [hf_model]}, changes: {actor_rollout_ref.actor.checkpoint.save_contents: [model, hf_model]}}
  - {fires: warning, framework: verl, set: {actor_rollout_ref.actor.checkpoint.save_contents: [hf_model]}, log: "Setting global step to 40\n"}
  - {fires: note, framework: easyr1, set: {trainer.save_model_only: true}}
  - {fires: warning, framework: openrlhf, set: {ckpt.disable_ds: true, ckpt.load_enable: true}}
  - {fires: false, framework: verl, base: verl-megatron, set: {actor_rollout_ref.actor.checkpoint.async_save: true}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.actor.checkpoint.save_contents: [hf_model], trainer.resume_mode: disable}}
  - {fires: warning, framework: areal, set: {recover.mode: auto}}
  - {fires: false, framework: areal, set: {recover.mode: auto, recover.freq_epochs: 1}}
