id: prompt-misfits-reward
summary: EasyR1's example reward function looks for an answer format that the prompt does not ask for
frameworks: {easyr1: ">=0.3.0"}
let:
  scorer: easyr1.example_reward(job)
  asked: easyr1.example_name(cfg.data.format_prompt)
  forms: "{'math': 'a boxed answer', 'r1v': '<answer> tags', 'dapo': 'an Answer: line'}"
  template: "'./examples/format_prompt/' + scorer + ('_format' if job.runs('easyr1', '==0.3.0') else '') + '.jinja'"
title: "The reward function looks for {forms[scorer]}, and {f'the prompt asks for {forms[asked]}' if asked else 'no format prompt asks for that'}"
explanation: >-
  A right answer in another form scores as wrong, so the accuracy and format rewards stay near 0.
  {'' if asked else 'That is no fault if the prompts of the dataset ask for it themselves.'}
keys: "['data.format_prompt', knobs.key_of(job, 'reward_function')]"
priority: 1
config:
  severity: "'warning' if asked else 'note'"
  steps:
    - ask: Is an example reward function used?
      when: scorer in ('math', 'r1v') or (scorer and job.runs('easyr1', '>=0.3.2'))
    - ask: Is the format prompt another example's, or none?
      when: asked != scorer and (asked or not cfg.data.format_prompt)
fixes:
  - title: Ask for {forms[scorer]}
    safety: changes-training
    hold: true
    tradeoff: It supposes that the example files are unchanged.
    set: {cfg.data.format_prompt: template}
sources: ["https://github.com/hiyouga/EasyR1/tree/main/examples"]
examples:
  - fires: warning
    framework: easyr1
    set: {worker.reward.reward_function: &math "./examples/reward_function/math.py:compute_score", data.format_prompt: ./examples/format_prompt/r1v.jinja}
    changes: {data.format_prompt: ./examples/format_prompt/math.jinja}
  - {fires: note, framework: easyr1, set: {worker.reward.reward_function: *math}}
  - {fires: false, framework: easyr1, set: {worker.reward.reward_function: *math, data.format_prompt: ./mine.jinja}}
  - {fires: false, framework: easyr1}
