id: video-without-metadata
summary: Before verl 0.6.1, videos reach vLLM without the metadata that Qwen3-VL needs
frameworks: {verl: ""}
title: vLLM needs each video's metadata for this model, and the dataset passes only the frames
explanation: Qwen3-VL reads the frame rate and indices of a video. verl's dataset passes them on from 0.6.1.
keys: "['data.video_key']"
log:
  severity: error
  signatures:
    - {text: "'NoneType' object has no attribute 'get'"}
  steps:
    - ask: Was a video's metadata being read?
      when: hit.standing == 'root' and crash.mentions(job, 'do_sample_frames')
fixes:
  - title: Upgrade to verl 0.6.1 or later
    safety: manual
    steps: ["A dataset class of your own must return each video as a pair of its frames and metadata."]
sources: ["https://github.com/verl-project/verl/commit/dabbec2a2"]
examples:
  - fires: error
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/vllm/model_executor/models/qwen3_vl.py", line 40, in run
          video_mm_kwargs["do_sample_frames"] = metadata.get(
      AttributeError: 'NoneType' object has no attribute 'get'
  - fires: false
    framework: verl
    log: |
      Traceback (most recent call last):
        File "/workspace/reward.py", line 40, in run
      AttributeError: 'NoneType' object has no attribute 'get'
