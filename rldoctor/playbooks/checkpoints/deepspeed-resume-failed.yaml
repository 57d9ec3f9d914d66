id: deepspeed-resume-failed
summary: OpenRLHF found a checkpoint folder that DeepSpeed cannot resume from
frameworks: {openrlhf: ">=0.4"}
title: "DeepSpeed found nothing to resume from in {hit.folder}"
explanation: >-
  {openrlhf.flags(job).spelt('ckpt.load_enable')} resumes whenever the folder exists, and this one has no finished
  checkpoint: its `latest` file is missing, or the node cannot see it. From 0.9.10 the job starts afresh instead.
keys: "[openrlhf.flags(job).key('ckpt.load_enable'), openrlhf.flags(job).key('ckpt.path')]"
log:
  severity: error
  signatures:
    - {text: failed to resume from checkpoint, pattern: 'checkpoint (?P<folder>\S+)'}
fixes:
  - title: Resume from a finished checkpoint, or start in a new folder
    safety: manual
    steps: ["Keep {openrlhf.flags(job).spelt('ckpt.path')} on storage that all nodes share, and check that `latest` in it names a complete step."]
  - title: Start afresh
    safety: changes-training
    changes: openrlhf.flags(job).set('ckpt.load_enable', False)
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.9.9/openrlhf/utils/deepspeed/deepspeed.py
examples:
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      Exception: [deepspeed] failed to resume from checkpoint ckpt/_actor
  - {fires: false, framework: openrlhf, log: "Loading the checkpoint: ckpt/_actor\n"}
