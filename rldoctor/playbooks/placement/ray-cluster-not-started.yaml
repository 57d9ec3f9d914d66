id: ray-cluster-not-started
summary: A Slurm script asks for several nodes and never joins them into a Ray cluster
frameworks: {verl: "", easyr1: ""}
title: The job needs {cluster.nodes} nodes, and its Slurm script never starts Ray on them
explanation: >-
  nnodes only counts the nodes to ask Ray for. Without a running cluster, each copy of the command starts a local Ray
  that sees one node, and then stops for too few GPUs or hangs.
keys: "[key(cluster.nodes), 'RAY_ADDRESS']"
config:
  severity: warning
  steps:
    - ask: Does Slurm give a job for several nodes its own allocation?
      when: job.case.launch and (job.case.launch.hardware.nodes or 0) > 1 and cluster.nodes > 1
    - ask: Does nothing in the script start Ray?
      when: placement.leaves_ray_to_driver(job)
fixes:
  - title: Join the nodes into one Ray cluster first
    safety: manual
    steps:
      - With srun, run ray start --head --block on the first node and ray start --address=HEAD:6379 --block on the others.
      - Then run the training command once, on the head, with RAY_ADDRESS=HEAD:6379.
sources: ["https://github.com/verl-project/verl/blob/v0.7.0/docs/faq/faq.rst"]
examples:
  - {fires: warning, framework: verl, script: "#SBATCH --nodes=2\nsrun python3 -m verl.trainer.main_ppo trainer.nnodes=2\n"}
  - {fires: false, framework: verl, script: "#SBATCH --nodes=2\nbash start_ray.sh\npython3 -m verl.trainer.main_ppo trainer.nnodes=2\n"}
  - {fires: false, framework: verl, set: {trainer.nnodes: 2}}
