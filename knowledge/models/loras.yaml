writtenBy: model
models:
  sdxl_lightning_*:
    purpose: Makes any SDXL checkpoint faster, finishing in two to eight steps at low CFG.
  dmd2_sdxl*:
    purpose: Makes SDXL, Pony or Illustrious faster, in four steps with good detail.
  Hyper-FLUX*:
    purpose: Makes Flux dev faster, in 8 or 16 steps.
  Hyper-SD*CFG*:
    purpose: Few-step sampling that keeps normal CFG and negative prompts working.
  Hyper-SD*:
    purpose: Makes sampling faster, in the number of steps in its name.
  LCM LoRA SD1.5:
    purpose: Makes any SD1.5 checkpoint faster, finishing in four to eight steps with the lcm sampler, for slow machines and live previews.
  LCM LoRA SDXL:
    purpose: Makes any SDXL checkpoint faster, finishing in four to eight steps with the lcm sampler.
  sd_xl_offset*:
    purpose: 'Offset noise for SDXL: deeper blacks, dark scenes and more contrast.'
  theovercomer8s*:
    purpose: Allows properly dark and contrasty pictures.
  realism_lora*:
    purpose: Makes Flux pictures look more like real photographs.
  art_lora*:
    purpose: A painterly style for Flux.
  mjv6_lora*:
    purpose: A Midjourney-like look for Flux.
  '*Edit*Lightning*':
    purpose: Makes instruction editing faster, in four or eight steps. Use the one for your model's version.
  Qwen-Image*Lightning*:
    purpose: Makes Qwen-Image faster, in four or eight steps at CFG 1.
  Wuli-Qwen*:
    purpose: Makes Qwen-Image 2512 faster, in two steps.
  Flux*2*Turbo*:
    purpose: Makes Flux.2 dev faster, in about eight steps.
  anima-turbo*:
    purpose: Makes Anima faster, in few steps.
  chronoedit_distill*:
    purpose: Makes ChronoEdit faster, in few steps.
  '*multiple-angles*':
    purpose: Shows the same subject or scene from another camera angle with Qwen Image Edit.
  '*2509-Relight*':
    purpose: Changes the lighting of a photo with Qwen Image Edit.
  '*Light-Migration*':
    purpose: Copies the lighting of a reference picture onto a portrait.
  '*Anything2Real*':
    purpose: Turns anime and illustrations into realistic photographs.
  qwen-360*:
    purpose: Makes equirectangular 360 degree panoramas with Qwen-Image.
  illustration-1.0-qwen*:
    purpose: An illustration style for Qwen-Image.
  pixel_art_style*:
    purpose: A pixel art style for Z-Image Turbo.
  gummycandy*:
    purpose: A gummy sweet style for Qwen-Image.
  krea2_style_reference*:
    purpose: Lets Krea 2 follow the style of a reference picture.
  removal_timestep*:
    purpose: Helps Flux Fill erase objects instead of replacing them.
  moss_image_edit*:
    purpose: Adds instruction editing to MOSS-Image.
  moss_image_color_depth*:
    purpose: Adds colour and depth control to MOSS-Image.
  easynegative*:
    purpose: A negative embedding that cleans up SD1.5 anime pictures without a long negative prompt.
  negative_hand*:
    purpose: A negative embedding against malformed hands in SD1.5.
  bad_prompt*:
    purpose: A whole quality negative prompt for SD1.5 in one word.
  ng_deepnegative*:
    purpose: A negative embedding against broken anatomy in SD1.5.
