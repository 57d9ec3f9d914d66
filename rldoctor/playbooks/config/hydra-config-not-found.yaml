id: hydra-config-not-found
summary: Hydra cannot find the job's config file, or one that it builds on
let:
  is_primary: "'primary' in hit.text.lower()"
title: Hydra cannot find {'the config that --config-path and --config-name name' if is_primary else f'the config {hit.name}'}
explanation: >-
  {"A relative --config-path starts from the folder of the entry script, not from the working directory. Many examples build it from $(pwd), and so must be started in the repository root." if is_primary
  else "A recipe's config finds verl's through hydra.searchpath, as file://verl/trainer/config, which is relative to the working directory. So it works only from the repository root of a release that has this file."}
priority: 3
log:
  severity: error
  signatures:
    - {text: Cannot find primary config}
    - {text: Primary config directory not found}
    - {text: Primary config module, pattern: not found}
    - {text: "': Could not load '", pattern: "In '[^']+': Could not load '(?P<name>[^']+)'"}
    - {text: "': Could not find '", pattern: "In '[^']+': Could not find '(?P<name>[^']+)'"}
fixes:
  - title: Give --config-path as an absolute path
    safety: manual
    when: is_primary
    steps: ["Compare the search path that Hydra printed with where the file is, on the node that runs the command."]
  - title: Launch from the repository root, or search the installed package
    safety: manual
    when: not is_primary
    steps:
      - "{'Write hydra.searchpath=[pkg://verl.trainer.config] on the command line or in the YAML.' if not job.framework.name or job.runs('verl') else 'Add the folder that holds it to hydra.searchpath.'}"
      - If the file is still missing, the config was written for another release than the one that is installed.
sources: ["https://github.com/verl-project/verl/issues/2735", "https://github.com/verl-project/verl/pull/4393", "https://github.com/THU-BPM/RLCSD/issues/7"]
examples:
  - {fires: error, framework: verl, base: none, log: "In 'one_step_off_ppo_trainer': Could not load 'ppo_trainer'.\n"}
  - {fires: error, framework: verl, log: "Cannot find primary config 'grpo'. Check that it's in your config search path.\n"}
  - {fires: false, framework: verl, log: "W tensorflow: Could not load 'libcudart.so.11.0'\n"}
