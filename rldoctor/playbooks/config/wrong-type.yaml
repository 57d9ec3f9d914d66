id: wrong-type
summary: A value is not of the type that its key takes
each: {item: "keys.items(job, keys.wrong_types(job))"}
let:
  logged: key_messages.wrong_type(job, hit)
  problem: otherwise(logged, None) or item
title: "{problem.title}"
explanation: >-
  {'The job fails when it loads or first uses the value.' if problem.severity == 'error' else
  'Nothing converts the value, so it will not mean what it says.'}
keys: problem.keys
priority: 5
config:
  severity: item.severity
  steps:
    - ask: Is a value of another type than its key takes?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "could not be converted to "
      pattern: >-
        Value '(?P<value>.*)' of type '\w+' could not be converted to
    - text: "is not a valid bool"
      pattern: >-
        Value '(?P<value>.*)' is not a valid bool
    - text: "Incompatible value '"
      pattern: >-
        Incompatible value '(?!None')(?P<value>.*)' for field of type|Incompatible value 'None'
    - text: "is not Optional"
      pattern: >-
        field '[\w.]+' is not Optional
    - text: "Cannot convert '"
      pattern: >-
        Cannot convert '\w+' to string: '(?P<value>.*)'
    - text: "Invalid value assigned: "
    - text: "Merge error: "
      pattern: >-
        is not a subclass of \w+\. value: (?P<value>.*)
    - text: ": error: argument --"
      pattern: >-
        argument --(?P<name>[\w.-]+)\S*: invalid (?:int|float) value: '(?P<value>.*)'
    - {text: "TypeError: unsupported operand type(s)", pattern: "(?P<operand>'str')"}
    - {text: not supported between instances of, pattern: "(?P<operand>'str')"}
    - {text: "object cannot be interpreted as an integer", pattern: "(?P<operand>'str'|'float')"}
  steps:
    - ask: Which key does the message concern?
      when: >-
        hit.standing == 'root' and otherwise(item, None) and 'number' in item.title if otherwise(hit.operand, None)
        else logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.last_resort}, changes: remedy.changes}
sources:
  - https://github.com/omry/omegaconf/blob/v2.3.0/omegaconf/nodes.py
examples:
  - fires: error
    framework: verl
    base: none
    log: |
      Error executing job with overrides: ['actor_rollout_ref.rollout.tensor_model_parallel_size=']
      Traceback (most recent call last):
        File "/w/verl/workers/fsdp_workers.py", line 1, in _build_rollout
      TypeError: unsupported operand type(s) for //: 'int' and 'str'
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.max_model_len: null}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        actor_rollout_ref.rollout.max_model_len=None
  - fires: warning
    framework: verl
    changes: {trainer.val_before_train: false}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        trainer.val_before_train=flase
  - {fires: error, framework: easyr1, set: {trainer.nnodes: one}, changes: {trainer.nnodes: 1}}
  - {fires: error, framework: easyr1, set: {trainer.logger: console}, changes: {trainer.logger: [console]}}
  - {fires: error, framework: trinity, set: {trainer.max_token_len_per_gpu: 16k}}
  - fires: error
    framework: easyr1
    base: none
    log: |
      Traceback (most recent call last):
      omegaconf.errors.ValidationError: Value 'two' of type 'str' could not be converted to Integer
          full_key: trainer.nnodes
  - {fires: false, framework: easyr1, set: {trainer.nnodes: "1", algorithm.kl_coef: 0}}
  - {fires: error, framework: trinity, set: {model.lora_configs.lora_rank: 8}, changes: {model.lora_configs: [{lora_rank: 8}]}}
  - {fires: error, framework: areal, set: {actor.optimizer: adam}, changes: {actor.optimizer.type: adam}}
  - {fires: error, framework: areal, set: {trial_name: null}, changes: {trial_name: run}}
  - {fires: error, framework: verl, set: {actor_rollout_ref.actor.fsdp_config: null}}
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.name: vllm}
    script: python3 -m verl.trainer.main_ppo actor_rollout_ref.actor.use_dynamic_bsz=True actor_rollout_ref.rollout=vllm
  - {fires: false, framework: verl, set: {algorithm.rollout_correction: null}}
