id: image-placeholders
summary: A prompt has more image placeholders than images
frameworks: {easyr1: "", verl: ""}
title: A prompt's image placeholders do not match its images
explanation: >-
  Each <image> in the prompt, after any format prompt is applied, makes one image slot, and the slots are filled from the
  column that data.image_key names. A row with more slots than images runs past the end of that list.
keys: "[name for name in ['data.image_key', 'data.prompt_key', 'data.format_prompt'] if job.accepts(name)]"
log:
  severity: error
  signatures:
    - {text: "image_grid_thw[index]"}
    - {text: "image_grid_thw[image_index]"}
    - {text: "AssertionError: image_offset "}
fixes:
  - title: Give each row one placeholder for each image
    safety: manual
    steps: ["Compare the count of <image> in each prompt with the length of its image list, and correct or drop the rows that differ."]
sources:
  - https://github.com/hiyouga/EasyR1/blob/main/verl/utils/dataset.py
  - https://github.com/hiyouga/EasyR1/blob/main/verl/models/transformers/qwen2_vl.py
examples:
  - fires: error
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
          image_grid_thw[image_index][0],
      IndexError: index 1 is out of bounds for dimension 0 with size 1
  - fires: false
    framework: easyr1
    log: |
      Traceback (most recent call last):
        File "/workspace/train.py", line 40, in run
      IndexError: index 1 is out of bounds for dimension 0 with size 1
  - {fires: error, framework: verl, log: "Traceback (most recent call last):\n  File \"/w/train.py\", line 1, in run\nAssertionError: image_offset 1 >= len(images) 1\n"}
