id: overlong-buffer-size
summary: The overlong penalty's buffer is empty, or as long as the response
frameworks: {mindspeed_rl: ">=2.2", openrlhf: ">=0.8.7", verl: ">=0.4"}
let:
  sections: >-
    [name for name in ['reward_model.overlong_buffer', 'reward_model.reward_kwargs.overlong_buffer_cfg',
    'reward.reward_kwargs.overlong_buffer_cfg'] if given(name + '.enable') and cfg[name + '.enable']]
  buffer: >-
    sections[0] + '.len' if job.runs('verl') else 'rl_config.overlong_buffer' if job.runs('mindspeed_rl') else
    openrlhf.flags(job).key('reward.overlong_buffer_len')
  own_limit: "[name for name in ['reward_model.reward_kwargs.max_resp_len', 'reward.reward_kwargs.max_resp_len'] if given(name)]"
  limit: (own_limit and cfg[own_limit[0]]) or lengths.response or lengths.total
  empty: "'must be positive' in hit.text if fired('log') else job.runs('verl') and cfg[buffer] == 0"
title: >-
  {'The overlong penalty is on with a buffer of 0 tokens' if empty else
  f'The overlong buffer of {cfg[buffer]} tokens leaves no room in a response of {limit}'}
explanation: >-
  The penalty grows over the last tokens of the response limit, {'and divides by the length of that buffer. Before verl 0.7.1
  nothing checks it, and a response that reaches the limit gets a reward of NaN.' if empty else 'so the overlong buffer must be
  shorter than that limit.'}
  {'Before 0.5 verl does not check this, and penalises every response.' if job.runs('verl', '<0.5') and not empty else ''}
supersedes: [non-finite-reward]
config:
  severity: "'warning' if job.runs('verl', '<0.7.1' if cfg[buffer] == 0 else '<0.5') else 'error'"
  steps:
    - ask: Is there a penalty?
      when: >-
        not job.runs('verl') or (sections and 'dapo' in [otherwise(cfg.reward_model.reward_manager, None),
        otherwise(cfg.reward.reward_manager.name, None)])
    - ask: Is the buffer empty, or does it reach the start of the response?
      when: >-
        (cfg.rl_config.overlong_buffer_enable and cfg[buffer] >= limit) if job.runs('mindspeed_rl')
        else (cfg[buffer] is not None and (cfg[buffer] > limit or (job.runs('verl') and cfg[buffer] == 0)))
log:
  severity: error
  title: The overlong buffer {'is empty' if empty else 'leaves no room in the response'}
  signatures:
    - {text: must greater than Dapo overlong buffer}
    - {text: must be >= overlong_buffer_len}
    - {text: max_resp_len must be larger than overlong_buffer}
    - {text: generate_max_len must be larger than overlong_buffer_len}
    - {text: overlong_buffer.len must be positive}
fixes:
  - title: "Penalise the last {limit // 4} tokens"
    safety: changes-training
    when: not job.runs('verl') or sections
    set: {"cfg[buffer]": limit // 4}
  - {title: Make the overlong buffer longer than 0 and shorter than the response limit, safety: manual, when: not fired('config')}
sources:
  - https://github.com/verl-project/verl/blob/v0.5.0/verl/workers/reward_manager/dapo.py
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ppo_utils/length_penalty.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.overlong_buffer_enable: true, rl_config.overlong_buffer: 2048}}
  - {fires: error, framework: openrlhf, set: {reward.overlong_buffer_len: 4096}, changes: {reward.overlong_buffer_len: 768}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.overlong_buffer: 2048}}
  - fires: error
    framework: verl
    version: 0.5.0
    set: &penalty
      reward_model.reward_manager: dapo
      reward_model.reward_kwargs.overlong_buffer_cfg.enable: true
      reward_model.reward_kwargs.overlong_buffer_cfg.len: 4096
      reward_model.reward_kwargs.max_resp_len: 2048
    changes: {reward_model.reward_kwargs.overlong_buffer_cfg.len: 512}
  - {fires: warning, framework: verl, version: 0.4.1, set: *penalty}
  - {fires: error, framework: verl, base: none, log: "AssertionError: max_resp_len must be larger than overlong_buffer.len\n"}
  - {fires: false, framework: verl}
  - fires: warning
    framework: verl
    version: 0.7.0
    set: {<<: *penalty, reward_model.reward_kwargs.overlong_buffer_cfg.len: 0}
    changes: {reward_model.reward_kwargs.overlong_buffer_cfg.len: 512}
