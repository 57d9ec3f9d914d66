id: flat-reward
summary: Every response gets the same reward, usually zero
let:
  sign: metrics.flat_reward(job)
title: >-
  Every response has got the reward {sign.now:g} {f'in all {sign.steps} logged step(s)' if sign.kind == 'always'
  else f'since step {sign.since}'}
explanation: >-
  Equal rewards give zero advantages, so there is nothing to learn from.
  {'The model solves all of these prompts, or has found a way to fool the reward function.' if sign.kind == 'solved' else
  'Rewards varied before, so the policy has collapsed or the reward function or its service has begun to fail.'
  if sign.kind == 'fell' else
  'Usually the reward function cannot parse the answer: the prompt asks for another format, or the ground truth or data source does not match it.'}
keys: "[knobs.key_of(job, 'reward_function')]"
supersedes: [no-advantage, reward-not-improving]
follows: [engine-weights-stale, lora-on-dummy-weights, chat-template-not-applied, greedy-groups, garbled-rollouts, truncated-responses, truncated-prompts, verifier-unknown, reward-process-died, reward-signal-in-thread, reward-function-stuck, input-template-unusable, workflow-returns-nothing]
priority: 4
log:
  severity: warning
  steps:
    - ask: Do all samples of the recent steps have one reward?
      when: sign
      cites: sign.citations
fixes:
  - title: Tell the model the answer format
    safety: manual
    when: sign.kind == 'always' and job.runs('easyr1') and not cfg.data.format_prompt
    steps: ["data.format_prompt is not set. Unless the data ask for the format that the reward function reads, give it a template that does."]
  - title: Run the reward function on a few real responses
    safety: manual
    steps:
      - Print a prompt, its response, the extracted answer and the ground truth, and see which of them is not what the function expects.
      - Check that it does not turn exceptions and time-outs into a default score.
      - "{'If the responses are good, train on harder prompts.' if sign.kind == 'solved' else 'If the responses are simply wrong, start from easier prompts or a stronger model, or reward the format too.'}"
sources: ["https://github.com/verl-project/verl/issues/3024", "https://github.com/verl-project/verl/issues/5211"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - critic/score/mean:0.0 - critic/score/max:0.0 - critic/score/min:0.0
      step:2 - critic/score/mean:0.0 - critic/score/max:0.0 - critic/score/min:0.0
      step:3 - critic/score/mean:0.0 - critic/score/max:0.0 - critic/score/min:0.0
  - fires: false # rare successes still teach
    framework: verl
    log: |
      step:1 - critic/score/mean:0.000 - critic/score/max:1.000 - critic/score/min:0.000
      step:2 - critic/score/mean:0.000 - critic/score/max:1.000 - critic/score/min:0.000
      step:3 - critic/score/mean:0.000 - critic/score/max:1.000 - critic/score/min:0.000
