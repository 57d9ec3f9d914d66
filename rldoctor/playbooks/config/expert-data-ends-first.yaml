id: expert-data-ends-first
summary: A MIX run ends when its expert data does, which buffer.total_epochs does not repeat
frameworks: {trinity: '>=0.3.1'}
let:
  buffer: >-
    'buffer.trainer_input.auxiliary_buffers.' + (otherwise(cfg.algorithm.sample_strategy_args.sft_dataset_name,
    None) or 'sft_dataset')
  mixes: (cfg.algorithm.sample_strategy or cfg.algorithm.algorithm_type) in ('mix', 'mix_chord') and given(buffer)
  passes: otherwise(cfg[buffer + '.total_epochs'], None) or 1
  steps: otherwise(cfg[buffer + '.total_steps'], None)
title: The expert data ran out, and training stopped while the explorer still had tasks
explanation: >-
  buffer.total_epochs and buffer.total_steps reach the tasksets, but not an auxiliary buffer, which has its own and is
  read once by default. Every batch needs expert samples, so the trainer ends with no error when they are used up.
keys: "[buffer + ('.total_steps' if steps else '.total_epochs')]"
config:
  severity: note
  title: The tasks are read {cfg.buffer.total_epochs} times and the expert data once, which may end training early
  steps:
    - ask: Does it mix in expert data?
      when: mixes
    - ask: Are only the tasks repeated?
      when: cfg.buffer.total_epochs > 1 and passes == 1 and not steps
log:
  severity: warning
  signatures:
    - {text: No more samples to train}
    - {text: No more tasks to explore}
  steps:
    - ask: Did the trainer of a job that mixes run dry before the explorer?
      when: mixes and not crash.printed(job, 'No more tasks to explore')
fixes:
  - title: Repeat the expert data
    safety: changes-training
    when: not steps
    hold: true
    tradeoff: The number is a guess. It takes at least steps x expert samples per batch / rows of expert data.
    set: {'cfg[buffer + ".total_epochs"]': "max(cfg.buffer.total_epochs, 2 * passes)"}
  - {title: "Raise {buffer}.total_steps to the steps that the run should take", safety: manual, when: steps}
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.3.2/trinity/common/config.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.3.2/trinity/algorithm/sample_strategy/mix_sample_strategy.py
examples:
  - fires: note
    framework: trinity
    set: &mix {algorithm.algorithm_type: mix, buffer.total_epochs: 4, buffer.trainer_input.auxiliary_buffers.sft_dataset.path: expert}
    changes: {buffer.trainer_input.auxiliary_buffers.sft_dataset.total_epochs: 4}
  - {fires: warning, framework: trinity, set: *mix, log: "No more samples to train. Stopping training.\n"}
  - fires: false
    framework: trinity
    set: {<<: *mix, buffer.trainer_input.auxiliary_buffers.sft_dataset.total_epochs: 4}
    log: |
      No more tasks to explore. Stop exploring.
      No more samples to train. Stopping training.
  - {fires: false, framework: trinity, log: "No more samples to train. Stopping training.\n"}
