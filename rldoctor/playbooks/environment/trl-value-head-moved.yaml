id: trl-value-head-moved
summary: The installed trl no longer has the value head where verl imports it
frameworks: {verl: ''}
title: trl 0.29 is incompatible with this version of verl
explanation: >-
  It moved AutoModelForCausalLMWithValueHead to trl.experimental. verl before 0.8 imports the class whenever trl is
  installed, even in a job without a critic.
priority: 4
supersedes: [scorer-without-value-head, library-name-missing]
log:
  severity: error
  signatures:
    - text: cannot import name 'AutoModelForCausalLMWithValueHead'
  steps:
    - ask: Was verl patching the model?
      when: hit.standing == 'root' and crash.passed_through(job, 'monkey_patch')
fixes:
  - title: Downgrade or uninstall trl, or upgrade verl to 0.8
    safety: manual
    steps:
      - pip install 'trl<0.29' on every node. Only a critic without a token classification head needs trl at all.
sources: ["https://github.com/verl-project/verl/pull/6539"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/models/transformers/monkey_patch.py", line 40, in run
      ImportError: cannot import name 'AutoModelForCausalLMWithValueHead' from 'trl'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/utils/model.py", line 40, in run
      ImportError: cannot import name 'AutoModelForCausalLMWithValueHead' from 'trl'
