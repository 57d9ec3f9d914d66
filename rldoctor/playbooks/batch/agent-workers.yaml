id: agent-workers
summary: The step's samples do not divide among the agent loop's workers
frameworks: {verl: ">=0.5"}
let:
  run: verl.setup(job)
  workers: cfg.actor_rollout_ref.rollout.agent.num_workers
  rows: otherwise(hit.rows, None)
title: "{batch.samples} samples do not divide among {workers} agent loop workers"
explanation: The trainer cuts each step's requests into one equal chunk for each worker, and stops at the first step otherwise.
config:
  severity: error
  stops_at: rollout
  steps:
    - ask: Does the agent loop get the batch in chunks?
      when: run.trainer in ('v0', 'one_step_off') and run.serves_rollouts
    - ask: Are samples left over?
      when: batch.samples % workers
log:
  severity: error
  title: A batch is not divisible by the number of agent loop workers
  explanation: verl cuts each batch of requests, of training or validation, into one equal chunk for each agent loop worker.
  signatures:
    - {text: only support equal chunk, pattern: 'DataProto (?P<rows>\d+) and chunk (?P<workers>\d+)|$'}
  steps:
    - ask: Were they agent loop workers?
      when: fired('config') or crash.passed_through(job, 'agent_loop')
fixes:
  - title: "Use {count} agent loop workers"
    safety: safe
    choose: {count: "arithmetic.divisors_near(gcd(otherwise(batch.samples, 0), rows or 0), hit.workers if rows else workers)"}
    set: {cfg.actor_rollout_ref.rollout.agent.num_workers: count}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/experimental/agent_loop/agent_loop.py"
examples:
  - {fires: error, framework: verl, version: "0.8.0", set: {actor_rollout_ref.rollout.agent.num_workers: 12}, changes: {actor_rollout_ref.rollout.agent.num_workers: 8}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.rollout.agent.num_workers: 12}}
  - fires: error
    framework: verl
    version: "0.6.1"
    changes: {actor_rollout_ref.rollout.agent.num_workers: 2}
    log: |
      Traceback (most recent call last):
        File "/w/verl/experimental/agent_loop/agent_loop.py", line 1, in generate_sequences
      AssertionError: only support equal chunk. Got size of DataProto 30 and chunk 8.
