id: filter-metric-not-returned
summary: The reward function does not return the metric that groups are filtered by
frameworks: {verl: ''}
priority: 2
let:
  queued: "'DAPO metric' in hit.text"
title: algorithm.filter_groups.metric is {hit.metric}, which the reward function does not return
explanation: >-
  {'The v1 trainer knows only keys of the dict that the reward function returns, such as score; seq_reward and seq_final_reward are none. The naive manager reports a float as acc.' if queued else
  'Metrics other than seq_reward and seq_final_reward are keys of the dict that the reward function returns. A scorer that returns a float has none.'}
keys: "[name for name in ['algorithm.filter_groups.metric', 'custom_reward_function.path'] if job.accepts(name)]"
log:
  severity: error
  signatures:
    - {text: "KeyError: '", pattern: 'KeyError: ''(?P<metric>\w+)'''}
    - {text: groups are missing DAPO metric, pattern: 'metric \W*(?P<metric>\w+)'}
  steps:
    - ask: Did the group filter ask for it?
      when: >-
        hit.standing == 'root' and (queued or crash.raised_in(job, 'metric_name') or crash.raised_in(job, 'dapo_ray_trainer')
        and hit.metric in ('acc', 'score'))
fixes:
  - title: Filter by the reward itself
    safety: changes-training
    set: {cfg.algorithm.filter_groups.metric: "('score' if hit.metric == 'acc' else 'acc') if queued else 'seq_reward'"}
    tradeoff: With a shaped reward, groups that are all wrong can pass the filter.
  - title: Return the metric
    safety: manual
    steps:
      - Return a dict with score and {hit.metric} from the reward function.
sources:
  - https://github.com/verl-project/verl/issues/2318
  - https://github.com/verl-project/verl/blob/v0.6.1/recipe/dapo/dapo_ray_trainer.py
  - https://github.com/verl-project/verl/blob/main/verl/trainer/ppo/v1/replay_buffer.py
examples:
  - fires: error
    framework: verl
    set: {algorithm.filter_groups.enable: true, algorithm.filter_groups.metric: seq_reward}
    log: "RuntimeError: Finished groups are missing DAPO metric 'seq_reward': ['a1']\n"
    changes: {algorithm.filter_groups.metric: acc}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/recipe/dapo/dapo_ray_trainer.py", line 40, in fit
      KeyError: 'acc'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      KeyError: 'acc'
