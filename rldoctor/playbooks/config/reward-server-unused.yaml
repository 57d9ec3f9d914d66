id: reward-server-unused
summary: A generative reward model lacks a custom reward function, or a classifier is bypassed by one
frameworks: {verl: ">=0.7.1"}
let:
  run: verl.setup(job)
  function: verl_rewards.function_key(job)
  model: str(run.reward('model_path', 'model.path')).rstrip('/').rpartition('/')[2].lower()
  scores: "'reward' in model or 'rm' in model.replace('_', '-').split('-')"
  generates: not scores and model.endswith(('instruct', '-chat', '-it'))
  bypassed: not fired('log') and bool(cfg[function])
title: >-
  {'With a custom reward function, the reward model scores nothing unless that function calls it' if bypassed
  else 'A generative reward model needs a custom reward function: without one it is asked to classify'}
explanation: >-
  Without a custom function, verl takes the reward model for a classifier and reads its score. With one, only the function
  runs, and it must send its own requests to reward_router_address.
keys: "[function, run.reward_key('model_path', 'model.path')]"
priority: 2
config:
  severity: "'note' if cfg[function] else 'warning'"
  steps:
    - ask: Is a reward model served?
      when: cfg.reward.reward_model.enable or run.reward('enable')
    - ask: Does its name suggest the other kind?
      when: scores if cfg[function] else generates
log:
  severity: error
  signatures:
    - {text: /classify, pattern: '\b(?:400|404|501)\b'}
  steps:
    - ask: Did that end the job?
      when: crash.failed(job) and crash.passed_through(job, 'compute_score_disrm')
fixes:
  - title: Score with the reward model alone
    safety: changes-training
    when: bypassed
    hold: true
    set: {"cfg[function]": null}
  - title: Prompt the judge from a function in {function}, or serve a sequence-classification model
    safety: manual
    when: not bypassed
sources: ["https://github.com/verl-project/verl/blob/v0.8.0/verl/experimental/reward_loop/reward_loop.py"]
examples:
  - fires: warning
    framework: verl
    set: &judge {reward.reward_model.enable: true, reward.reward_model.rollout.name: vllm, reward.reward_model.model_path: Qwen/Qwen2.5-7B-Instruct}
  - {fires: false, framework: verl, set: {<<: *judge, reward.custom_reward_function.path: judge.py}}
  - fires: false
    framework: verl
    set: &scorer {<<: *judge, reward.reward_model.model_path: Skywork/Skywork-Reward-V2-Qwen3-8B}
  - {fires: note, framework: verl, set: {<<: *scorer, reward.custom_reward_function.path: rules.py}}
  - fires: error
    framework: verl
    set: {<<: *judge, reward.reward_model.model_path: /models/judge}
    log: |
      Traceback (most recent call last):
        File "/w/verl/experimental/reward_loop/reward_loop.py", line 241, in compute_score_disrm
      aiohttp.client_exceptions.ClientResponseError: 404, message='Not Found', url='http://192.0.2.1:3333/classify'
