id: npus-whole-nodes
summary: A MindSpeed-RL role spans nodes and does not fill the last one
frameworks: {mindspeed_rl: ""}
each: {role: "[role for role in job.trainers if role.pool == role.name and role.gpus > 8]"}
title: "The {role}'s {role.gpus} NPUs are not a whole number of nodes with {hardware.gpus_per_node}"
explanation: The launcher reserves a smaller group on the last node and then starts a full node's workers in it.
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Is the last node partly used?
      when: role.gpus > hardware.gpus_per_node and role.gpus % hardware.gpus_per_node
fixes:
  - title: "Use {count} NPUs"
    safety: safe
    choose: {count: "arithmetic.multiples_near(hardware.gpus_per_node, role.gpus, 3)"}
    set: {role.gpus: count}
sources:
  - https://github.com/Ascend/MindSpeed-RL/blob/master/mindspeed_rl/workers/scheduler/launcher.py
examples:
  - {fires: error, framework: mindspeed_rl, set: {rl_config.actor_resource.num_npus: 12}, options: {cluster: 2x8}}
  - {fires: false, framework: mindspeed_rl, set: {rl_config.actor_resource.num_npus: 16}, options: {cluster: 2x8}}
