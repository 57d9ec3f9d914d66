id: image-tokens
summary: Images take more tokens than the prompt may have
let:
  pixels_per_token: "1024 if otherwise(actor.model.model_type.startswith('qwen3'), False) else 784"
  images: lengths.images or 1
  tokens: images * (lengths.image_pixels // pixels_per_token)
  fitting: int(lengths.prompt * 0.85 / images) // 32 * 32 * pixels_per_token
  growth: hit.features / hit.tokens if otherwise(hit.tokens, None) else None
  unfiltered: not otherwise(cfg.data.filter_overlong_prompts, False)
  filters_text_only: job.runs('easyr1', '<0.3.1')
  cuts_images: >-
    job.runs('verl') and given('data.image_key') and otherwise(cfg.data.truncation, 'error') != 'error'
    and not job.runs('verl', '>=0.8')
title: >-
  {f'data.truncation={cfg.data.truncation} can cut the image tokens of a prompt above {lengths.prompt} tokens' if cuts_images
  else f'{words.counted(images, "image")} of up to {lengths.image_pixels} pixels can take {tokens} tokens, and a prompt may have {lengths.prompt}'}
explanation: >-
  A prompt above max_prompt_length is truncated and loses image placeholders, while the vision tower still gives
  features for every patch. The step then fails. Images this large also fill the data loader workers' RAM.
keys: >-
  switches.keys(job, 'lengths.prompt', 'lengths.image_pixels')
  + [name for name in ['data.filter_overlong_prompts', 'data.truncation'] if job.accepts(name)]
priority: -1
config:
  severity: "'warning' if cuts_images or images > 1 or tokens > 8 * lengths.prompt else 'note'"
  steps:
    - ask: Can images outgrow a prompt that is then truncated?
      when: cuts_images or (lengths.image_pixels and tokens > lengths.prompt and (images > 1 or actor.model.vision))
    - ask: Does nothing filter such prompts out?
      when: unfiltered or filters_text_only
log:
  severity: error
  title: Truncating a prompt cut off some of its image tokens
  signatures:
    - {text: features and image tokens do not match, pattern: '(?:tokens: (?P<tokens>\d+), features:? (?P<features>\d+))|$'}
    - {text: features and video tokens do not match, pattern: '(?:tokens: (?P<tokens>\d+), features:? (?P<features>\d+))|$'}
  steps:
    - ask: Are some placeholders left, but too few?
      when: hit.tokens is None or 0 < hit.tokens < hit.features
fixes:
  - title: "Scale images down to {pixels} pixels"
    safety: changes-training
    when: lengths.image_pixels
    tradeoff: The model sees less detail.
    choose: {pixels: "[n for n in [min(fitting, int(lengths.image_pixels / (growth or 1)))] if n > 0]"}
    set: {lengths.image_pixels: pixels}
  - title: Allow longer prompts
    safety: changes-training
    when: fired('log') and lengths.prompt
    tradeoff: Longer sequences take more GPU memory.
    set: {lengths.prompt: "arithmetic.round_up(lengths.prompt * max(growth or 2, 1.25), 256)"}
  - title: Drop overlong prompts when the data loads
    safety: changes-training
    when: unfiltered and not filters_text_only
    set: {cfg.data.filter_overlong_prompts: true}
  - {title: Allow longer sequences or scale the images down, safety: manual, when: "not lengths.prompt or job.runs('trinity')"}
sources: ["https://github.com/hiyouga/EasyR1/blob/main/README.md", "https://github.com/hiyouga/EasyR1/issues/267"]
examples:
  - {fires: warning, framework: easyr1, set: {worker.rollout.limit_images: 8, data.max_pixels: 4194304, data.filter_overlong_prompts: false}}
  - {fires: error, framework: easyr1, base: none, log: "ValueError: Image features and image tokens do not match: tokens: 900, features 1800\n"}
  - {fires: false, framework: easyr1, set: {worker.rollout.limit_images: 2, data.max_pixels: 100352, data.filter_overlong_prompts: false}}
  - {fires: warning, framework: verl, version: 0.5.0, set: {data.image_key: images, data.truncation: left}, changes: {data.filter_overlong_prompts: true}}
  - {fires: false, framework: verl, version: 0.5.0, set: {data.image_key: images, data.truncation: left, data.filter_overlong_prompts: true}}
  - {fires: false, framework: verl, log: "ValueError: Image features and image tokens do not match: tokens: 901, features 900\n"}
  - {fires: note, framework: easyr1, version: 0.3.1.dev1, set: {worker.actor.model.model_path: Qwen/Qwen2.5-VL-7B-Instruct}}
