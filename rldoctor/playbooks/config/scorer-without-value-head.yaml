id: scorer-without-value-head
summary: The critic or reward model is of a class that has no value head
frameworks: {verl: ''}
priority: 3
title: The critic or reward model is of a class that has no value head
explanation: >-
  verl loads both with AutoModelForTokenClassification, which vision-language and custom models lack. It then
  falls back on trl's value head. A generative judge is not a reward model of this kind.
keys: >-
  [name for name in ['critic.model.path', 'reward_model.model.path', 'algorithm.adv_estimator'] if job.accepts(name)]
config:
  severity: error
  stops_at: start-up
  title: This release cannot load a vision-language model as the critic
  explanation: It uses AutoModelForTokenClassification, which these models lack. verl 0.4.1 added trl's value head.
  steps:
    - ask: Is the critic such a model, before that release?
      when: job.runs('verl', '<0.4.1') and critic.present and verl.setup(job).stock_entry and critic.model.vision
log:
  severity: error
  signatures:
    - {text: 'is not a value head model, please install trl'}
    - {text: 'for this kind of AutoModel: AutoModelForTokenClassification'}
    - {text: cannot import name 'AutoModelForCausalLMWithValueHead'}
fixes:
  - title: Use GRPO, which has no critic
    safety: changes-training
    when: critic.present and not crash.passed_through(job, 'RewardModel', 'rm_init') if job.case.log else critic.present
    set: {algorithm.estimator: "'grpo'", batch.samples_per_prompt: "max(batch.samples_per_prompt, 4)"}
  - title: Use a model with a token classification head or drop the critic
    safety: manual
    steps:
      - Install a trl release that has AutoModelForCausalLMWithValueHead, or name a supported text model.
      - With algorithm.adv_estimator=grpo no critic is loaded. Call a judge model from a custom reward function.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/model.py
  - https://github.com/verl-project/verl/issues/4968
examples:
  - {fires: error, framework: verl, base: verl-ppo, version: "0.4.0", set: {critic.model.path: Qwen/Qwen2.5-VL-7B-Instruct}}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      RuntimeError: model(/models/vl) is not a value head model, please install trl to make it valid
  - fires: false
    framework: verl
    log: |
      Some weights of Qwen2ForTokenClassification were not initialized from the model checkpoint
