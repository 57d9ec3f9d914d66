id: video-without-metadata
summary: Videos reach vLLM without the metadata that Qwen3-VL needs
frameworks: {verl: "", easyr1: ""}
title: vLLM needs each video's metadata for this model, and the dataset passes only the frames
explanation: Qwen3-VL reads the frame rate and indices of a video. verl passes them on from 0.6.1, and EasyR1 from March 2026.
keys: "['data.video_key']"
log:
  severity: error
  signatures:
    - {text: "'NoneType' object has no attribute 'get'"}
    - {text: Video metadata is required but not found}
  steps:
    - ask: Was a video's metadata being read?
      when: hit.standing == 'root' and crash.mentions(job, 'do_sample_frames', 'Video metadata')
fixes:
  - title: "Upgrade {'EasyR1 to a build of March 2026' if job.runs('easyr1') else 'to verl 0.6.1'} or later"
    safety: manual
    steps: ["A dataset class of your own must return each video as a pair of its frames and metadata."]
sources: ["https://github.com/verl-project/verl/commit/dabbec2a2", "https://github.com/hiyouga/EasyR1/commit/6842bb2"]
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
  - {fires: error, framework: easyr1, log: "ValueError: Video metadata is required but not found in mm input.\n"}
