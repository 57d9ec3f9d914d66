id: image-bytes-not-opened
summary: Before verl 0.6, an image that is stored as bytes reaches qwen_vl_utils unopened
frameworks: {verl: ""}
title: The data stores images as raw bytes, which this verl does not decode
explanation: >-
  verl wraps the bytes in a BytesIO, and qwen_vl_utils takes only a PIL image, a path or a URL. It happens when the
  parquet file lacks the Image feature of datasets, as one that pandas wrote does.
keys: "['data.train_files', 'data.image_key']"
log:
  severity: error
  signatures:
    - {text: "'_io.BytesIO' object has no attribute 'startswith'"}
fixes:
  - title: Upgrade to verl 0.6 or later, or store the images in another form
    safety: manual
    steps:
      - Cast the column with datasets.Sequence(datasets.Image()) before saving it, or give each image as a path.
      - Or, in process_image of verl/utils/dataset/vision_utils.py, open the BytesIO with PIL's Image.open.
sources: ["https://github.com/verl-project/verl/commit/31ac4dc6f"]
examples:
  - {fires: error, framework: verl, log: "AttributeError: '_io.BytesIO' object has no attribute 'startswith'\n"}
  - {fires: false, framework: verl, log: "AttributeError: 'NoneType' object has no attribute 'startswith'\n"}
