# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  all I get is mush
  output looks like it stopped halfway
  neon colours and harsh contrast, why
  everything looks overcooked
  skin looks like plastic
  text comes out garbled
  the subject is cut off every time
  my upscale made it worse
  video turns to noise at the end
  turning the lora on changes nothing
  pressed run and it says there are no outputs
  it throws "Prompt outputs failed validation"
  my pictures are completely black
  the run stops halfway with a message
  there is a visible line around the inpainted part
  the video flickers badly
  people have two heads in my results
  it worked yesterday and now it does not
  the lora seems to make no difference
  the colours look strange and washed out
  it is extremely slow
  every run gives the same picture
  the controlnet has no influence
  the output does not match my prompt at all
  the pictures are oversaturated and harsh
  it gets stuck at decoding
  the faces are distorted
  I only get coloured noise
  the preview stays empty
  the whole image changed and not only the mask
  there is a grid pattern over everything
  the result is cropped strangely
  the subject appears twice
  my computer freezes when it runs
  the saved video has no sound
  the upscaled picture looks smeared
  the colours shift after inpainting
  it complains about a missing input
  the animation hardly moves
  the output is blurry and lacks detail
  my images come out black
  everything is just noise
  the output is a grey square
  why are my pictures blurry
  faces look melted
  hands are always mangled
  the colours are way oversaturated and burnt
  results look deep fried
  it's all washed out
  I only get coloured blobs
  pictures look half finished
  there are two heads on everyone
  the lora doesn't seem to do anything
  no difference with or without the controlnet
  it ignores my prompt completely
  the negative prompt has no effect
  I get the exact same picture every time
  the video barely moves
  my clip flickers like crazy
  there are seams in the upscale
  inpainting leaves a visible edge
  img2img looks nothing like my photo
  img2img doesn't change anything
  weird grid pattern all over
  the image has green and purple artifacts
  what did I do wrong, it looks awful
  why does it look so bad
  something is off with the output
  this used to work and now it's garbage
  it's incredibly slow, ten minutes an image
  comfy crashes when I press run
  it just says reconnecting
  stuck at the sampler forever
  nothing happens when I queue
  it fails straight away
  I get an error
  why did it fail
  what went wrong
  it won't run
  I pressed run and got a red box
  CUDA out of memory
  ran out of vram again
  RuntimeError: expected scalar type Half but found Float
  size mismatch for a weight when loading
  ModuleNotFoundError: No module named cv2
  Error while deserializing header
  it says value not in list
  getting required input is missing
  KeyError in the loader
  Traceback (most recent call last): File nodes.py line 12 TypeError: NoneType has no attribute shape
  queued it and it complains about a tensor size
  import failed on startup for one of my packs
  torch not compiled with cuda
  my gpu isn't being used
  the model doesn't show up in the list
  audio comes out as static
  after updating everything broke
  I tried wan with a lora and the sampler throws a shape error. What is wrong and how can I fix it?
  The user loaded a checkpoint and it stops with an error. How do I fix it?
  出图全黑
  为什么图片很模糊
  报错了怎么办
  显存不足
  LoRA 没有效果
  运行失败是什么原因
  生成的全是噪点
  颜色过饱和了
  人脸崩了
  mis imágenes salen negras
  warum ist das bild schwarz
  エラーが出ます
  RuntimeError: Expected all tensors to be on the same device, but found at least two devices, cuda:0 and cpu
  RuntimeError: The size of tensor a (64) must match the size of tensor b (96) at non-singleton dimension 3
  RuntimeError: Sizes of tensors must match except in dimension 1. Expected size 40 but got size 41
  RuntimeError: shape '[1, 4, 32, 2]' is invalid for input of size 8448
  weight of size [320, 4, 3, 3], expected 4 channels, got 9, 128, 128
  KeyError: 'model.diffusion_model.input_blocks.0.0.weight'
  AttributeError: 'NoneType' object has no attribute 'tokenize'
  TypeError: forward() got an unexpected keyword argument 'attn_mask'
  ValueError: not enough values to unpack (expected 4, got 3)
  IndexError: list index out of range
  ModuleNotFoundError: No module named 'cv2'
  ImportError: DLL load failed while importing onnxruntime
  AssertionError: Torch not compiled with CUDA enabled
  safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge
  Allocation on device 0 would exceed allowed memory
  MPS backend out of memory
  CUDA error: no kernel image is available
  ERROR: Could not detect model type of: model.safetensors
  clip input is invalid: None
  Value not in list: ckpt_name: 'foo.safetensors' not in []
  Return type mismatch between linked nodes: LATENT, IMAGE
  Invalid image file: input.png
  Prompt has no outputs
  lora key not loaded, hundreds of lines of it
  invalid value encountered in cast
  Error occurred when executing KSampler
  IMPORT FAILED in the console
  it says Reconnecting and then dies
  TypeError: Failed to fetch
  the console just prints Killed
  got a wall of red text
  some popup about tensors
  keeps running out of vram at the decode
  my pc freezes when it gets to the sampler
  stuck at 0%
  the progress bar never moves
  it sits on the loader forever
  I click queue and nothing comes out
  pressed the button, a node goes red
  one of the boxes has a red ring
  it stops halfway with no message
  finishes instantly and makes no picture
  worked yesterday, broken today
  since updating nothing runs
  each picture takes ten minutes, that can't be right
  why is it suddenly so slow
  just a black square
  pure static
  only grey blobs
  nothing but coloured noise
  it gives me soup
  pictures are a smeary mess
  the output is a flat beige rectangle
  weird rainbow speckles all over
  there's a checkerboard pattern on everything
  colours are nuclear
  way too much contrast, looks deep fried
  everything's pale and washed out
  images have a purple tint
  it looks like a bad jpeg
  half finished looking, like it needs more time
  so blurry, what's causing it
  faces are nightmare fuel
  hands have seven fingers
  people come out with two torsos
  I asked for one dog and got three
  the subject repeats across the picture
  heads keep getting cropped
  flux is meant to be sharp but mine are fuzzy
  everyone gets great results with this model and mine are trash
  the examples on civitai look amazing, mine look awful with the same checkpoint
  I heard xl was better, so why do my pictures look like a toddler drew them
  turbo should be quick and clean but I get burnt garbage
  switched checkpoints and now it's all noise
  after adding the lora everything melted
  ever since I changed the vae the colours are off
  it pays no attention to what I write
  picture has zero to do with the text
  I typed a boat and got a woman
  the negative prompt seems to have no influence
  things I put in the negative still show up
  lora makes no difference whatsoever
  can't see any effect from the style lora
  the controlnet is being completely ignored
  pose doesn't match my reference at all
  it won't stick to my drawing
  the lines of my sketch aren't respected
  img2img gives me back the same photo
  result is a carbon copy of the input
  img2img throws my picture away entirely
  the output has no resemblance to the source
  inpainting leaves the masked part untouched
  the inpainted patch is a grey smudge
  it repaints the whole image rather than the mask
  visible line where the outpaint starts
  the upscale is smaller than the original
  upscaled one looks worse than before
  second pass changes the whole composition
  tiles are visible after upscaling
  image is stretched
  every run is different even with the same settings
  my video is basically a still
  the clip flickers like mad
  video plays way too fast
  the animation falls apart after a second
  only one frame gets saved
  no sound in the video
  the audio is just hiss
  the song cuts off early
  background didn't get removed
  the wrong half was masked
  my checkpoint doesn't appear in the dropdown
  the dropdown says undefined
  I can't connect these two sockets
  what did I mess up
  where did I go wrong
  something's off and I can't tell what
  any idea why it's failing
  help, it's broken
  why won't it work
  this doesn't work
  doesnt wrok
  eror when i run
  I don't get why the results are so bad
  is it normal that it looks this bad?
  what's causing these stripes
  I followed a tutorial exactly, and the sampler throws a fit. What should I do?
  Using an SDXL lora on a 1.5 base and the log fills with shape warnings. How do I solve it?
  The decode step crashed on a long video. What's the cause and the cure?
  A custom node stopped importing after I upgraded torch. What now?
  出图全是黑的
  生成的图片很糊怎么回事
  报错了，显存不够
  为什么跑不起来
  画面全是噪点
  颜色特别怪，过饱和
  lora 好像没生效
  图片完全不按我写的来
  生成的内容和描述不相关，为啥
  人脸总是崩
  视频几乎不动
  点了运行没反应
  图生图结果跟原图一模一样
  放大后反而更差了
  怎么每次都出一样的图
  为什么提示词不起作用
  节点变红了
  速度突然变得很慢
  me sale una imagen negra
  ¿por qué sale todo borroso?
  no funciona, da error
  j'ai une erreur de mémoire
  pourquoi mes images sont floues
  ça ne marche pas
  ich bekomme einen Fehler
  a imagem sai toda preta
  perché l'immagine è sgranata
  почему картинка чёрная
  выдаёт ошибку при запуске
  画像が真っ黒になる
  エラーが出て動かない
  이미지가 까맣게 나와요
  the picture I get isn't what I described at all
  my prompt says red car and it keeps drawing a blue one
  it only draws half of the things I list
  it's like the text box isn't even connected
  whatever I write I get the same face
  changing the prompt changes nothing
  why is it ignoring me
  why does the lora do nothing
  lora's loaded but the style never shows
  the character lora looks nothing like her
  with the lora on, everything is distorted
  two loras together and it turns to mud
  controlnet has no grip on the result
  the output is a tracing of my edge map, ugly outlines everywhere
  depth control makes it look like clay
  the reference image isn't being picked up
  my photo comes back unrecognisable
  the person's face changes completely, I only wanted a small tweak
  nothing about the picture changed after running
  it's supposed to be a painting but it's still a photo
  upscaling just made it blurry and big
  after the upscale there are extra eyes
  the enlarged version is all jagged
  hires pass adds weird duplicates
  the second sampler ruins it
  the refiner makes it worse
  preview looks fine but the saved image is wrong
  decoded image is green and purple
  the colours look inverted
  everything has a yellow cast
  blacks look grey and milky
  image is super dark
  blown out highlights everywhere
  it looks overprocessed and harsh
  edges have halos
  there are little dots everywhere
  there are lines across the image
  I'm getting a mosaic of junk
  getting abstract blobs instead of a cat
  results look like melted wax
  looks like tv snow
  all my outputs are low quality and I don't know why
  quality is way worse than in a1111
  same settings as the tutorial but mine's hideous
  this model is supposed to be photoreal, mine look like cartoons drawn by a child
  they say flux does hands well yet mine are mangled
  wan is meant to be smooth, my clips are a glitchy mess
  with the best checkpoint I own I still get junk
  sd 1.5 gives me twins at this size
  bodies are stretched and have extra legs
  two horizons in one picture
  eyes are always wonky
  small faces are smudged
  the lettering is gibberish
  people look like mannequins
  video is just a frozen frame
  the motion is in slow motion for no reason
  my clip is one second long, I expected five
  colours shift halfway through the clip
  the video ignores my start image
  first frames are fine and then it dissolves
  audio and video are out of sync
  music sounds distorted and clipped
  the cutout has a black background instead of transparent
  mask seems to be backwards
  inpaint result has an obvious border
  outpainted area is just grey
  I get four images when I wanted one, why
  no file gets written
  it says finished but where's the image, nothing showed up
  second time I press run it does nothing
  the queue just hangs
  the run aborts at the last node
  sampler dies immediately
  the loader is highlighted and it refuses to go
  a node lit up red when I queued
  says the value is not in the list
  complains that the shapes don't match
  something about channels, expected 4 got 16
  it mentions NoneType
  some cuda error
  out of memory again
  ran out of ram loading the model
  comfy closes by itself during decode
  the whole machine locks up
  bluescreen when generating video
  gpu is idle and it's crawling
  40 seconds per step, something's wrong
  it reloads the model every run
  it used to take 5 seconds, now it's a minute
  no idea what this error means
  can you decode this traceback
  what does this error mean: expected 3 dimensions
  help, red error box
  getting an exception in VAEDecode
  CLIPTextEncode fails
  LoadImage says invalid file
  ControlNetApplyAdvanced blows up
  KSampler: mat1 and mat2 error
  Exception during processing !!! shape mismatch for weight: copying a param with shape torch.Size([320, 768]) from checkpoint, the shape in current model is torch.Size([320, 2048])
  RuntimeError: Input type (torch.cuda.FloatTensor) and weight type (torch.cuda.HalfTensor) should be the same
  RuntimeError: Calculated padded input size per channel: (2 x 2). Kernel size: (3 x 3)
  RuntimeError: conv weight [128, 4, 3, 3] wants 4 channels, input[2, 16, 64, 64] has 16
  OSError: [Errno 28] No space left on device
  FileNotFoundError: [Errno 2] No such file or directory: 'models/vae/x.pt'
  NotImplementedError: No operator found for memory_efficient_attention_forward
  UnpicklingError: invalid load key, '<'
  Value 0 smaller than min of 1: steps
  Failed to validate prompt for output 9
  为什么图片是灰蒙蒙的
  出来的东西乱七八糟
  手指总是画错
  图里出现两个头
  controlnet 完全不管用
  提示词写了也没用，根本不听
  和我输入的图一点都不像
  视频一直闪
  一运行就崩
  卡在采样器不动了
  提示维度不匹配
  重绘的地方没变化
  为什么生成这么慢
  照着教程做的，结果很差
  los colores salen quemados
  la imagen no se parece al prompt
  se queda sin memoria
  le résultat est tout gris
  le lora n'a aucun effet
  mein Bild ist nur Rauschen
  es stürzt beim Start ab
  não funciona, dá erro no sampler
  esce solo rumore
  лора не работает
  не хватает видеопамяти
  顔が崩れる
  오류가 나요
  I have a flux workflow that ran fine all last week and today every image comes out solid black, do you know what's going on?
  I added a lora I got this morning and now the sampler stops with a shape mismatch, which node is causing that?
  I've been trying to make a five second wan clip and it runs out of memory right at the decode, is there something I can do about it?
  my pictures look fine in the sampler preview but they come out grey and washed out once they're saved, why would that be?
  I followed a video step by step and his results are sharp while mine are a smeary mess, can you work out why
  I have a character lora at full strength and the person looks nothing like her, is there something wrong with my setup?
  I updated comfy last night and now my usual workflow dies on the first node with an attribute error, how do I get it working again
  I'm inpainting a shirt and the whole picture shifts colour, even outside the mask, which node is doing that?
  I pressed queue and it got to about 60 percent and then just said reconnecting, any idea what happened
  I want full body shots but at this size everyone gets two torsos and extra arms, what's causing it?
  I have an upscale at the end and it leaves a visible grid of seams across the sky, can you tell me what's wrong
  my video starts off looking like my photo and then the face melts after a second or so, why does it do that?
  I switched to the fp8 model to save memory and now all I get is coloured static, is there a fix for this
  I've got an openpose controlnet hooked up but the figure ignores the pose completely, can you find where it's going wrong?
  it used to take twenty seconds per image and since yesterday it takes six minutes with the same model, what could have broken
  I'm on a macbook and the run fails with a message about float8 not being supported on mps, what do I do?
  I stacked three loras and everything has gone crunchy and oversaturated, which one of my nodes is to blame
  I hit run and a red outline appears round the ksampler saying a required input is missing, I can't see what it means
  I have a face detailer in there and the faces come out worse than before it, with a pale box round them, why?
  I've changed the prompt five times and I keep getting the very same picture back, is something stuck
  I downloaded a checkpoint overnight and the loader throws an error about the header as soon as I run, is the file broken?
  I'm trying img2img on a photo of my house and the result has nothing to do with it at all, what am I doing wrong
  my song comes out with the vocals all garbled and a loud hiss over the top, can you figure out the cause?
  I have 16gb of vram which should be plenty, but I still get cuda out of memory on the second sampler, how come
  I asked for a woman walking and the clip is basically a still image with a tiny wobble, why is nothing moving?
  I plugged in the ipadapter and now it fails with a size mismatch for proj_in, could you tell me what's at fault
  the run says it finished in 0.01 seconds and no image shows up anywhere, I don't understand what went wrong
  I'm getting purple blotches on every picture since I changed the vae, is that the reason or is it some other node?
  I extended my photo sideways and the new parts are just flat grey bars, can you help me work out why
  I have a pony model that everyone raves about and I only get blurry blobs from it, is there something I've set wrong?
  I've been at this all evening and it keeps saying expected 4 channels but got 16, please tell me what to fix
  my background removal is eating half of the hair and leaving a green fringe, what's going wrong there?
  I put the lightning lora on and now the images look burnt with thick dark outlines, why is it doing that
  I'm running a batch of frames and it errors that the tensor sizes must match, how do I tell which node it's coming from?
  I moved everything to a new pc with a 5070 and every run ends in no kernel image is available, can you help
  I used the same seed and settings as yesterday and the picture is far worse today, what could explain that?
  I have a kontext edit that is supposed to change the jacket, but it hands me back the original untouched, why
  my saved video plays at about triple speed and stutters even though the frames look fine, where's the problem?
  I loaded a gguf text encoder and the run crashes with a key error I can't make sense of, could you take a look
  I'm doing a hires pass and little extra faces keep appearing in the clouds and on her knees, how do I stop that happening?
  the console is full of lora key not loaded lines and the style isn't showing up at all, what's the matter with it
  I painted a mask over the sign and ran it, and the masked bit comes back as a brown smudge, any idea why?
  I left it rendering over lunch and it's still sitting on the vae decode with the fans going, has something hung
  I have two controlnets going and the output looks like an embossed copy of the depth map, which one is messing it up?
  my first run works every time and the second one always crashes the whole server, can you track down why
  I want clean skin but every flux image has faint vertical stripes over it, is there a reason for that?
  I tried a friend's settings and now I get prompt outputs failed validation with something about the scheduler, what's wrong
  I'm feeding in a portrait photo and the result comes out squashed and wide, can you see which step is distorting it?
  I get a nan warning in the terminal and then an empty image, it only happens with this one checkpoint, how do I cure it
  my clip gets brighter and more orange with every frame until it's blown out, what would cause that?
  I have the face swap running without any errors but the face in the output never changes, could you find out why
  I connected everything the way the picture showed and it says return type mismatch between linked nodes, where did I slip up?
  I turned on sage attention for speed and since then my qwen pictures are all black, is that what broke it
open: |
  check this workflow
  is anything wrong with this
  validate the graph
  will this run
  can you spot any mistakes
  look it over before I queue it
  fix it
  fix this workflow
  repair the broken links
  sanity check please
  are these models compatible
  does everything match up
  debug this
  find the problem
  are my settings sensible
  检查一下工作流
  帮我修复
  这个能跑吗
  有没有问题
  check it
  check my graph for mistakes
  look this over before I run it
  anything wrong with this?
  is this wired correctly
  did I hook everything up right
  can you spot the problem
  find the bug
  is it going to run
  audit my settings
  fix the errors
  repair whatever's broken
  troubleshoot this
  why does it look like that
  why is it so ugly
  why did it come out tiny
  why is the result cropped
  why's my video so short
  how come the output is darker than the input
  帮我检查一下有没有问题
  看看哪里连错了
  I've rewired this graph so many times that it won't run any more, can you go through it and find what I broke?
  something in this workflow is making the final image blurry when the first pass is sharp, which node is it
  I have a feeling one of the models in here doesn't go with the others because it fails straight away, could you check?
  I deleted a few nodes I thought were spare and now nothing gets saved, can you find the problem and repair it
  this one ran fine until I added the second lora loader and now it errors, is there something I connected wrong?
  I need this working by tonight and it keeps stopping at the sampler, would you look at my graph and tell me why
