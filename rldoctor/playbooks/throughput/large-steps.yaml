id: large-steps
summary: A rollout batch that was sized for eight GPUs runs on one or two, so that every step is long
frameworks: {easyr1: ""}
let:
  each_gpu: batch.samples // actor.gpus
  prompts: max(batch.prompts * actor.gpus // 8, 1)
title: "Each GPU generates and trains on {each_gpu} sequences per step, so steps are slow"
explanation: >-
  A step takes data.rollout_batch_size prompts times worker.rollout.n samples, however few GPUs there are. The example
  config gives each of eight GPUs 320. global_batch_size only splits a step into updates.
keys: switches.keys(job, 'batch.prompts', 'batch.samples_per_prompt', 'cluster.gpus_per_node')
priority: 2
config:
  severity: note
  steps:
    - ask: Do one or two GPUs each get a thousand sequences or more?
      when: actor.gpus <= 2 and each_gpu >= 1000
    - ask: Is memory not the nearer worry?
      when: not otherwise(memory.at_risk(memory.suppose_usual(job).job), False)
fixes:
  - title: Take {prompts} prompts a step
    safety: changes-training
    hold: true
    tradeoff: Steps are shorter and more, so an epoch takes as long; trainer.max_steps ends the run sooner.
    changes: datasets.with_batch(job, prompts)
  - title: Give each GPU an engine of its own
    safety: safe
    hold: true
    when: rollout.tp > 1
    tradeoff: Each GPU holds all the weights; rldoctor fit shows the room.
    set: {rollout.tp: 1}
sources: ["https://github.com/hiyouga/EasyR1/issues/570", "https://github.com/hiyouga/EasyR1/blob/main/examples/config.yaml"]
examples:
  - fires: note
    framework: easyr1
    set: {worker.actor.model.model_path: Qwen/Qwen2.5-1.5B-Instruct, trainer.n_gpus_per_node: 2}
    changes: {data.rollout_batch_size: 128}
  - {fires: false, framework: easyr1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-1.5B-Instruct}}
