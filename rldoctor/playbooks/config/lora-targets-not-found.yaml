id: lora-targets-not-found
summary: The LoRA target modules are not linear layers of this model
let:
  targets: cfg.actor_rollout_ref.model.target_modules
  names: targets.replace(',', ' ').replace('|', ' ').split()
title: The LoRA target modules are not linear layers of this model
explanation: >-
  Their names differ between architectures, and several names must be a list, not one string with commas.
keys: >-
  [name for name in ('actor_rollout_ref.model.target_modules', 'worker.actor.model.lora.target_modules', 'target_modules',
  'ds.lora.target_modules', 'actor.target_modules') if job.accepts(name)]
priority: 1
config:
  severity: error
  stops_at: start-up
  title: "target_modules is the text '{targets}', which matches no layer"
  explanation: >-
    PEFT takes text other than all-linear as a pattern for a module's whole dotted path. Names must be given as a
    list, such as [q_proj,v_proj].
  steps:
    - ask: Does verl train an adapter through PEFT?
      when: job.runs('verl', '>=0.4') and actor.lora_rank and actor.backend in ('fsdp', 'fsdp2')
    - ask: Is a new adapter made?
      when: not otherwise(cfg.actor_rollout_ref.model.lora_adapter_path, None)
    - ask: Are the targets text that cannot match a dotted path?
      when: >-
        str(targets) == targets and targets.lower() not in ('', 'all-linear') and 'lm_head' not in targets.split('|')
        and all(letter.isalnum() or letter in '_-, |' for letter in targets)
log:
  severity: error
  signatures:
    - text: not found in the base model
    - text: is not supported. Currently, only the following modules
    - text: Please specify `target_modules`
    - text: No modules were targeted for adaptation
fixes:
  - title: Give the names as a list
    safety: safe
    when: fired('config') and names and all(name.endswith('_proj') for name in names)
    set: {cfg.actor_rollout_ref.model.target_modules: names}
  - title: Adapt all linear layers
    safety: changes-training
    when: job.framework.name == 'verl'
    hold: fired('config') and targets.lower() not in ('all', 'all_linear')
    set: {cfg.actor_rollout_ref.model.target_modules: "'all-linear'"}
  - title: Name the model's own linear layers
    safety: manual
    steps:
      - Print the model, and list names such as q_proj and v_proj in target_modules.
sources:
  - https://github.com/huggingface/peft/blob/v0.17.1/src/peft/tuners/tuners_utils.py
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      ValueError: Target modules q_proj,v_proj not found in the base model. Please check the target modules and try again.
  - fires: false
    framework: verl
    log: |
      'target_modules': 'all-linear',
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.target_modules: 'q_proj,v_proj'}
    changes: {actor_rollout_ref.model.target_modules: [q_proj, v_proj]}
  - fires: error
    framework: verl
    set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.target_modules: all_linear}
    changes: {actor_rollout_ref.model.target_modules: all-linear}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.target_modules: '.*_proj'}}
  - {fires: false, framework: verl, set: {actor_rollout_ref.model.lora_rank: 32, actor_rollout_ref.model.target_modules: [q_proj]}}
