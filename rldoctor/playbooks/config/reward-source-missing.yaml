id: reward-source-missing
summary: An OpenRLHF job has neither a reward model nor a reward function
frameworks: {openrlhf: ">=0.4"}
let:
  flags: openrlhf.flags(job)
title: "The job has neither {flags.spelt('reward.model_name_or_path')} nor {flags.spelt('reward.remote_url')}"
explanation: Nothing would score the responses. The job fails on None at start-up, or when it first asks for a reward.
keys: "[flags.key('reward.model_name_or_path'), flags.key('reward.remote_url')]"
config:
  stops_at: start-up
  # Forks add reward flags of their own.
  severity: "'error' if all([name in job.schema.defaults for name in job.settings.given]) else 'warning'"
  steps:
    - ask: Is there no source of rewards?
      when: reward.present and not flags.get('reward.model_name_or_path')
    - ask: Is there none that a fork adds?
      when: not openrlhf.may_have_own_reward(job)
log:
  severity: error
  signatures:
    - {text: "reward_pretrain.split(", pattern: '^\s*(args\.critic_pretrain|reward_pretrains) = '}
    - {text: "args.reward.model_name_or_path.split("}
    - {text: reward_model_group is required when rewards are not precomputed}
fixes:
  - title: Name a reward
    safety: manual
    steps: ["Pass a reward model, or give {flags.spelt('reward.remote_url')} a server's URL or a .py file that defines reward_func."]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
examples:
  - {fires: error, framework: openrlhf, remove: [reward.remote_url]}
  - {fires: false, framework: openrlhf, remove: [reward.remote_url], set: {train.agent_func_path: agent.py}}
  - {fires: false, framework: openrlhf, version: "0.5.2", script: "python3 openrlhf/cli/train_ppo_ray_box.py --pretrain m --vllm_num_engines 2\n"}
  - {fires: error, framework: openrlhf, version: "0.5.2", script: "python3 openrlhf/cli/train_ppo_ray.py --pretrain m --vllm_num_engines 2\n"}
