id: image-bytes-not-opened
summary: The data stores images in a form that the release does not open
frameworks: {verl: "", easyr1: ""}
let:
  form: "'bytes' if 'BytesIO' in hit.text else 'paths' if 'width' in hit.text else 'single'"
title: >-
  {'The data stores images as raw bytes, which this verl does not decode' if form == 'bytes' else
  'The data gives images as paths, which this EasyR1 does not open' if form == 'paths' else
  'The image column holds one image in each row, where a list of images is expected'}
explanation: >-
  {'verl wraps the bytes in a BytesIO, and qwen_vl_utils takes only a PIL image, a path or a URL.' if form == 'bytes' else
  'Before 0.3.1 the dataset takes only PIL images and bytes.' if form == 'paths' else
  'The dataset loops over the column, also where a prompt has a single image.'} The example data has a sequence of the
  Image feature of datasets there, which a parquet file that pandas wrote lacks.
keys: "['data.train_files', 'data.image_key']"
log:
  severity: error
  signatures:
    - {text: "'_io.BytesIO' object has no attribute 'startswith'"}
    - {text: "'str' object has no attribute 'width'"}
    - {text: "ImageFile' object is not iterable"}
    - {text: "ImageFile' has no len()"}
fixes:
  - title: Store a list of images in each row
    safety: manual
    when: form != 'bytes'
    steps:
      - Wrap each image in a list, and cast the column with datasets.Sequence(datasets.Image()) before saving it.
      - "{'Or upgrade to EasyR1 0.3.1, which opens paths below data.image_dir.' if form == 'paths' else ''}"
  - title: Upgrade to verl 0.6 or later, or store the images in another form
    safety: manual
    when: form == 'bytes'
    steps:
      - Cast the column with datasets.Sequence(datasets.Image()) before saving it, or give each image as a path.
      - Or, in process_image of verl/utils/dataset/vision_utils.py, open the BytesIO with PIL's Image.open.
sources: ["https://github.com/verl-project/verl/commit/31ac4dc6f", "https://github.com/hiyouga/EasyR1/blob/v0.3.0/verl/utils/dataset.py"]
examples:
  - {fires: error, framework: verl, log: "AttributeError: '_io.BytesIO' object has no attribute 'startswith'\n"}
  - {fires: false, framework: verl, log: "AttributeError: 'NoneType' object has no attribute 'startswith'\n"}
  - {fires: error, framework: easyr1, version: 0.3.0, log: "AttributeError: 'str' object has no attribute 'width'\n"}
  - {fires: error, framework: easyr1, log: "TypeError: 'PngImageFile' object is not iterable\n"}
