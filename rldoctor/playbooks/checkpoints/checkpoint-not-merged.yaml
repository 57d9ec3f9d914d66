id: checkpoint-not-merged
summary: A sharded training checkpoint is named as a Hugging Face model
priority: 6
supersedes: [model-folder-incomplete]
title: A sharded training checkpoint is named as a Hugging Face model
explanation: >-
  global_step_N/actor holds one shard for each GPU, and its huggingface folder only the config and tokenizer.
  It must be merged before it can be loaded as a model.
keys: >-
  [key(actor.model_path)] + [name for name in ['trainer.resume_from_path', 'trainer.load_checkpoint_path'] if
  has(name)]
config:
  severity: warning
  steps:
    - ask: Is the model the actor folder of a training step?
      when: str(actor.model_path).rstrip('/') == f'{saving.step_folder(actor.model_path)}/actor'
    - ask: Is no merged model to be seen there?
      when: not job.files.glob(actor.model_path, '*.safetensors')
log:
  severity: error
  signatures:
    - text: global_step_
      pattern: no file named|does not appear to have a file|Unrecognized model in|Cannot find any model weights
fixes:
  - title: Merge the checkpoint or resume from it
    safety: manual
    steps:
      - >-
        In verl run python -m verl.model_merger merge --backend fsdp --local_dir global_step_N/actor --target_dir
        DIR. EasyR1 and older verl have scripts/model_merger.py.
      - To continue training, keep the original model path and resume from global_step_N.
sources:
  - https://github.com/hiyouga/EasyR1/issues/237
  - https://github.com/verl-project/verl/blob/v0.9.0/docs/advance/checkpoint.rst
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      OSError: Error no file named pytorch_model.bin, model.safetensors found in directory ckpt/global_step_20/actor/huggingface.
  - fires: false
    framework: verl
    log: |
      local_global_step_folder: ckpt/global_step_20
  - {fires: warning, framework: verl, set: {actor_rollout_ref.model.path: /ckpt/global_step_20/actor}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.path: /ckpt/actor/global_step_20}}
