id: observations-truncated
summary: Tool or search results are cut off before the model reads them
frameworks: {verl: ""}
let:
  retrieves: has('retriever.topk') and has('data.max_obs_length')
  needed: arithmetic.round_up(otherwise(hit.size, 0) or 165 * cfg.retriever.topk, 100)
title: "An observation of {hit.size} tokens was cut to {hit.limit}"
explanation: >-
  Search-R1 and the forks built on it keep only max_obs_length tokens of what a tool returns, so the model never sees
  the rest.
keys: >-
  ['actor_rollout_ref.rollout.multi_turn.max_tool_response_length'] if fired('config') and not retrieves
  else ['data.max_obs_length', 'retriever.topk']
config:
  severity: note
  title: >-
    {f'max_obs_length={cfg.data.max_obs_length} tokens cannot hold the {cfg.retriever.topk} passages that each search returns' if retrieves else
    f'Tool results are truncated to the max_tool_response_length of {cfg.actor_rollout_ref.rollout.multi_turn.max_tool_response_length} characters'}
  explanation: >-
    {'Search-R1 cuts off the rest, so the model never reads the later ones. Its own scripts allow 500 tokens for 3 passages.' if retrieves else
    'The tool agent counts characters, not tokens, and cuts longer search results or program output without a warning.'}
  steps:
    - ask: Does the agent loop call tools, with a limit of a few sentences, or less room than its passages take?
      when: >-
        cfg.data.max_obs_length < 120 * cfg.retriever.topk if retrieves else
        cfg.actor_rollout_ref.rollout.multi_turn.tool_config_path and cfg.actor_rollout_ref.rollout.mode == 'async'
        and cfg.actor_rollout_ref.rollout.multi_turn.max_tool_response_length <= 512
log:
  severity: warning
  signatures:
    - {text: OBSERVATION TOO LONG, pattern: '(?P<size>\d+) & (?P<limit>\d+)'}
fixes:
  - title: Keep 4096 characters of each result
    safety: changes-training
    when: fired('config') and not retrieves
    tradeoff: Results count towards the response length.
    set: {cfg.actor_rollout_ref.rollout.multi_turn.max_tool_response_length: 4096}
  - title: Keep {needed} tokens of each observation
    safety: changes-training
    when: fired('log') or retrieves
    hold: true
    tradeoff: Leave room in the prompt limit for the observations of every turn.
    set: {cfg.data.max_obs_length: needed}
  - title: Raise max_obs_length, or return fewer passages
    safety: manual
    when: fired('log')
    steps: ["Leave room in the prompt limit for the observations of every turn."]
sources:
  - https://github.com/PeterGriffinJin/Search-R1/blob/main/search_r1/llm_agent/generation.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/experimental/agent_loop/tool_agent_loop.py
examples:
  - {fires: warning, framework: verl, log: "[WARNING] OBSERVATION TOO LONG, CONSIDER CHANGING YOUR CONFIG, 700 & 512\n"}
  - {fires: false, framework: verl, log: "ACTIVE_TRAJ_NUM: [256, 189]\n"}
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.multi_turn.tool_config_path: tools.yaml}}
  - {fires: note, framework: verl, set: {actor_rollout_ref.rollout.multi_turn.tool_config_path: tools.yaml, actor_rollout_ref.rollout.multi_turn.max_tool_response_length: 512}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.multi_turn.tool_config_path: tools.yaml, actor_rollout_ref.rollout.multi_turn.max_tool_response_length: 2048}}
  - {fires: note, framework: verl, version: "0.2", set: {retriever.topk: 10, data.max_obs_length: 500}, changes: {data.max_obs_length: 1700}}
  - {fires: false, framework: verl, version: "0.2", set: {retriever.topk: 3, data.max_obs_length: 500}}
