id: component-not-registered
summary: The config or the data names a reward manager, agent loop, tool, parser or checkpoint engine that is not registered
frameworks: {verl: ''}
let:
  engine: otherwise(hit.engine, None)
  package: >-
    {'nccl': 'cupy (cupy-cuda12x for CUDA 12) and pyzmq', 'nixl': 'nixl', 'mooncake': 'the Mooncake transfer engine',
    'kimi_ckpt_engine': 'checkpoint-engine'}
title: "{crash.headline(hit.failure) if hit.failure else 'A name is not registered'}"
explanation: >-
  These are looked up by name in a registry, which holds only the built-in ones of this release and those whose
  module the worker has imported. {'verl skips in silence a weight-sync backend whose import fails, as for a missing package.' if engine
  else "Agent loops, tools and interactions are named by the dataset's agent_name, tools_kwargs and interaction_kwargs."}
keys: >-
  [name for name in (['actor_rollout_ref.rollout.checkpoint_engine.backend'] if engine else
  ['reward_model.reward_manager', 'reward.reward_manager.name'] if 'reward' in hit.text else
  ['actor_rollout_ref.rollout.agent.agent_loop_config_path', 'actor_rollout_ref.rollout.agent.default_agent_loop']
  if 'Agent loop' in hit.text else ['actor_rollout_ref.rollout.multi_turn.' + end for end in ['format', 'tool_config_path',
  'interaction_config_path']]) if has(name)]
priority: 3
log:
  severity: error
  signatures:
    - {text: Unknown reward manager}
    - {text: Unknown reward loop manager}
    - {text: 'not registered, registered agent loops'}
    - {text: Agent loop configuration file not found}
    - {text: Unknown tool parser}
    - {text: 'ValueError: Checkpoint engine ', pattern: 'engine (?P<engine>\w+) not registered'}
    - {text: not found in interaction_map}
    - {text: "'name' key is required in interaction_kwargs"}
    - {text: not found in registry. Make sure its defining file}
    - {text: function_tool_path does not exist}
    - {text: Tool schema is not set}
    - {text: "self._tool_map[k].get_openai_tool_schema()"}
    - {text: "FileNotFoundError: ", pattern: '(?P<file>\.ya?ml)'}
  steps:
    - ask: If a file is missing, does it list tools, interactions or agent loops?
      when: not otherwise(hit.file, None) or crash.passed_through(job, 'tool_registry', 'interaction_registry', 'agent_loop')
fixes:
  - title: "Install {package[engine]} on every node"
    safety: manual
    when: engine in package
    steps: ["Importing that backend's module from verl.checkpoint_engine by hand shows the error that verl hides."]
  - title: Choose a backend that verl has
    safety: manual
    when: engine and engine not in package
    steps: ["It has naive, {words.listed(list(package))}. On Ascend NPUs the name is nccl too."]
  - title: Register it or use a listed name
    safety: manual
    when: not engine
    steps:
      - >-
        List a custom agent loop in the file of rollout.agent.agent_loop_config_path, and tools in that of rollout.multi_turn.tool_config_path,
        by absolute path.
      - A reward manager must be registered for the reward loop too, where the async rollout uses one.
sources:
  - https://github.com/verl-project/verl/blob/v0.7.1/verl/checkpoint_engine/__init__.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/experimental/agent_loop/agent_loop.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/workers/reward_manager/registry.py
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/experimental/agent_loop/tool_agent_loop.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      AssertionError: Agent loop my_agent not registered, registered agent loops: dict_keys(['single_turn_agent', 'tool_agent'])
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Unknown reward manager: mine
  - fires: false
    framework: verl
    log: |
      Performing class-level ToolAgentLoop initialization
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\nValueError: Checkpoint engine nccl not registered\n"}
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/verl/workers/rollout/sglang_rollout/sglang_rollout.py", line 1087, in <listcomp>
          _tool_schemas = [self._tool_map[k].get_openai_tool_schema() for k in _tools_kwargs.keys()]
      KeyError: 'search'
