id: reward-function-signature
summary: The reward function takes or returns something other than this release uses
frameworks: {easyr1: ">=0.3", openrlhf: ">=0.5.8"}
let:
  called: str(cfg.worker.reward.reward_function).rpartition(':')
  helper: called[2] in ('format_reward', 'accuracy_reward')
  kind: "'sequential' if easyr1.example_reward(job) == 'r1v' else 'batch'"
title: The reward function does not fit the way that this release calls it
explanation: >-
  {'From 0.3.1 a batch function takes one list of dicts with response and ground_truth, and a sequential one takes one dict; worker.reward.reward_type, later REWARD_TYPE in the file, says which. Each score is a dict with "overall".'
  if job.runs('easyr1') else
  'The file that remote_rm_url names must define reward_func(queries, prompts, labels, **kwargs), and an agent file the class AgentExecutor. What they return has changed between releases.'}
keys: "[name for name in ['worker.reward.reward_function'] if has(name)]"
config:
  severity: warning
  title: >-
    {f'worker.reward.reward_function names the helper {called[2]}, and not compute_score' if helper else
    f'This example reward function needs reward_type {kind}'}
  steps:
    - ask: Is it one of EasyR1's example files?
      when: job.runs('easyr1') and has('worker.reward.reward_function') and easyr1.example_reward(job)
    - ask: Is a helper named, or the other way of calling it?
      when: helper or otherwise(cfg.worker.reward.reward_type, '') == ('batch' if kind == 'sequential' else 'sequential')
log:
  severity: error
  signatures:
    - {text: "Please use `reward_type=", pattern: 'reward_type=(?P<kind>\w+)'}
    - {text: Unsupported reward type}
    - {text: "KeyError: 'overall'"}
    - {text: 'score["overall"]'}
    - {text: "TypeError: ", pattern: '(compute_score|reward_func)\w*\(\) (missing|takes|got)'}
    - {text: "TypeError: ", pattern: '(?P<function>\w+)\(\) (?:missing \d+ required|takes .*positional|got an unexpected)'}
    - {text: "has no attribute 'reward_func'"}
    - {text: "got 'list'", pattern: "expected string or bytes-like object, got '(?P<batch>list)'"}
    - {text: "'list' object has no attribute '", pattern: "'(?P<batch>list)' object has no attribute '(?:strip|lower|split|replace)'"}
    - {text: "list indices must be integers or slices, not str", pattern: '(?P<batch>list)'}
    - {text: Agent module must contain}
    - {text: too many indices for tensor, pattern: '(?P<result>tensor)'}
    - {text: expected Tensor as element, pattern: '(?P<result>Tensor)'}
    - {text: "KeyError: '", pattern: "'(?P<result>rewards|scores|extra_logs)'"}
    - {text: must inherit from Agent}
    - {text: Agent path must be a Python file}
  steps:
    - ask: If it has another name, was it the framework's own call that failed?
      when: not otherwise(hit.function, None) or crash.raised_in(job, 'self.reward_fn(', 'reward/function.py')
    - ask: If a result had the wrong form, was it the reward's?
      when: not otherwise(hit.result, None) or crash.passed_through(job, 'with_rewards', 'rewards_info', 'remote_rm')
    - ask: If a list stood in place of text, did a batch manager pass it?
      when: not otherwise(hit.batch, None) or (job.runs('easyr1') and crash.passed_through(job, 'reward/function.py'))
fixes:
  - title: Name the scoring function
    safety: changes-training
    when: fired('config') and helper
    set: {cfg.worker.reward.reward_function: "called[0] + ':compute_score'"}
  - title: Call it as the example does
    safety: safe
    when: fired('config') and not helper
    set: {cfg.worker.reward.reward_type: kind}
  - title: Call the function once for each response
    safety: safe
    when: otherwise(hit.batch, None) and otherwise(cfg.worker.reward.reward_type != 'sequential', True)
    hold: true
    set: {cfg.worker.reward.reward_type: "'sequential'"}
  - title: Return a dict whose rewards and scores are tensors
    safety: manual
    when: otherwise(hit.result, None)
    steps: ["Before 0.8.3 a bare tensor was expected. A reward server's JSON lists need OpenRLHF 0.8.10 or later, so upgrade if you use one."]
  - title: Call the function as it asks
    safety: safe
    when: otherwise(hit.kind, None)
    set: {cfg.worker.reward.reward_type: hit.kind}
  - title: "Check that worker.reward.reward_function names the scoring function, and not a helper"
    safety: manual
    when: job.runs('easyr1') and otherwise(hit.function, None)
    steps: ["It names {hit.function}. The examples' scoring function is compute_score."]
  - title: Rewrite the function after this release's example
    safety: manual
    steps: ["Compare it with {'examples/reward_function/math.py' if job.runs('easyr1') else 'the files in examples/python/'} in your checkout."]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/issues/1118
  - https://github.com/hiyouga/EasyR1/blob/main/verl/workers/reward/function.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/utils/agent.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ray/vllm_engine.py
examples:
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/w/experience_maker.py", line 1, in update_samples_with_rewards
      TypeError: expected Tensor as element 0 in argument 0, but got list
  - fires: error
    framework: easyr1
    version: "0.3.2"
    log: "ValueError: Please use `reward_type=sequential` for r1v reward function.\n"
    changes: {worker.reward.reward_type: sequential}
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: compute_score() missing 1 required positional argument: 'ground_truth'
  - fires: error
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: reward_func() takes 2 positional arguments but 3 were given
  - fires: false
    framework: openrlhf
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      TypeError: forward() takes 2 positional arguments but 3 were given
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/reward/function.py", line 89, in compute_reward
          scores = self.reward_fn(reward_inputs)
      TypeError: accuracy() missing 1 required positional argument: 'answer'
  - fires: false
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/w/verl/utils/dataset.py", line 89, in __getitem__
          image = resize(image)
      TypeError: resize() missing 1 required positional argument: 'size'
  - fires: error
    framework: easyr1
    version: 0.3.1
    log: |
      Traceback (most recent call last):
        File "/w/verl/workers/reward/function.py", line 9, in compute_reward
          scores = self.reward_fn(response_str, ground_truth)
        File "/w/score.py", line 4, in compute_score
          found = re.fullmatch(PATTERN, response)
      TypeError: expected string or bytes-like object, got 'list'
  - fires: warning
    framework: easyr1
    version: "0.3.2"
    set: {worker.reward.reward_function: "./examples/reward_function/r1v.py:compute_score"}
    changes: {worker.reward.reward_type: sequential}
  - {fires: warning, framework: easyr1, set: {worker.reward.reward_function: "./examples/reward_function/math.py:format_reward"}}
  - {fires: false, framework: easyr1, set: {worker.reward.reward_function: "./examples/reward_function/r1v.py:compute_score"}}
