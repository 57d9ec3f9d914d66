id: multimodal-packing
summary: A vision-language job packs its sequences, which the framework refuses
frameworks: {mindspeed_rl: "", openrlhf: ">=0.10"}
title: "{key(actor.packed)} cannot be used with images"
explanation: Packing merges the batch into one sequence, which breaks the match between image tokens and pixels.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the job pack sequences that hold images?
      when: cfg[key(actor.packed)] and (cfg.rl_config.is_multimodal if job.runs('mindspeed_rl') else lengths.images)
log:
  severity: error
  signatures:
    - {text: "'multimodal' models cannot use 'use_remove_padding'"}
    - {text: VLM training does not support --packing_samples}
fixes:
  - {title: Train with padding, safety: safe, tradeoff: Padding costs time and memory., set: {actor.packed: false}}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/config_cls/validate_config.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.use_remove_padding: true, rl_config.is_multimodal: true}}
  - {fires: error, framework: openrlhf, set: {data.max_images_per_prompt: 1}}
  - {fires: false, framework: openrlhf}
