id: unknown-key
summary: A key is misspelt, misplaced, renamed, or from another version or framework
each: {item: "keys.items(job, keys.rejected_keys(job))"}
let:
  logged: key_messages.rejected_key(job, hit)
  problem: otherwise(logged, None) or item
  is_engines: problem.title.startswith(('The installed', 'The rollout engine'))
title: "{problem.title}"
explanation: >-
  {problem.detail} {'' if is_engines else 'A key that the framework lacks stops the job at start-up.'}
  {'Adding a + would only hide the mistake.' if job.runs('verl') and not is_engines else ''}
keys: problem.keys
priority: 5
config:
  severity: item.severity
  stops_at: parsing
  steps:
    - ask: Does the job set a key that this version lacks?
      when: item is not None
log:
  severity: error
  signatures:
    - text: "Could not override '"
      pattern: >-
        Could not override '(?P<name>[\w.-]+)'\.(?! No match)
    - text: "' not in '"
      pattern: >-
        Key '(?P<name>[\w+-]+)' not in '(?P<owner>\w+)'
    - text: "got an unexpected keyword argument"
      pattern: >-
        (?:(?P<owner>\w+)\.)?__init__\(\) got an unexpected keyword argument '(?P<name>\w+)'
    - text: "got multiple values for keyword argument"
      pattern: >-
        argument '(?P<name>\w+)'
    - text: "error: unrecognized arguments:"
      pattern: >-
        unrecognized arguments: --(?P<name>[\w.-]+)
    - text: "is missing, causing the setup to fail"
      pattern: >-
        The key: (?P<name>\w+) is missing
    - text: "Found removed config key(s)"
      pattern: >-
        key\(s\) \{'(?P<name>\w+)'.* under '(?P<section>\w+)'
  steps:
    - ask: Which key does the message concern?
      when: logged and (not otherwise(item, None) or logged.key in item.keys)
fixes:
  - {title: "{remedy.title}", safety: safe, choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.guesses}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, choose: {remedy: problem.last_resort}, changes: remedy.changes}
sources:
  - https://github.com/facebookresearch/hydra/blob/v1.3.2/hydra/_internal/config_loader_impl.py
  - https://github.com/omry/omegaconf/blob/v2.3.0/omegaconf/dictconfig.py
  - https://github.com/areal-project/AReaL/blob/v2.0.0/areal/api/cli_args.py
  - https://github.com/Ascend/MindSpeed-RL/blob/v2.3.0/mindspeed_rl/config_cls/base_config.py
examples:
  - fires: error
    framework: verl
    version: "0.8.0"
    set: {actor_rollout_ref.rollout.cudagraph_capture_sizes: [8, 16]}
    log: "(vLLMHttpServer pid=77) default_worker.py: error: unrecognized arguments: --cuda_graph_sizes 8 16\n"
    changes: {actor_rollout_ref.rollout.cudagraph_capture_sizes: null}
  - fires: error
    framework: verl
    version: "0.5.0"
    set: {actor_rollout_ref.rollout.engine_kwargs.vllm.max_model_len: 4096}
    log: "TypeError: vllm.entrypoints.llm.LLM() got multiple values for keyword argument 'max_model_len'\n"
    changes: {actor_rollout_ref.rollout.max_model_len: 4096}
  - fires: error
    framework: verl
    changes: {actor_rollout_ref.rollout.tensor_model_parallel_size: 4}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        actor_rollout_ref.rollout.tensor_parallel_size=4
  - fires: error
    framework: verl
    changes: {critic.fsdp.param_offload: true}
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        critic.model.fsdp_config.param_offload=True
  - fires: error
    framework: verl
    script: |
      python3 -m verl.trainer.main_ppo actor_rollout_ref.rollout.name=vllm \
        +actor_rollout_ref.rollout.swap_space=4
  - {fires: error, framework: easyr1, set: {worker.actor.ulysses_sise: 2}, changes: {worker.actor.ulysses_size: 2}}
  - {fires: error, framework: areal, set: {actor.beta1: 0.8}, changes: {actor.optimizer.beta1: 0.8}}
  - {fires: error, framework: trinity, set: {explorer.eval_intervall: 5}, changes: {explorer.eval_interval: 5}}
  - {fires: error, framework: mindspeed_rl, set: {rl_config.gama: 0.9}, changes: {rl_config.gamma: 0.9}}
  - {fires: error, framework: openrlhf, set: {seed: 7}, changes: {train.seed: 7}}
  - fires: error
    framework: easyr1
    base: none
    log: |
      Traceback (most recent call last):
      omegaconf.errors.ConfigKeyError: Key 'nnode' not in 'TrainerConfig'
          full_key: trainer.nnode
  - fires: error
    framework: mindspeed_rl
    base: none
    log: |
      Traceback (most recent call last):
      ValueError: The key: clip_ration is missing, causing the setup to fail. Please check.
  - {fires: false, framework: areal, set: {max_turns: 4}}
  - {fires: false, framework: easyr1, set: {worker.rollout.val_override_config.min_p: 0.1}}
  - {fires: false, framework: verl}
  - {fires: error, framework: areal, set: {trainer.nnodes: 1}}
  - {fires: error, framework: areal, set: {n_samples: 4}, remove: [gconfig.n_samples], changes: {gconfig.n_samples: 4}}
  - {fires: false, framework: areal, set: {n_samples: 4}}
  - {fires: false, framework: areal, set: {n_samples: 4, max_turns: 2}, remove: [gconfig.n_samples]}
