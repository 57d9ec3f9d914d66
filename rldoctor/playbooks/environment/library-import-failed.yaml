id: library-import-failed
summary: An installed library failed while it was being imported
fallback: true
priority: 1
supersedes: [unrecognised-failure]
let:
  root: crash.root(job)
  modules: requirements.failed_import(job)
  packages: "[requirements.distribution(module) for module in modules]"
title: "Importing {modules[0]} failed: {crash.headline(root)}"
explanation: >-
  That points at the installation, not at a setting: the installed version of
  {words.listed(packages)} is incompatible with another package, or one install has partly overwritten another.
  {'Hydra and OmegaConf need antlr4-python3-runtime 4.9, and math-verify must then be installed with its antlr4_9_3 extra.'
  if 'antlr4' in modules else ''}
log:
  severity: error
  steps:
    - ask: Was the first real failure raised while an installed package was imported?
      when: root.fatal and root.weight == 'ordinary' and modules
      cites: crash.cite(root.line)
fixes:
  - title: Reinstall, upgrade or downgrade {words.listed(packages)}
    safety: manual
    steps:
      - "`pip check` lists the conflicts, and `python -c 'import {modules[0]}'` repeats the failure in seconds."
      - "{requirements.advice(job, modules[-1])}"
sources:
  - https://github.com/agents-x-project/PyVision-RL/issues/2
  - https://github.com/antlr/antlr4/issues/3997
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/w/verl/trainer/main_ppo.py", line 18, in <module>
        File "/venv/site-packages/omegaconf/grammar/gen/Lexer.py", line 9, in <module>
        File "/venv/site-packages/antlr4/atn/ATNDeserializer.py", line 50, in checkVersion
      Exception: Could not deserialize ATN with version 3 (expected 4).
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/venv/site-packages/verl/trainer/main_ppo.py", line 300, in <module>
        File "/venv/site-packages/pandas/io/parquet.py", line 50, in read
      Exception: something else
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "<frozen runpy>", line 88, in _run_code
        File "/venv/site-packages/sglang/launch_server.py", line 9, in <module>
        File "/venv/site-packages/sglang/srt/server_args.py", line 50, in check
      Exception: something else
