id: filtering-starves-batch
summary: OpenRLHF's dynamic filtering keeps too few prompts to fill a batch, so nothing is trained
frameworks: {openrlhf: ">=0.8.1"}
let:
  flags: openrlhf.flags(job)
  cap: flags.get('data.max_samples')
  bounds: flags.key('algo.dynamic_filtering_range')
  outside: otherwise(hit.mean < hit.low or hit.mean > hit.high, False)
title: "Dynamic filtering {'ran' if fired('log') else 'may run'} out of prompts before it fills a rollout batch, and no update is made"
explanation: >-
  A prompt is kept only if its mean score lies strictly inside {bounds}, by default 0 to 1, and each one dropped is
  replaced from the data. A batch that is still short when the prompts are exhausted is not trained on.
  {f'A mean score of {hit.mean} lies outside that range altogether, so it does not suit these rewards.' if outside else ''}
keys: "[flags.key(name) for name in ['algo.dynamic_filtering_enable', 'rollout.batch_size', 'data.max_samples']] + [bounds]"
priority: 2
config:
  severity: warning
  steps:
    - ask: Must more than half of all prompts pass to fill one batch?
      when: algorithm.filters_groups and cap < 2 * batch.prompts
    - ask: Has the job yet to make a step?
      when: not (job.case.log and crash.step_reached(job))
log:
  severity: warning
  signatures:
    - {text: "Filtered out: avg_reward=", pattern: 'avg_reward=(?P<mean>-?[\d.]+), threshold=\((?P<low>-?[\d.]+), (?P<high>-?[\d.]+)\)'}
    - {text: ", continue sampling", pattern: 'filtered_samples 0(?:\.0)? <'}
    - {text: Prompt dataloader is exhausted}
  steps:
    - ask: Were prompts filtered, with no step made and no other failure?
      when: "'exhausted' not in hit.text and not crash.step_reached(job) and not crash.failed(job)"
    - ask: Did the data run out, or did a whole round keep nothing?
      when: "'continue' in hit.text or outside or crash.printed(job, 'Prompt dataloader is exhausted')"
fixes:
  - title: Set {bounds} to the lowest and highest score
    safety: manual
    when: outside or otherwise('continue' in hit.text, False)
    steps: ["If it matches them already, every sample of a prompt scored the same. Check the reward function on a few responses."]
  - title: Use the whole dataset
    safety: changes-training
    when: cap < 4 * batch.prompts
    changes: flags.set('data.max_samples', None)
  - title: Train on every prompt, without filtering
    safety: changes-training
    tradeoff: Groups whose samples all score the same stay in the batch, and give no gradient.
    set: {algorithm.filters_groups: false}
  - {title: "Lower {flags.spelt('rollout.batch_size')}, or add prompts", safety: manual}
sources:
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.11.0/openrlhf/trainer/ppo_utils/samples_generator.py
  - https://github.com/OpenRLHF/OpenRLHF/blob/v0.8.5/openrlhf/trainer/ppo_trainer.py
examples:
  - {fires: warning, framework: openrlhf, set: {algo.dynamic_filtering_enable: true, data.max_samples: 160}, changes: {data.max_samples: null}}
  - {fires: false, framework: openrlhf, set: {algo.dynamic_filtering_enable: true, data.max_samples: 10000}}
  - fires: warning
    framework: openrlhf
    set: {algo.dynamic_filtering_enable: true}
    log: |
      Filtered out: avg_reward=0.00, threshold=(0.00, 1.00), scores=['0.00', '0.00']
      Prompt dataloader is exhausted.
  - fires: false
    framework: openrlhf
    log: |
      Filtered out: avg_reward=0.00, threshold=(0.00, 1.00), scores=['0.00', '0.00']
      Global step 1: {'reward': 0.4}
      Prompt dataloader is exhausted.
  - {fires: warning, framework: openrlhf, log: "Filtered out: avg_reward=-0.50, threshold=(0.00, 1.00), scores=['-1.00', '0.00']\n"}
  - {fires: warning, framework: openrlhf, base: flat, version: "0.8.5", log: "filtered_samples 0.0 < rollout_batch_size 128, continue sampling\n"}
