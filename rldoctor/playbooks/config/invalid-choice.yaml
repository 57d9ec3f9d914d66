id: invalid-choice
summary: A value is not one of its key's choices
each: {item: "keys.items(job, keys.invalid_choices(job))"}
let:
  logged: key_messages.invalid_choice(job, hit)
  problem: otherwise(logged, None) or item
title: "{problem.title}"
explanation: >-
  {problem.detail} {'Any other value stops the job, sometimes only after the models have loaded.' if
  problem.severity == 'error' else 'Unless a fork or plug-in adds this one, the job will fail or ignore it.'}
keys: problem.keys
priority: 5
config:
  severity: item.severity
  stops_at: start-up
  steps:
    - ask: Is a value outside the choices of its key?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "', expected one of ["
      pattern: >-
        Invalid value '(?P<value>.*)', expected one of \[(?P<choices>.*)\]
    - text: ": invalid choice: "
      pattern: >-
        argument --(?P<name>[\w.-]+)\S*: invalid choice: '(?P<value>[^']*)' \(choose from (?P<choices>.*)\)
    - text: "Unknown advantage estimator"
      pattern: >-
        Unknown advantage (?P<name>estimator)(?: simply)?: (?P<value>[\w.+-]+)
    - text: "Unsupported loss mode: "
      pattern: >-
        Unsupported (?P<name>loss mode): (?P<value>[\w.+-]+)\. Supported modes are: (?P<choices>.*)
    - text: "Invalid loss_agg_mode: "
      pattern: >-
        Invalid (?P<name>loss_agg_mode): (?P<value>[\w-]+)
    - text: "Unknown KL penalty: "
      pattern: >-
        Unknown (?P<name>KL penalty): (?P<value>[\w+-]+)
  steps:
    - ask: Which key does the message concern?
      when: logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - title: Use one of its choices
    safety: manual
    when: not (problem.safe or problem.guesses)
    steps: ["Set {problem.key} to a value that this version takes."]
sources:
  - https://github.com/areal-project/AReaL/blob/v2.0.0/areal/api/cli_args.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/trainer/ppo/core_algos.py
examples:
  - {fires: error, framework: verl, set: {algorithm.adv_estimator: grpoo}, changes: {algorithm.adv_estimator: grpo}}
  - {fires: error, framework: verl, set: {actor_rollout_ref.rollout.name: vlm}, changes: {actor_rollout_ref.rollout.name: vllm}}
  - {fires: error, framework: easyr1, set: {algorithm.kl_penalty: k9}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.adv_estimator: grpo}, changes: {rl_config.adv_estimator: group_norm}}
  - {fires: error, framework: trinity, set: {synchronizer.sync_method: nccll}, changes: {synchronizer.sync_method: nccl}}
  - fires: error
    framework: verl
    base: none
    log: |
      Traceback (most recent call last):
      ValueError: Unknown advantage estimator simply: grpoo
  - {fires: false, framework: trinity, set: {synchronizer.sync_method: Online}}
  - {fires: false, framework: verl, set: {algorithm.adv_estimator: rloo}}
  - {fires: error, framework: trinity, set: {buffer.explorer_input.tasksets: [{path: a, data_selector: {selector_type: hard}}]}, remove: [buffer.explorer_input.taskset]}
  - {fires: false, framework: trinity, set: {buffer.explorer_input.tasksets: [{path: a, data_selector: {selector_type: my.Selector}}]}, remove: [buffer.explorer_input.taskset]}
  - {fires: error, framework: areal, set: {scheduler.type: k8s}, changes: {scheduler.type: local}}
  - {fires: false, framework: areal, set: {scheduler.type: null}}
  - {fires: false, framework: verl, set: {reward.reward_manager.name: rate_limited}}
