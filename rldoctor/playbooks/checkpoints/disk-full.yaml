id: disk-full
summary: A write failed because the disk is full or over quota
priority: 1
let:
  in_save: hit.phase == 'save' or 'space' not in hit.text and 'quota' not in hit.text
title: The disk is full or over quota{crash.during(hit.phase)}
explanation: >-
  {'A checkpoint with optimizer state takes about 12 bytes for each parameter, and old ones are kept unless a
  limit is set. PyTorch reports no space on the disk as a failed write or an unexpected position. The last checkpoint
  is incomplete.' if in_save else 'There is no space left where the job writes: /tmp, a cache in the home folder
  or the output folder.'}
keys: >-
  [key(checkpoints.folder), otherwise(key(checkpoints.keep), key(checkpoints.every)), key(checkpoints.every)]
  if in_save else ['RAY_TMPDIR', 'TMPDIR', 'HF_HOME']
log:
  severity: error
  signatures:
    - {text: PytorchStreamWriter failed writing file}
    - {text: 'unexpected pos ', pattern: unexpected pos \d+ vs \d+}
    - {text: No space left on device}
    - {text: Disk quota exceeded}
    - {text: Not enough disk space. Needed}
    - {text: 'basic_ios::clear: iostream error'}
  steps:
    - ask: Did the job then fail?
      when: crash.failed(job)
    - ask: Is it not shared memory?
      when: >-
        not any([word in hit.text or crash.mentions(job, word) for word in ['/dev/shm', '</torch_', 'shared memory']])
fixes:
  - title: Keep only the latest checkpoints
    safety: safe
    hold: true
    when: in_save
    changes: saving.keeping(job, 2)
    tradeoff: Older checkpoints of the run are deleted. Free space first, and delete the incomplete one.
  - title: Save every {10 * checkpoints.every} steps
    safety: safe
    hold: true
    when: in_save and job.runs('areal') and 0 < (checkpoints.every or 0) <= 10
    tradeoff: AReaL keeps every model that it saves. Free space first.
    set: {checkpoints.every: 10 * checkpoints.every}
  - title: Free space, or write to a larger disk
    safety: manual
    steps:
      - Check df -h, df -i and your quota for the path in the message.
      - >-
        {'Point ' + otherwise(key(checkpoints.folder), 'the checkpoint folder') + ' at a disk with room, and delete
        the incomplete checkpoint.' if in_save else 'Move RAY_TMPDIR, TMPDIR, HF_HOME and TRITON_CACHE_DIR to a
        disk with room.'}
  - title: Leave the optimizer state out of checkpoints
    safety: changes-training
    when: in_save
    tradeoff: They shrink to a third or less. A resumed run starts with a fresh optimizer. EasyR1 and OpenRLHF cannot resume from them.
    changes: saving.without_optimizer(job)
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/checkpoint/fsdp_checkpoint_manager.py
  - https://github.com/awslabs/awsome-distributed-ai/pull/1225
examples:
  - fires: error
    framework: verl
    changes: {trainer.max_actor_ckpt_to_keep: 2}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/trainer/ppo/ray_trainer.py", line 40, in _save_checkpoint
      RuntimeError: [enforce fail at inline_container.cc:659] . unexpected pos 704 vs 598
  - fires: error
    framework: easyr1
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      OSError: [Errno 122] Disk quota exceeded
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
  - fires: error
    framework: verl
    version: "0.2"
    changes: {trainer.remove_previous_ckpt_in_save: true}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in save_checkpoint
      OSError: [Errno 28] No space left on device
  - fires: error
    framework: verl
    base: verl-ppo
    changes: {trainer.max_actor_ckpt_to_keep: 2, trainer.max_critic_ckpt_to_keep: 2}
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/utils/checkpoint/fsdp_checkpoint_manager.py", line 40, in save_checkpoint
      OSError: [Errno 28] No space left on device
  - fires: error
    framework: areal
    set: {saver.freq_steps: 1}
    changes: {saver.freq_steps: 10}
    log: |
      Traceback (most recent call last):
        File "/AReaL/areal/utils/saver.py", line 40, in save
      RuntimeError: PytorchStreamWriter failed writing file data/1
