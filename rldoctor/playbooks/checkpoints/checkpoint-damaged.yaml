id: checkpoint-damaged
summary: A checkpoint or weight file is cut off or damaged
priority: 2
let:
  tracker: crash.passed_through(job, 'find_latest_ckpt')
title: "{'The tracker file that names the latest checkpoint' if tracker else 'A checkpoint or weight file'} is cut off or damaged"
explanation: >-
  It was written in part, when the disk filled or the job was killed while saving, or its copy or download is
  incomplete. A job that resumes by itself picks the newest checkpoint, whole or not.
keys: >-
  [name for name in ['trainer.resume_mode', 'trainer.resume_from_path', 'trainer.load_checkpoint_path', 'trainer.find_last_checkpoint'] if has(name)]
  + [key(actor.model_path)]
log:
  severity: error
  signatures:
    - {text: PytorchStreamReader failed}
    - {text: 'EOFError: Ran out of input'}
    - {text: 'invalid load key, '}
    - {text: pickle data was truncated}
    - {text: in find_latest_ckpt}
  steps:
    - ask: Was a file being loaded?
      when: >-
        hit.standing == 'root' and ('Pytorch' in hit.text or crash.passed_through(job, 'torch.load', 'load_checkpoint',
        'serialization.py') or tracker)
fixes:
  - title: Resume from an earlier checkpoint or download the file again
    safety: manual
    steps:
      - >-
        Compare the sizes of the shards, and move the incomplete folder away. In verl, put the earlier step into
        latest_checkpointed_iteration.txt, and in EasyR1 into checkpoint_tracker.json.
      - 'A model file of a few hundred bytes is a Git LFS pointer: run git lfs pull.'
  - title: Start afresh in a new folder
    safety: changes-training
    when: crash.passed_through(job, 'load_checkpoint')
    hold: true
    tradeoff: Training starts from the model's own weights, and the old checkpoints stay as they are.
    changes: saving.new_folder(job)
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/checkpoint/fsdp_checkpoint_manager.py
  - https://github.com/pytorch/pytorch/issues/72654
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      EOFError: Ran out of input
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/checkpoint_manager.py", line 40, in find_latest_ckpt_path
      ValueError: invalid literal for int() with base 10: ''
