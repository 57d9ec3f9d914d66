id: distillation-k1
summary: The k1 distillation loss is backpropagated directly
frameworks: {verl: ">=0.8"}
let:
  run: verl.setup(job)
title: "distillation_loss.loss_mode=k1 needs use_policy_gradient"
explanation: "The gradient of k1 does not depend on the teacher, so verl refuses it as a plain loss."
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is it used as a plain loss?
      when: "run.has_teachers and cfg.distillation.distillation_loss.loss_mode == 'k1' and not cfg.distillation.distillation_loss.use_policy_gradient"
log:
  severity: error
  signatures:
    - {text: "Directly backpropagating k1 loss is incorrect"}
fixes:
  - title: "Use it as a reward"
    safety: changes-training
    set: {cfg.distillation.distillation_loss.use_policy_gradient: true}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/distillation.py"
examples:
  - {fires: error, framework: verl, set: {distillation.enabled: true, distillation.distillation_loss.loss_mode: k1, distillation.distillation_loss.use_policy_gradient: false}}
  - {fires: false, framework: verl, set: {distillation.enabled: true, distillation.distillation_loss.loss_mode: k1, distillation.distillation_loss.use_policy_gradient: true}}
