id: nothing-to-delete
summary: An override deletes a key that is absent or null
frameworks: {verl: ""}
each: {deleted: "hydra_arguments.failing_deletions(job)"}
title: "~{deleted} has nothing to delete"
explanation: Hydra stops when a key that it should delete does not exist, and counts a null one as absent.
keys: "[deleted]"
config:
  severity: "'error' if job.choice.stated and verl.defaults_are_known(job) else 'warning'"
  stops_at: parsing
  steps:
    - ask: Is the whole config known?
      when: not job.given.incomplete
log:
  severity: error
  title: An override deletes a key that is absent or null
  signatures:
    - {text: Could not delete from config}
fixes:
  - title: Remove the override
    safety: safe
    when: fired('config')
    remove: ["{deleted}"]
  - title: Remove the override that the message names
    safety: manual
    when: not fired('config')
    steps: ["Take it out of the launch command."]
sources:
  - "https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py"
examples:
  - {fires: error, framework: verl, script: "python3 -m verl.trainer.main_ppo '~actor_rollout_ref.rollout.max_model_len'\n"}
  - {fires: false, framework: verl, script: "python3 -m verl.trainer.main_ppo '~trainer.esi_redundant_time'\n"}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      hydra.errors.ConfigCompositionException: Could not delete from config. 'trainer.foo' does not exist.
