id: experience-read-timeout
summary: The trainer gave up waiting for a full batch of experiences
frameworks: {trinity: ''}
priority: -2
let:
  wait: cfg.buffer.trainer_input.experience_buffer.max_read_timeout
title: The trainer gave up waiting for a full batch of experiences
explanation: >-
  It waits max_read_timeout seconds for each batch and then stops, ending with 'Trainer finished.' as if all were
  well. Either rollouts take longer than that, or workflows fail, time out or return fewer experiences than buffer.train_batch_size.
config:
  severity: note
  title: The trainer waits {wait:g} s for a batch, but one task may take {cfg.explorer.max_timeout} s
  steps:
    - ask: Can a task outlast the wait?
      when: trinity.mode(job) == 'both' and cfg.explorer.max_timeout > wait
log:
  severity: error
  signatures:
    - {text: Read incomplete batch}
    - {text: Max read timeout reached}
    - {text: Timeout when waiting for experience}
fixes:
  - title: Wait longer for a batch
    safety: safe
    set:
      cfg.buffer.trainer_input.experience_buffer.max_read_timeout: 2 * max(wait, cfg.explorer.max_timeout)
  - title: Look for failing or timed-out workflows in log/explorer.log and explorer_runner_*.log
    safety: manual
    when: fired('log')
sources:
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/buffer/reader/queue_reader.py
  - https://github.com/agentscope-ai/Trinity-RFT/blob/v0.6.0/trinity/buffer/storage/queue.py
examples:
  - {fires: note, framework: trinity, set: {explorer.max_timeout: 3600}}
  - fires: true
    framework: trinity
    base: none
    log: |
      TimeoutError: Read incomplete batch (40/384), please check your workflow.
  - {fires: false, framework: trinity}
