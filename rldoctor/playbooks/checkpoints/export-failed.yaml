id: export-failed
summary: The Hugging Face model that hf_model adds to a checkpoint cannot be written
frameworks: {verl: ">=0.3"}
priority: 7
supersedes: [save-failed, unrecognised-failure, remote-code-not-trusted, model-class-unsupported, library-name-missing, architecture-unsupported]
let:
  fsdp2: job.runs('verl', '==0.4.0') and actor.backend == 'fsdp2'
title: The hf_model part of a checkpoint cannot be written
explanation: >-
  For hf_model the first rank gathers the weights and builds the model again from its class name.
  {'verl 0.4.0 cannot gather them under FSDP2.' if otherwise(fsdp2, False) else 'That fails for architectures that
  the Auto classes of this transformers do not know, and before verl 0.7.1 for all remote code, trusted or not.'}
  The shards do not need it.
config:
  severity: error
  steps:
    - ask: Does verl 0.4.0 export a model that FSDP2 has sharded?
      when: fsdp2 and checkpoints.every and 'hf_model' in saving.contents(job)
log:
  severity: error
  steps:
    - ask: Did the export raise the first real failure?
      when: crash.root(job).phase == 'save' and crash.root(job).weight == 'ordinary' and saving.failed_part(job) == 'export'
      cites: crash.cite(crash.root(job).line)
fixes:
  - title: Save shards only, and merge them later
    safety: safe
    tradeoff: verl's model merger makes the Hugging Face model afterwards.
    changes: saving.without_export(job)
  - title: Upgrade verl
    safety: manual
    steps: ["0.4.1 exports under FSDP2, 0.6 vision models with transformers 4.54 or later, and 0.7.1 remote code. Or take hf_model out of {saving.contents_key(job)}."]
sources: ["https://github.com/verl-project/verl/issues/1703", "https://github.com/verl-project/verl/pull/3268", "https://github.com/verl-project/verl/pull/5200"]
examples:
  - fires: error
    framework: verl
    version: 0.4.0
    set: {actor_rollout_ref.actor.strategy: fsdp2, actor_rollout_ref.actor.checkpoint.contents: [model, optimizer, extra, hf_model]}
    changes: {actor_rollout_ref.actor.checkpoint.contents: [model, optimizer, extra]}
  - fires: error
    framework: verl
    version: 0.7.0
    set: {actor_rollout_ref.actor.checkpoint.save_contents: [hf_model]}
    changes: {actor_rollout_ref.actor.checkpoint.save_contents: [model]}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in save_checkpoint
          save_model = auto_model_cls.from_config(model_config)
      ValueError: The repository m contains custom code
  - {fires: false, framework: verl, version: 0.4.0, set: {actor_rollout_ref.actor.checkpoint.contents: [model, optimizer, extra, hf_model]}}
