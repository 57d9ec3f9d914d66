id: slurm-hosts-not-split
summary: A Slurm script puts all its host names into one array element, so no step of Ray can start
let:
  slip: placement.unsplit_host_list(job)
title: '{slip[0]}=("${slip[1]}") keeps all host names in one element, so srun cannot start Ray on any node'
explanation: >-
  The quotes stop the shell from splitting the list. The first element then names every node, where srun is asked for
  one, and the others are empty. verl's own Slurm example has this line.
keys: "[]"
priority: 4
config:
  severity: error
  stops_at: start-up
  steps:
    - ask: Does Slurm give the script several nodes?
      when: job.case.launch and (job.case.launch.hardware.nodes or 0) > 1
    - ask: Are their names quoted into an array?
      when: slip
log:
  severity: error
  title: srun could not start a step on the nodes that it was asked for
  explanation: >-
    The step asks for more nodes, GPUs, CPUs or memory than the allocation has, or its -w list has more hosts than its
    --nodes. A quoted nodes_array=("$nodes") does that, as it keeps all host names in one element.
  signatures:
    - {text: 'srun: error: Unable to create step', pattern: 'Requested node configuration is not available|More processors requested|Invalid generic resource|Memory specification'}
fixes:
  - title: Split the host names with mapfile
    safety: manual
    steps:
      - >-
        Fill the array with: mapfile -t {otherwise(slip, None)[0] if otherwise(slip, None) else 'nodes_array'} < <(scontrol show hostnames "$SLURM_JOB_NODELIST")
  - title: Ask each step for no more than the allocation has
    safety: manual
    when: not fired('config')
sources: ["https://github.com/verl-project/verl/blob/v0.6.1/examples/slurm/ray_on_slurm.slurm"]
examples:
  - fires: error
    framework: verl
    script: |
      #SBATCH --nodes=2
      hosts=$(scontrol show hostnames "$SLURM_JOB_NODELIST")
      all=("$hosts")
      srun -N1 -w "${all[0]}" ray start --head --block &
      python3 -m verl.trainer.main_ppo trainer.nnodes=2
  - fires: false
    framework: verl
    script: |
      #SBATCH --nodes=2
      hosts=$(scontrol show hostnames "$SLURM_JOB_NODELIST")
      all=($hosts)
      srun -N1 -w "${all[0]}" ray start --head --block &
      python3 -m verl.trainer.main_ppo trainer.nnodes=2
  - {fires: error, framework: verl, base: none, log: "srun: error: Unable to create step for job 12: Requested node configuration is not available\n"}
