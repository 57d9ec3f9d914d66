id: pixel-bounds-crossed
summary: EasyR1 scales images back up, since min_pixels is above max_pixels
frameworks: {easyr1: ""}
title: "data.max_pixels {cfg.data.max_pixels} has no effect below data.min_pixels {cfg.data.min_pixels}"
explanation: >-
  An image is first scaled down to max_pixels and then up to min_pixels. It loses its detail, and still takes the tokens
  and memory of the larger size.
config:
  severity: warning
  steps:
    - ask: Is the least size above the greatest?
      when: 0 < (cfg.data.max_pixels or 0) < (cfg.data.min_pixels or 0)
fixes:
  - title: Lower min_pixels to max_pixels
    safety: changes-training
    set: {cfg.data.min_pixels: cfg.data.max_pixels}
sources: ["https://github.com/hiyouga/EasyR1/blob/v0.3.0/verl/utils/dataset.py"]
examples:
  - {fires: warning, framework: easyr1, set: {data.max_pixels: 100352}, changes: {data.min_pixels: 100352}}
  - {fires: false, framework: easyr1, set: {data.max_pixels: 262144}}
