id: evaluation-sample-count
summary: OpenRLHF 0.7 evaluates with the wrong number of samples for each prompt
frameworks: {openrlhf: ">=0.7,<0.7.3"}
let:
  regrouped: job.runs('openrlhf', '<0.7.1') and job.choice.label != '0.7.0.post1'
title: >-
  {'Evaluation draws n_samples_per_prompt responses, but groups them by eval_n_samples_per_prompt' if regrouped
  else 'With eval_n_samples_per_prompt 1, the reported pass1 is twice the real one'}
explanation: >-
  {'The rewards then cannot be reshaped, or are matched with the wrong prompts. 0.7.0.post1 fixed this.' if regrouped
  else 'pass@k and pass@1 are added up under the same name. 0.7.3 fixed this.'}
keys: "['eval_n_samples_per_prompt', 'n_samples_per_prompt']"
supersedes: [tensor-shapes-disagree]
config:
  severity: "'error' if regrouped else 'warning'"
  steps:
    - ask: Does the job evaluate?
      when: cfg.eval_dataset and cfg.eval_steps > 0
    - ask: Is the count one that this release gets wrong?
      when: cfg.eval_n_samples_per_prompt != cfg.n_samples_per_prompt if regrouped else cfg.eval_n_samples_per_prompt == 1
log:
  severity: error
  title: Evaluation drew another number of responses for each prompt than eval_n_samples_per_prompt groups them by
  explanation: OpenRLHF 0.7.0 draws the training count, n_samples_per_prompt, so the two must be equal. 0.7.0.post1 fixed this.
  signatures:
    - {text: is invalid for input of size, pattern: "shape '\\[-1, \\d+\\]'"}
  steps:
    - ask: Did the actor's evaluation fail on it?
      when: crash.explains(job, hit) and crash.raised_in(job, 'evaluate') and crash.raised_in(job, 'ppo_actor.py')
fixes:
  - title: Evaluate with as many samples as training draws
    safety: safe
    when: regrouped or fired('log')
    set: {cfg.eval_n_samples_per_prompt: cfg.n_samples_per_prompt}
  - {title: Evaluate with two samples, safety: safe, when: not regrouped and not fired('log'), set: {cfg.eval_n_samples_per_prompt: 2}}
  - {title: Use OpenRLHF 0.7.5 or later, safety: manual}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/commit/28f343b9
  - https://github.com/OpenRLHF/OpenRLHF/commit/1847dcdd
examples:
  - {fires: error, framework: openrlhf, base: flat, version: 0.7.0, set: {eval_dataset: data/test, eval_steps: 5}, changes: {eval_n_samples_per_prompt: 8}}
  - {fires: warning, framework: openrlhf, base: flat, version: 0.7.2, set: {eval_dataset: data/test, eval_steps: 5, eval_n_samples_per_prompt: 1}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.7.0.post1, set: {eval_dataset: data/test, eval_steps: 5}}
  - {fires: false, framework: openrlhf, base: flat, version: 0.7.0, set: {eval_dataset: data/test}}
  - fires: error
    framework: openrlhf
    base: none
    version: 0.7.0
    log: |
      Traceback (most recent call last):
        File "/openrlhf/openrlhf/trainer/ray/ppo_actor.py", line 640, in evaluate
      RuntimeError: shape '[-1, 4]' is invalid for input of size 125
