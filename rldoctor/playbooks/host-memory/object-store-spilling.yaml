id: object-store-spilling
summary: Ray's object store overflows to disk
let:
  spill: pressure.spill(job)
title: "Ray's object store has spilled {words.size(spill.gib)} to disk on {words.counted(len(spill.nodes), 'node')}"
explanation: >-
  Batches pass through the object store. What does not fit is written to Ray's session folder and read back, which slows
  each step and can fill that disk.
log:
  severity: warning
  title: "Ray's object store has spilled {words.size(hit.mib / 1024)} to disk"
  signatures:
    - {text: " objects, write throughput ", pattern: 'Spilled (?P<mib>\d+) MiB'}
  steps:
    - ask: Is it more than 32 GiB?
      when: hit.mib > 32 * 1024
live:
  severity: "'warning' if spill.is_current else 'note'"
  steps:
    - ask: Is a node spilling, or has it spilled a quarter of its store's size?
      when: spill is not None
      cites: spill.evidence
keys: "[key(batch.prompts)]"
fixes:
  - title: Give the store more room, or put less into it
    safety: manual
    steps:
      - Raise --object-store-memory of ray start, or object_store_memory of ray.init. It must fit in /dev/shm.
      - "See what stays referenced: ray memory --sort-by OBJECT_SIZE. Decoded images in a batch are the usual bulk."
  - title: "Scale images down to {lengths.image_pixels // 4} pixels"
    safety: changes-training
    when: lengths.image_pixels and actor.model.vision
    tradeoff: The model sees less detail.
    set: {lengths.image_pixels: lengths.image_pixels // 4}
  - title: "Take {batch.prompts // 2} prompts a step"
    safety: changes-training
    tradeoff: Each step learns from half as many samples.
    set: {batch.prompts: batch.prompts // 2}
sources: ["https://github.com/ray-project/ray/blob/master/python/ray/_private/external_storage.py"]
examples:
  - {fires: warning, live: {nodes: [{id: a1, host: a, store_used_gib: 60, store_total_gib: 64, spilled_gib: 90}]}}
  - {fires: false, live: {nodes: [{id: a1, host: a, store_used_gib: 60, store_total_gib: 64}]}}
  - {fires: warning, framework: verl, log: "(raylet) Spilled 265800 MiB, 146 objects, write throughput 562 MiB/s.\n"}
  - {fires: false, framework: verl, log: "(raylet) Spilled 2048 MiB, 12 objects, write throughput 800 MiB/s.\n"}
