id: steps-slow-down
summary: A phase takes ever longer, although sequences have not grown
let:
  sign: metrics.slowdown(job)
title: "The time of the {sign.kind} rose from {sign.before:.0f} s to {sign.now:.0f} s"
explanation: >-
  Longer sequences do not explain it. The usual causes are GPU memory so full that the allocator keeps freeing its
  cache, host RAM that swaps, a throttled GPU, and another job on the node or the network.
follows: [straggler, host-ram-growing]
log:
  severity: warning
  steps:
    - ask: Has a pass or the weight sync become twice as slow as lengths explain?
      when: sign
      cites: sign.citations
fixes:
  - title: Balance the load of the experts with an auxiliary loss
    safety: changes-training
    when: job.runs('verl') and actor.backend == 'megatron' and actor.ep > 1
    tradeoff: Under expert parallelism each layer waits for the GPU with the busiest experts, and routing grows uneven in RL.
    set: {cfg.actor_rollout_ref.actor.megatron.override_transformer_config.moe_aux_loss_coeff: 0.01}
  - title: Look at the nodes while it runs
    safety: manual
    steps: ["Run rldoctor attach --scan-nodes. If a restart from the last checkpoint restores the speed, memory is the likely cause."]
sources: ["https://github.com/verl-project/verl/pull/4103", "https://github.com/verl-project/verl/issues/4460"]
examples:
  - fires: warning
    framework: verl
    log: |
      step:1 - timing_s/update_actor:60 - response_length/mean:400
      step:2 - timing_s/update_actor:50 - response_length/mean:400
      step:3 - timing_s/update_actor:51 - response_length/mean:400
      step:4 - timing_s/update_actor:50 - response_length/mean:400
      step:5 - timing_s/update_actor:58 - response_length/mean:400
      step:6 - timing_s/update_actor:66 - response_length/mean:400
      step:7 - timing_s/update_actor:80 - response_length/mean:400
      step:8 - timing_s/update_actor:95 - response_length/mean:400
      step:9 - timing_s/update_actor:110 - response_length/mean:400
      step:10 - timing_s/update_actor:130 - response_length/mean:400
      step:11 - timing_s/update_actor:150 - response_length/mean:400
      step:12 - timing_s/update_actor:170 - response_length/mean:400
  - fires: false
    framework: verl
    log: |
      step:1 - timing_s/update_actor:60 - response_length/mean:400
      step:2 - timing_s/update_actor:50 - response_length/mean:400
      step:3 - timing_s/update_actor:51 - response_length/mean:400
      step:4 - timing_s/update_actor:50 - response_length/mean:400
      step:5 - timing_s/update_actor:58 - response_length/mean:460
      step:6 - timing_s/update_actor:66 - response_length/mean:520
      step:7 - timing_s/update_actor:80 - response_length/mean:640
      step:8 - timing_s/update_actor:95 - response_length/mean:760
      step:9 - timing_s/update_actor:110 - response_length/mean:880
      step:10 - timing_s/update_actor:130 - response_length/mean:1040
      step:11 - timing_s/update_actor:150 - response_length/mean:1200
      step:12 - timing_s/update_actor:170 - response_length/mean:1360
