id: dapo-manager-without-buffer
summary: The dapo reward manager was not given its overlong buffer settings
frameworks: {verl: ''}
priority: 2
let:
  manager: verl_rewards.manager_key(job)
  arguments: verl_rewards.arguments_key(job)
title: The dapo reward manager was not given its overlong buffer settings
explanation: >-
  The DAPO recipe passes overlong_buffer_cfg and max_resp_len to it. Under main_ppo they must come from reward_kwargs,
  even with the penalty off.
keys: "[manager, f'{arguments}.overlong_buffer_cfg.enable', f'{arguments}.max_resp_len']"
config:
  severity: error
  steps:
    - ask: Does main_ppo build the dapo manager?
      when: cfg[manager] == 'dapo' and verl.setup(job).stock_entry
    - ask: Does it lack an argument that this release reads?
      when: >-
        otherwise(cfg[f'{arguments}.max_resp_len'], None) is None
        and (job.runs('verl', '<0.9') or otherwise(cfg[f'{arguments}.overlong_buffer_cfg.enable'], False)) if has(f'{arguments}.overlong_buffer_cfg')
        else job.runs('verl', '>=0.4,<0.7') and not (job.runs('verl', '>=0.6.1') and verl.setup(job).serves_rollouts)
log:
  severity: error
  signatures:
    - {text: max_resp_len must be provided if}
    - {text: "'NoneType' object has no attribute 'enable'"}
  steps:
    - ask: Did that manager raise it?
      when: "'max_resp_len' in hit.text or crash.raised_in(job, 'dapo.py', 'overlong_buffer')"
fixes:
  - title: Give it the response length
    safety: safe
    when: has(f'{arguments}.overlong_buffer_cfg')
    changes: "keys.changes({f'{arguments}.max_resp_len': lengths.response})"
  - title: Use the naive manager, which scores alike without the penalty
    safety: safe
    when: not has(f'{arguments}.overlong_buffer_cfg')
    set: {"cfg[manager]": "'naive'"}
  - title: Pass the overlong buffer settings
    safety: manual
    steps:
      - >-
        Add +reward_model.reward_kwargs.overlong_buffer_cfg.enable, .len, .penalty_factor and .log, and +reward_model.reward_kwargs.max_resp_len
        above that len. Newer releases keep them under reward.reward_kwargs.
sources:
  - https://github.com/verl-project/verl/pull/6709
  - https://github.com/verl-project/verl/blob/v0.4.1/verl/workers/reward_manager/dapo.py
examples:
  - {fires: error, framework: verl, version: "0.5.0", set: {reward_model.reward_manager: dapo}, changes: {reward_model.reward_manager: naive}}
  - fires: error
    framework: verl
    version: "0.8.0"
    set: {reward.reward_manager.name: dapo, reward.reward_kwargs.overlong_buffer_cfg.enable: false}
    changes: {reward.reward_kwargs.max_resp_len: 2048}
  - {fires: false, framework: verl, version: "0.8.0", set: {reward.reward_manager.name: dapo}}
  - fires: error
    framework: verl
    version: 0.4.1
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/reward_manager/dapo.py", line 40, in __call__
      AttributeError: 'NoneType' object has no attribute 'enable'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AttributeError: 'NoneType' object has no attribute 'enable'
