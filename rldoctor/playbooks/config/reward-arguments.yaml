id: reward-arguments
summary: The reward function's signature does not take the arguments that verl passes
frameworks: {verl: ''}
let:
  path: verl_rewards.function_key(job)
  file: str(cfg[path]).rpartition('verl/utils/reward_score/')[2]
title: The reward function's signature does not take the arguments that verl passes
explanation: >-
  verl calls it with the keywords data_source, solution_str, ground_truth and extra_info, and with reward_kwargs.
  The batch reward manager passes lists under plural names instead. The files in verl/utils/reward_score have
  other signatures, and cannot be named directly.
keys: >-
  [path, path.replace('.path', '.name')] + [name for name in ['reward_model.reward_manager', 'reward.reward_manager.name']
  if has(name)]
config:
  severity: warning
  title: "verl's own {file} is named as the custom reward function, and has another signature"
  steps:
    - ask: Is it a built-in scorer that takes no data_source?
      when: file in ('gsm8k.py', 'math.py', 'math_reward.py', 'math_dapo.py', 'math_verify.py', 'geo3k.py')
log:
  severity: error
  signatures:
    - text: got an unexpected keyword argument '
      pattern: "'(?:data_sources?|solution_strs?|ground_truths?|extra_infos?|reward_router_address|reward_model_tokenizer)'"
    - {text: 'TypeError: ', pattern: '(?:score|reward)\w*\(\) (?:missing|takes|got)'}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Let the data_source column choose the built-in scorer
    safety: changes-training
    when: fired('config')
    remove: ["{path}"]
  - title: Match the signature
    safety: manual
    steps:
      - >-
        Define compute_score(data_source, solution_str, ground_truth, extra_info=None, **kwargs), wrapping a built-in
        scorer if you use one.
      - >-
        With reward_manager=batch, take data_sources, solution_strs, ground_truths and extra_infos, and return
        a list.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/reward_manager/naive.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/reward_manager/batch.py
examples:
  - {fires: warning, framework: verl, version: "0.5.0", set: {custom_reward_function.path: verl/utils/reward_score/gsm8k.py}}
  - {fires: false, framework: verl, version: "0.5.0", set: {custom_reward_function.path: rewards/gsm8k.py}}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: compute_score() got an unexpected keyword argument 'data_source'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: forward() got an unexpected keyword argument 'temperature'
