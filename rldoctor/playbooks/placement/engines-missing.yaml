id: engines-missing
summary: An OpenRLHF job asks for no vLLM engines, and cannot run without them
frameworks: {openrlhf: ">=0.1"}
let:
  flags: openrlhf.flags(job)
title: "{flags.spelt('vllm.num_engines')} is needed, and the job has no engines"
explanation: >-
  Left out, the count is None and a comparison fails with a TypeError. Zero means generating with transformers, which
  never worked with ZeRO-3 or packing and was removed in 0.7.1.
keys: "[flags.key('vllm.num_engines')]"
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does the job lack engines that it needs?
      when: >-
        openrlhf.uses_ray(job) and not rollout.present and ((flags.get('vllm.num_engines') is None and job.runs('openrlhf', '>=0.5'))
        or job.runs('openrlhf', '>=0.7.1') or actor.zero_stage == 3 or actor.packed)
log:
  severity: error
  signatures:
    - {text: ZeRO-3 is only supported when vLLM enabled}
    - {text: Only support `--packing_samples` with vLLM}
    - {text: HF generation is not implemented}
    - {text: "vllm_num_engines >", pattern: '^\s*(if|assert) '}
fixes:
  - title: "Run {count} vLLM engine(s)"
    safety: safe
    when: fired('config')
    tradeoff: Engines that are not colocated need GPUs of their own.
    choose: {count: "[actor.gpus // rollout.tp if flags.get('train.colocate_all') else 1]"}
    changes: flags.set('vllm.num_engines', count)
  - {title: Ask for at least one engine, safety: manual, when: not fired('config')}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/main/openrlhf/cli/train_ppo_ray.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.6.4/openrlhf/cli/train_ppo_ray.py
examples:
  - {fires: error, framework: openrlhf, remove: [vllm.num_engines], changes: {vllm.num_engines: 4}}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.5.7", set: {vllm_num_engines: 0, zero_stage: 2}}
  - {fires: error, framework: openrlhf, base: ppo, version: "0.3.0", remove: [vllm_num_engines]}
  - {fires: false, framework: openrlhf, base: ppo, version: "0.3.0", remove: [vllm_num_engines], set: {zero_stage: 2}}
