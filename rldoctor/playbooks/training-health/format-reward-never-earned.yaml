id: format-reward-never-earned
summary: No response ever earns the format reward
frameworks: {easyr1: ""}
let:
  model: str(actor.model_path).rstrip('/').rpartition('/')[2].lower()
  opened: any([word in model for word in ['r1-distill', 'qwq', '-thinking']])
  unused: "'qwen3' in model and 'instruct' in model"
  earned: easyr1.reward_part(job, 'format')
title: The format reward {'has been 0 in every logged step' if fired('log') else 'asks for <think> tags that this model is unlikely to write'}
explanation: >-
  The example prompts and reward functions want the whole response to match <think>...</think> and then the answer.
  {'The chat template of this model writes the opening tag into the prompt, so the response lacks it.' if otherwise(opened, False)
  else 'Qwen3 Instruct models keep these tags as reserved tokens, and were not trained to write them.' if otherwise(unused, False)
  else 'A chat template that opens the tag itself, or a prompt that asks for another format, makes that impossible.'}
  A part of the reward that no sample earns gives no advantage, so training does not teach the format.
keys: "[name for name in ['data.format_prompt', 'worker.reward.reward_function'] if has(name)]"
follows: [prompt-misfits-reward]
priority: -1
config:
  severity: note
  steps:
    - ask: Does the model treat <think> in its own way?
      when: opened or (unused and 'vl' in model)
    - ask: Is an example reward function used, with the model's own chat template?
      when: easyr1.example_reward(job) in ('math', 'r1v') and not otherwise(cfg.data.override_chat_template, None)
log:
  severity: warning
  steps:
    - ask: Was it 0 in each of three or more steps?
      when: len(earned) >= 3 and not any(earned)
      shows: "reward/format is 0 in all {len(earned)} logged steps"
fixes:
  - title: Ask for a format that the model can write
    safety: manual
    steps:
      - >-
        {'In the file of worker.reward.reward_function, make the opening <think> optional in the pattern.'
        if otherwise(opened, False) else
        'Use plain-text tags such as <thinking>, both in data.format_prompt and in the pattern of worker.reward.reward_function.'}
      - Print a few responses (trainer.val_generations_to_log), and try the pattern on them.
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/examples/reward_function/math.py
  - https://github.com/hiyouga/EasyR1/blob/main/examples/format_prompt/math.jinja
examples:
  - fires: note
    framework: easyr1
    set: {worker.actor.model.model_path: deepseek-ai/DeepSeek-R1-Distill-Qwen-7B, worker.reward.reward_function: "./examples/reward_function/math.py:compute_score"}
  - fires: false
    framework: easyr1
    set: {worker.actor.model.model_path: Qwen/Qwen3-VL-4B-Instruct, worker.reward.reward_function: "./mine.py:compute_score"}
  - fires: warning
    framework: easyr1
    log: "Step 1\nreward:\n  format: 0.0\n  overall: 0.3\nStep 2\nreward:\n  format: 0.0\n  overall: 0.4\nStep 3\nreward:\n  format: 0.0\n  overall: 0.5\n"
  - fires: false
    framework: easyr1
    log: "Step 1\nreward:\n  format: 0.0\n  overall: 0.3\nStep 2\nreward:\n  format: 0.0\n  overall: 0.4\nStep 3\nreward:\n  format: 0.01\n  overall: 0.5\n"
