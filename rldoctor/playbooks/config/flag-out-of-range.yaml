id: flag-out-of-range
summary: An OpenRLHF flag has a value that an assertion refuses
frameworks: {openrlhf: ">=0.3"}
let:
  flags: openrlhf.flags(job)
each: {refusal: openrlhf.out_of_range(job)}
title: "{flags.spelt(refusal.flag)} is {flags.get(refusal.flag)}, and {refusal.demand}"
explanation: Most of these are checked only after the models have loaded.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the value refused?
      when: flags.get(refusal.flag) is not None
log:
  severity: error
  title: "A flag's value is out of range: {hit.text.strip()}"
  signatures:
    - {text: dual_clip must be > 1.0}
    - {text: stop_properly_penalty_coef must be in}
    - {text: async_queue_size must be positive}
    - {text: "reward_clip_range[0] must be less than"}
    - {text: assert len(probabilities) == len(datasets)}
fixes:
  - title: "Give {flags.spelt(refusal.flag)} a valid value"
    safety: changes-training
    when: fired('config')
    changes: openrlhf.setting(job, refusal.remedy)
  - title: Correct the flag
    safety: manual
    when: not fired('config')
    steps: ["The message about reward_clip_range means the dynamic filtering range, and probabilities are --prompt_data_probs."]
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/models/loss.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/trainer/ppo_utils/length_penalty.py
examples:
  - {fires: error, framework: openrlhf, set: {actor.dual_clip: 0.5}, changes: {actor.dual_clip: 3.0}}
  - {fires: error, framework: openrlhf, base: flat, version: "0.6.4", set: {prompt_data: "a,b"}, changes: {prompt_data_probs: "0.5,0.5"}}
  - {fires: false, framework: openrlhf, set: {data.prompt_dataset: "a,b", reward.stop_properly_penalty_coef: -0.5}}
