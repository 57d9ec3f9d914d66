id: prompt-misfits-reward
summary: EasyR1's example reward function looks for an answer format that the prompt does not ask for
frameworks: {easyr1: ">=0.3.0"}
let:
  earned: easyr1.reward_part(job, 'accuracy')
  scorer: easyr1.example_reward(job)
  asked: easyr1.example_name(cfg.data.format_prompt)
  forms: "{'math': 'a boxed answer', 'r1v': '<answer> tags', 'dapo': 'an Answer: line'}"
  template: "'./examples/format_prompt/' + scorer + ('_format' if job.runs('easyr1', '<0.3.1') else '') + '.jinja'"
title: "The reward function looks for {forms[scorer]}, and {f'the prompt asks for {forms[asked]}' if asked else 'no format prompt asks for that'}"
explanation: >-
  A right answer in another form scores as wrong, so the accuracy and format rewards stay near 0.
  {'' if asked else 'That is no fault if the prompts of the dataset ask for it themselves.'}
keys: "['data.format_prompt', knobs.key_of(job, 'reward_function')]"
priority: -1
config:
  severity: "'warning' if asked else 'note'"
  steps:
    - ask: Is an example reward function used?
      when: scorer in ('math', 'r1v') or (scorer and job.runs('easyr1', '>=0.3.2' if job.choice.stated else '>=0.3.3'))
    - ask: Is the format prompt another example's, or none?
      when: asked != scorer and (asked or not cfg.data.format_prompt)
log:
  severity: warning
  title: The accuracy reward has been 0 in every logged step, while the format reward is earned
  explanation: >-
    The responses have the right shape and none is judged right. The reward function looks for the answer in another
    form than the prompt asks for, or the column in data.answer_key is not the bare answer that it compares with.
  steps:
    - ask: Was it 0 in each of three or more steps, beside a format reward?
      when: len(earned) >= 3 and not any(earned) and any(easyr1.reward_part(job, 'format'))
fixes:
  - title: Ask for {forms[scorer]}
    safety: changes-training
    when: fired('config')
    hold: true
    tradeoff: It supposes that the example files are unchanged.
    set: {cfg.data.format_prompt: template}
  - title: Run the reward function on a few real responses
    safety: manual
    when: fired('log')
    steps: ["Compare the answer that it extracts with the ground truth from data.answer_key. trainer.val_generations_to_log prints both."]
sources: ["https://github.com/hiyouga/EasyR1/tree/main/examples"]
examples:
  - fires: warning
    framework: easyr1
    set: {worker.reward.reward_function: &math "./examples/reward_function/math.py:compute_score", data.format_prompt: ./examples/format_prompt/r1v.jinja}
    changes: {data.format_prompt: ./examples/format_prompt/math.jinja}
  - {fires: note, framework: easyr1, set: {worker.reward.reward_function: *math}}
  - {fires: false, framework: easyr1, set: {worker.reward.reward_function: *math, data.format_prompt: ./mine.jinja}}
  - {fires: false, framework: easyr1}
  - {fires: warning, framework: easyr1, log: "Step 1\nreward:\n  accuracy: 0.0\n  format: 0.5\nStep 2\nreward:\n  accuracy: 0.0\n  format: 0.7\nStep 3\nreward:\n  accuracy: 0.0\n  format: 0.9\n"}
  - {fires: false, framework: easyr1, log: "Step 1\nreward:\n  accuracy: 0.0\n  format: 0.5\nStep 2\nreward:\n  accuracy: 0.0\n  format: 0.7\nStep 3\nreward:\n  accuracy: 0.1\n  format: 0.9\n"}
