id: teacher-pool
summary: The distillation teacher's replicas do not fill its pool
frameworks: {verl: ">=0.8"}
let:
  run: verl.setup(job)
  teacher: cfg.distillation.teacher_models.teacher_model.inference
  replica: teacher['tensor_model_parallel_size'] * teacher['data_parallel_size'] * teacher['pipeline_model_parallel_size']
  pool: run.gpus('distillation')
title: "The teacher's replicas of {replica} GPUs do not fill its pool of {pool}"
explanation: verl starts as many replicas as the pool holds, and stops if GPUs would be left over.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is there one teacher whose size does not divide the pool?
      when: run.has_teachers and len(cfg.distillation.teacher_models) == 1 and pool % replica
log:
  severity: error
  title: The teachers' replicas do not fill their pool
  signatures:
    - {text: the distillation resource pool size}
fixes:
  - title: "Use tensor parallel size {size} for the teacher"
    safety: safe
    choose: {size: "arithmetic.divisors_near(pool, teacher['tensor_model_parallel_size'])"}
    set: {cfg.distillation.teacher_models.teacher_model.inference.tensor_model_parallel_size: size}
sources:
  - "https://github.com/verl-project/verl/blob/v0.9.0/verl/workers/config/distillation.py"
examples:
  - {fires: error, framework: verl, set: {distillation.enabled: true, distillation.nnodes: 1, distillation.n_gpus_per_node: 3}}
  - {fires: false, framework: verl, set: {distillation.enabled: true, distillation.nnodes: 1, distillation.n_gpus_per_node: 4}}
