id: tracker-unreachable
summary: The experiment tracker has no API key, or cannot be reached
title: The experiment tracker has no API key, or cannot be reached
explanation: >-
  The logger starts inside a Ray worker, which has no terminal to log in from and may not have your shell's WANDB_API_KEY
  or proxy. wandb is among the default loggers.
keys: >-
  [openrlhf.flags(job).key('logger.wandb.key') if job.runs('openrlhf') else 'stats_logger.wandb.mode' if job.runs('areal')
  else 'trainer.logger', 'WANDB_API_KEY', 'WANDB_MODE']
log:
  severity: error
  signatures:
    - {text: api_key not configured}
    - {text: No API key configured}
    - {text: 'API key must ', pattern: characters}
    - {text: Run initialization has timed out}
    - {text: wandb.errors., pattern: '(?:Comm|Authentication|Usage)Error'}
  steps:
    - ask: Is it the first real failure?
      when: hit.standing == 'root'
fixes:
  - title: Log to the console only
    safety: safe
    when: has('trainer.logger')
    set: {cfg.trainer.logger: "['console']"}
    tradeoff: No curves are uploaded.
  - title: Run without wandb
    safety: safe
    when: job.runs('openrlhf')
    tradeoff: No curves are uploaded. The flag takes the API key itself, or True after wandb login.
    changes: openrlhf.flags(job).set('logger.wandb.key', None)
  - title: Keep wandb offline
    safety: safe
    when: job.runs('areal')
    tradeoff: Upload the run later with wandb sync.
    set: {cfg.stats_logger.wandb.mode: "'offline'"}
  - title: Keep wandb offline
    when: not job.runs('areal')
    safety: safe
    env: {WANDB_MODE: "'offline'"}
    tradeoff: Upload the run later with wandb sync.
  - title: Log in on every node
    safety: manual
    steps:
      - Run wandb login there, or put WANDB_API_KEY into the env_vars of Ray's runtime env.
sources:
  - https://github.com/verl-project/verl/blob/v0.6.1/verl/utils/tracking.py
  - https://github.com/wandb/wandb/issues/9938
examples:
  - fires: error
    framework: verl
    set: {trainer.logger: [console, wandb]}
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      wandb.errors.errors.UsageError: api_key not configured (no-tty). call wandb.login(key=[your_api_key])
  - fires: false
    framework: verl
    log: |
      wandb: Network error (ConnectTimeout), entering retry loop.
  - fires: error
    framework: openrlhf
    set: {logger.wandb.key: placeholder}
    log: |
      Traceback (most recent call last):
        File "/openrlhf/openrlhf/trainer/ppo_trainer.py", line 40, in __init__
      ValueError: API key must be 40 characters long, yours was 11
  - fires: error
    framework: areal
    changes: {stats_logger.wandb.mode: offline}
    log: |
      Traceback (most recent call last):
        File "/AReaL/areal/utils/stats_logger.py", line 40, in init
      wandb.errors.UsageError: api_key not configured (no-tty)
