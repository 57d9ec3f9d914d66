id: teacher-settings
summary: A distillation teacher is incomplete, or does not go with another setting
frameworks: {verl: ">=0.8"}
each: {problem: "distillation.problems(job) if cfg.distillation.enabled else []"}
let:
  cure: >-
    'distillation.teacher_models.teacher_model.inference.temperature=1.0' if 'temperature' in hit.text
    else 'actor_rollout_ref.model.use_fused_kernels=False' if 'distillation_losses' in hit.text
    else 'actor_rollout_ref.actor.pad_to_length=False' if 'pad_to_length' in hit.text
    else 'what the message asks for under distillation.teacher_models'
title: "{problem.title}"
explanation: "{problem.detail}"
keys: problem.keys if fired('config') else [word.partition('=')[0] for word in cure.split() if '.' in word]
priority: 2
config:
  severity: problem.severity
  steps:
    - ask: Is a teacher's setting missing or refused?
      when: problem is not None
log:
  severity: error
  title: "Distillation refuses a setting: {hit.text.partition(': ')[2] or hit.text}"
  explanation: >-
    {'The teacher inherits the rollout temperature of the student, and before verl 0.9 only 1 is accepted.'
    if 'temperature' in hit.text else 'The top-k loss needs the full logits, which fused kernels never return.'
    if 'distillation_losses' in hit.text else 'The teachers and their loss are checked when they are first used.'}
  signatures:
    - {text: does not support temperature for prompt_logprobs}
    - {text: "KeyError: 'distillation_losses'"}
    - {text: must be specified for distillation teacher model config}
    - {text: must be >= distillation_loss topk}
    - {text: pad_to_length is not supported with top-K distillation}
    - {text: Duplicate teacher key}
    - {text: No teacher configured for routing key}
    - {text: Routing key is required for multi-teacher distillation}
fixes:
  - {title: "{remedy.title}", safety: safe, when: fired('config'), choose: {remedy: problem.safe}, changes: remedy.changes}
  - {title: "{remedy.title}", safety: changes-training, when: fired('config'), choose: {remedy: problem.guesses}, changes: remedy.changes}
  - {title: "Correct {problem.key}", safety: manual, when: fired('config') and not (problem.safe or problem.guesses)}
  - {title: "Set {cure}", safety: manual, when: not fired('config')}
sources:
  - https://github.com/verl-project/verl/blob/v0.8.0/verl/experimental/teacher_loop/teacher_manager.py
  - https://github.com/verl-project/verl/blob/main/verl/workers/config/distillation.py
  - https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/engine/fsdp/transformer_impl.py
examples:
  - fires: false
    framework: verl
    set: &teacher
      distillation.enabled: true
      distillation.nnodes: 1
      distillation.teacher_models.teacher_model.model_path: Qwen/Qwen2.5-32B-Instruct
  - fires: error
    framework: verl
    version: 0.8.0
    set: {<<: *teacher, actor_rollout_ref.rollout.temperature: 0.7}
    changes: {distillation.teacher_models.teacher_model.inference.temperature: 1.0}
  - {fires: false, framework: verl, version: 0.9.0, set: {<<: *teacher, actor_rollout_ref.rollout.temperature: 0.7}}
  - {fires: error, framework: verl, set: {distillation.enabled: true, distillation.nnodes: 1}}
  - {fires: warning, framework: verl, set: {<<: *teacher, actor_rollout_ref.model.path: meta-llama/Llama-3.1-8B-Instruct}}
  - fires: warning
    framework: verl
    set: {<<: *teacher, distillation.teacher_models.code.key: code, distillation.teacher_models.code.model_path: Qwen/Qwen2.5-32B}
  - fires: false
    framework: verl
    set: &top {<<: *teacher, distillation.distillation_loss.loss_mode: forward_kl_topk}
  - {fires: error, framework: verl, set: {<<: *top, actor_rollout_ref.model.use_fused_kernels: true}, changes: {actor_rollout_ref.model.use_fused_kernels: false}}
  - {fires: error, framework: verl, set: {<<: *top, actor_rollout_ref.actor.pad_to_length: true}}
  - {fires: error, framework: verl, set: {<<: *top, distillation.teacher_models.teacher_model.inference.engine_kwargs.vllm.max_logprobs: 20}}
  - {fires: warning, framework: verl, set: {<<: *top, distillation.distillation_loss.use_policy_gradient: true}}
  - {fires: error, framework: verl, base: none, log: "NotImplementedError: vLLM does not support temperature for prompt_logprobs.\n"}
  - {fires: error, framework: verl, set: *teacher, log: "ValueError: No teacher configured for routing key 'math'.\n"}
