id: reference-not-refreshed
summary: A recipe refreshes the reference model by loading a checkpoint, which the reference worker refuses
frameworks: {verl: ""}
title: The reference model cannot load the actor's weights, so ref_update_freq never refreshes it
explanation: >-
  The SPIN recipe copies the actor into the reference through load_checkpoint, which only an actor or rollout worker may
  call. It catches the error and trains on against the first reference.
keys: "['trainer.ref_update_freq']"
supersedes: [resume-failed]
config:
  severity: warning
  steps:
    - ask: Is it the SPIN recipe, in a release whose reference refuses to load?
      when: job.runs('verl', '>=0.4.1,<0.7') and job.case.launch and 'main_spin' in job.case.launch.entry
    - ask: Is the reference to be refreshed?
      when: cfg.trainer.ref_update_freq > 0
log:
  severity: "'error' if hit.standing == 'root' else 'warning'"
  signatures:
    - {text: Checkpoint loading is only supported for Actor or standalone Rollout Workers, pattern: but got False and False}
    - {text: ERROR during reference model sync}
fixes:
  - title: Let the reference worker load a checkpoint
    safety: manual
    steps: ["In the recipe's worker, override load_checkpoint so that a reference loads the weights into ref_module_fsdp."]
  - title: Train against a fixed reference, without the failing syncs
    safety: changes-training
    hold: true
    set: {cfg.trainer.ref_update_freq: -1}
sources:
  - https://github.com/verl-project/verl/blob/v0.4.1/recipe/spin/spin_trainer.py
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/fsdp_workers.py
examples:
  - {fires: true, framework: verl, version: 0.4.1, log: "(TaskRunner pid=7) ERROR during reference model sync at step 1: ray::WorkerDict.ref_load_checkpoint()\n"}
  - {fires: false, framework: verl, version: 0.4.1, log: "Reference model update frequency: 1\n"}
  - {fires: warning, framework: verl, version: 0.4.1, script: "python3 -m recipe.spin.main_spin trainer.ref_update_freq=1\n"}
  - {fires: false, framework: verl, version: 0.4.1, script: "python3 -m recipe.spin.main_spin trainer.ref_update_freq=-1\n"}
