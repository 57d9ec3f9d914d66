id: no-checkpoints
summary: The job never saves a checkpoint
frameworks: {verl: "", openrlhf: "", areal: ""}
let:
  flags: openrlhf.flags(job)
  expects: "[flags.spelt(name) for name in ['ckpt.save_hf', 'ckpt.load_enable'] if flags.get(name)]"
title: "{'The job saves no checkpoint, not even at its end' if not job.runs('openrlhf') else 'The job saves nothing before its end, so ' + words.listed(expects) + ' can do nothing'}"
explanation: >-
  {key(checkpoints.every)} is {'null' if job.runs('areal') else '-1'} by default{', as are freq_epochs and freq_secs. The trained weights are lost'
  if job.runs('areal') else ', and the last step is saved only where it is positive. The trained weights
  are lost' if job.runs('verl') else '. Only the final model is written, and a crash loses the run'}.
config:
  severity: note
  steps:
    - ask: Is saving off in a job that trains?
      when: >-
        checkpoints.every is None and not otherwise(cfg.trainer.val_only, False) and (job.runs('verl') or expects
        or job.runs('areal') and actor.present and not cfg.saver.freq_epochs and not cfg.saver.freq_secs)
fixes:
  - title: Save every 50 steps
    safety: safe
    tradeoff: Each checkpoint holds the weights and the optimizer's state.
    set: {checkpoints.every: 50}
priority: -5
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/ray_trainer.py"
examples:
  - {fires: note, framework: verl, remove: [trainer.save_freq]}
  - {fires: false, framework: verl}
  - {fires: note, framework: openrlhf, set: {ckpt.save_steps: -1, ckpt.save_hf: true}}
  - {fires: false, framework: openrlhf, set: {ckpt.save_steps: -1}}
  - {fires: note, framework: areal, set: {saver.freq_epochs: null, saver.freq_steps: null}, changes: {saver.freq_steps: 50}}
  - {fires: false, framework: areal, set: {saver.freq_epochs: 1}}
