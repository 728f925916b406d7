# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  do I own an sdxl checkpoint
  anything for inpainting among my models
  what's the lightest model I have
  which video checkpoints are on this pc
  which checkpoint suits photoreal portraits
  suggest a LoRA for line art
  what should I download to make videos on a small card
  what upscalers are installed
  is flux or sdxl the better choice for logos
  what runs well on 6 GB of video memory
  what is good for realistic people nowadays
  which of mine can do video
  what should I get for illustrations
  is there a smaller version of flux
  what is the best for cartoons
  which one draws text well
  what files does wan need
  a good fine-tune for landscapes
  what fits on a 12 GB card
  do I have anything for upscaling
  recommend a model for anime
  best checkpoint for realistic portraits
  which model is good at text in images
  a lora that makes flux faster
  is there a lora for claymation
  what upscaler is best for old photos
  which vae goes with wan
  what text encoder does flux need
  what checkpoints do I have
  list my loras
  do I have any video models
  have I got an inpainting checkpoint
  show me my controlnets
  what's installed that can do music
  what can I run on 6gb of vram
  smallest flux variant
  fastest image model I own
  which of my models is the newest
  what should I download first as a beginner
  good starter model for a laptop gpu
  suggest a controlnet for sdxl poses
  any loras for more detail
  find a pixel art lora
  I need a model for product photography
  what model makes the best hands
  looking for an anime upscale model
  which file is the clip vision for ipadapter
  what files does qwen edit need
  what goes with z image, encoder and vae
  which gguf quant should I get for 12gb
  whats the go-to video model these days
  is there a lighter version of wan
  model for removing backgrounds
  a checkpoint for architecture renders
  what embeddings are worth having
  are there any speed loras on this computer
  which of these loras fit my checkpoint
  anything on my disk for 3d
  what weights do I need for depth estimation
  search for a watercolor lora
  top photoreal sdxl finetune
  which is the right vae for sd 1.5
  got a motion lora?
  what model would you pick for logos
  any checkpoints that do comics well
  what image editing models exist
  cheapest model in memory that does video
  do any of my files do upscaling
  which controlnet file is the canny one
  is there an open model for sound effects
  what do I need to run flux
  a good base model to start with
  what t5 should I use with this
  recommend something realistic that fits an 8 gig card
  is there a turbo version of this checkpoint
  which lightning lora matches qwen
  name a good furry model
  what are the options for image to video models
  am I missing any better upscalers
  flux schnell uses what encoder
  推荐一个写实的大模型
  有哪些动漫模型
  我有哪些 LoRA
  8G 显存能跑什么模型
  Flux 要配哪个 VAE
  哪个放大模型最好
  有没有加速的 LoRA
  我装了哪些视频模型
  画产品图用什么模型好
  找一个水墨风格的 LoRA
  recomiéndame un modelo realista
  welches modell ist gut für anime
  おすすめのモデルを教えて
  anything realistic in my checkpoint folder?
  have I got something for cartoons
  do I have any anime models
  is there an inpainting checkpoint on this machine
  what's installed in the way of video models
  out of what I've downloaded, which is best at hands
  of my models which one follows prompts best
  which of the ones I have is quickest
  which installed checkpoint would you pick for landscapes
  I mainly do product shots. which of my files is right for that?
  I draw comics, what base would suit me
  I want to make music, what do I need to download
  my thing is architecture renders, which model
  I'm into pixel art, any lora for that
  list checkpoints
  show my vaes
  show me the controlnets I own
  what text encoders are on disk
  what's in my loras folder
  what embeddings do I have
  my upscale models?
  inventory of my models please
  how many checkpoints have I got
  which flux files do I have
  do I have wan
  do I already have an sdxl vae
  have I downloaded a depth controlnet
  is there a lightning lora installed
  got a turbo lora?
  do I own any distill loras for wan
  any accelerator lora I can use
  is a canny model among my files
  what should I get for a 4060 with 8 gigs
  rtx 3090 here, what's the best video model I can run
  I'm on a macbook with 16gb, which image model
  6gb vram laptop, what can I run
  what fits in 10 GB
  low vram video options?
  potato pc, what's the smallest decent model
  cpu only, which model is bearable
  got a 5090, what's the top of the line for images
  what's worth downloading for image editing
  what do people use for anime these days
  what's the go-to for photorealism right now
  state of the art open video model?
  which model renders typography properly
  what's good at logos and lettering
  which one is best for nsfw-free kids illustrations
  quickest checkpoint I've got?
  highest quality model here?
  lightest upscaler?
  sharpest upscaler for photos
  upscaler for anime line art
  which esrgan should I use for faces
  4x model recommendation
  which vae for sdxl
  what vae does flux use
  right vae for wan 2.1?
  which clip files go with hidream
  what encoder does z image need
  which t5 should I download
  what files does hunyuan video require
  what else do I need to run qwen edit
  what are the companion files for ltx
  which clip vision goes with ipadapter plus
  which controlnet works with flux
  pose controlnet for sdxl?
  is there a union controlnet for xl
  what ipadapter model do I want for faces
  which motion module for animatediff
  which quant of flux for 12gb
  should I get the 5b or the 14b
  which wan variant should I download
  pony or illustrious for characters
  juggernaut or realvis for portraits, which do you suggest
  recommend me a watercolor lora
  suggest a model for interior design
  recommend something for oil painting looks
  find a lora for claymation
  search for a cyberpunk checkpoint
  looking for a good realistic sd1.5 model
  I need a checkpoint for fantasy art
  need a lora that adds detail
  want a model that does transparent backgrounds
  a lora for better skin
  ghibli style lora?
  anime checkpoint
  photoreal sdxl models
  video models
  good inpainting model
  best 3d model generator weights
  music generation model?
  model for sound effects
  modle for anime
  wich checkpiont for realism
  reccomend a lora for film look
  what can I use to turn photos into video, model wise
  which model can edit a picture from an instruction
  which of my downloads can animate a still
  what have I got that makes audio
  can any of my models do 3d
  are any of my loras for flux
  which of my loras are sd1.5
  which of my checkpoints are xl
  what loras go with dreamshaper
  are there loras that match juggernaut in my library
  what's a good alternative to flux dev that allows commercial use
  something like midjourney but local
  a faster substitute for sdxl
  newer model than sd 1.5 that still runs on 4gb
  which base model should a beginner start with
  what checkpoint would you use for a children's book
  I'm new and have no models yet, what should I download first
  hey what's the best thing for making anime girls
  tell me which model to use for food photos
  pick a checkpoint for sci-fi concept art for me
  help me choose a model for tattoos
  which face restoration model is good
  which segmentation weights should I get
  what depth model is the most accurate
  any negative embeddings worth having
  is there a model trained on stickers
  我有哪些大模型
  推荐一个写实风格的模型
  画二次元用哪个模型好
  8G 显存能跑什么视频模型
  flux 需要哪个 vae
  我装了哪些 lora
  有没有加速用的 lora
  列出我的放大模型
  做视频该下哪个模型
  哪个底模出图最快
  本地的模型里哪个能写中文字
  求推荐国风 lora
  wan 要配什么文本编码器
  我有 sdxl 的 controlnet 吗
  电商产品图适合用什么模型
  新手先下载什么模型好
  ¿qué modelo me recomiendas para retratos?
  qué loras tengo instalados
  quel modèle pour de l'anime
  quels checkpoints est-ce que j'ai
  welches Modell eignet sich für Fotos
  welche Loras habe ich
  qual o melhor modelo para vídeo
  quale modello per il fotorealismo
  какую модель выбрать для аниме
  какие у меня есть лоры
  アニメ向けのおすすめモデルは
  실사에 좋은 모델 추천해줘
  what's my best option for realistic portraits
  what do I have that's good at anime
  anything in my collection for line art
  got anything for 3d?
  which of my stuff does video
  among my downloads, what handles inpainting
  is one of my checkpoints good for landscapes
  I do mostly fashion photography, what among my models fits
  I want readable signs in my pictures. what should I use?
  I need speed more than quality, which of mine?
  I'd like to animate photos on 8gb, what model
  for a 3070, what would you download
  what runs on a 1660
  what's usable with 4 gigs of vram
  16gb card, best image model?
  24 gb, what video model is worth it
  which model should I install for songs
  what should I pick up for upscaling old photos
  what's a solid all-rounder checkpoint
  what's the newest image model
  most popular checkpoints?
  best realistic sdxl finetune
  best small video model
  top anime loras
  a checkpoint that's good with architecture
  checkpoint recommendations for horror
  lora suggestions for comic style
  any good loras for hands
  know a good upscaler for text
  know any models for icons
  suggest a vae for washed out 1.5 models
  what vae pairs with chroma
  matching text encoder for sd3.5?
  which clip for flux
  what goes with wan 14b, encoder and vae
  what files make up qwen image
  which lightning lora is for wan i2v
  which controlnet for qr codes
  which depth controlnet for 1.5
  inpainting model for flux?
  show my checkpoints
  show all installed models
  what diffusion models are there
  what video models do I have
  what upscalers have I got
  what controlnets are available
  which loras are installed
  name my vaes
  tell me what models I've got
  any sdxl checkpoints here?
  any gguf models on this box?
  do I have flux
  do I have a model for music
  is sdxl turbo on my system
  which is the smallest checkpoint I have
  which of my upscalers is for anime
  有什么适合画风景的模型
  我的显卡是 3060，用什么模型
  我有哪些 vae
  哪个放大模型效果好
  有没有像素风的 lora
  图片编辑用哪个模型
  qwen 要搭配什么 vae
  i've been on sd1.5 for two years and finally got a 16gb card, what checkpoint should i be downloading for realistic people now
  grabbed a flux graph off reddit and the dual clip loader has two empty slots, which files are supposed to go in there
  the full wan 14b is way too big for my 3060, is there a quantised one that still looks decent
  i make tabletop maps and everything i have draws them in perspective, anyone know a lora for top down battlemaps
  my face detailer wants something in the bbox dropdown and mine is empty, which detector file do i get
  i'm restoring scanned 90s magazine photos and my upscaler makes them waxy, is there one trained for print scans
  switched to illustrious and none of my old controlnets seem made for it, which openpose weights do people use with it
  there are like twelve files on the huggingface page, q4_k_m, q5_0, q8 and so on, which do i want with 10gb
  i have the qwen image diffusion file but nothing else, what encoder and vae do i need to download with it
  setting up ipadapter for the first time and there's vit-h and vit-g, which one goes in the clip vision loader
  i sell prints on etsy so the licence matters, what's a good image model that's ok for commercial work
  30 steps takes forever on my laptop, is there a lora that gets sdxl down to 4 or 8
  i want that early 2000s digicam flash look and prompting only gets me halfway, has someone trained a lora for it
  my niece wants colouring pages, what checkpoint does clean black outlines with no shading
  i'm on an m2 air and fp8 files don't run on it, which version of flux should i grab instead
  the t5 encoder alone is almost 10 gigs, is there a smaller one that works just as well
  i need to detect hands and not faces, is there a yolo model for that and what's it called
  the sam loader lists nothing and i see vit_b, vit_l and vit_h online, which should i download
  doing a lot of old cartoon frames, looking for a 2x upscale model that keeps flat colours flat
  tutorial guy has something called ae.safetensors in his vae loader, which download is that
  i've got the wan 2.2 5b and i'm not sure the vae i have is the right one, which file does it take
  i do architecture and want to feed in cad line drawings, which controlnet model is best for that on sdxl
  don't have the disk space for six separate controlnets, is there a single file that covers them all for flux
  all my checkpoints give the same instagram face, looking for a finetune with more ordinary looking people
  i need posters with actual legible german text on them, which model can manage that
  trying to make background music for my game locally, what weights should i get
  i want to turn product photos into meshes and have 12gb to work with, which 3d model is worth downloading
  i've downloaded so much stuff i lost track, do i already have anything that's made for inpainting
  the style model loader is empty and the guide doesn't say what it needs, what file belongs there
  instantid seems to need several downloads and i only found one, what's the full list of weights
  i'd like to try pulid on flux, which model file do i need for it
  i keep hearing about nunchaku being faster, which svdq file is right for a 40 series card
  my 2060 has no bf16 support, is there an fp16 build of a decent modern model
  making isometric buildings for a city builder, any lora that nails that angle
  i want orbiting camera moves in my wan clips, are there motion loras for that
  there's a high noise and a low noise file and also i2v and t2v, which ones do i download to animate a photo
  my background remover lets me pick between a bunch of birefnet weights, which is best for hair
  i need depth maps for thin stuff like fences and branches, which depth model should i fetch
  florence comes in base, large and some promptgen versions, which one should i get for captions
  the live previews are a blurry mess and i read there are tiny decoder files for that, which do i need for sdxl
  i draw western comics and all the popular checkpoints lean anime, what would you download in my place
  been away for a year and everything changed, what's the model people use for editing photos by instruction now
  the ultralytics dropdown only has a real face model and i do anime, is there a detector trained on drawn faces
  looking for a checkpoint that knows animals properly, i do wildlife stuff and mine can't tell a leopard from a cheetah
  my internet is capped so i can only get one big file this month, which all rounder should it be
  i'm running on cpu on an old office pc just to learn, what's the smallest checkpoint that's still fun
  i want talking head clips from a photo and a wav, what model files does that take
  the audio encoder loader in this s2v graph has nothing to select, what do i download for it
  found a pony lora i love but i only have base sdxl, which checkpoint should i get to go with it
  i'd like to make my own qr art with 1.5, which controlnet weights are the ones everyone uses
  need a tile controlnet for xl and there seem to be three or four by different people, which is the good one
  skin always comes out plastic on flux so i'm after a realism lora, what do people recommend
  i'm doing jewellery ads, is there a checkpoint or lora that's good with metal and gemstones
  my sdxl vae needs fp32 and it's slow, i heard there's a fixed half precision one, which file is it
  i want to train on top of something neutral, which base checkpoint should i download for that
  i have lots of heavily compressed jpegs, is there a 1x model that only removes the artifacts
  game textures from 2003 need to go 4x, which esrgan weights suit that kind of material
  i've got animatediff installed but no motion module yet, which one should i start with
  hidream's loader has four encoder slots and i own maybe two of them, what are the four files
  i got a gguf unet and now wonder about the text side, is there a gguf of umt5 as well
  i need voices in spanish and japanese for a visual novel, which tts model would you get
  my generated clips are silent, is there an open model that makes matching foley
  i've got black and white photos of my grandparents, what's a good colourisation model to download
  the rife dropdown has 47, 49 and a few more, which weights do people pick
  there's an empty facerestore_models folder after installing, what should i download for it
  i only have 8gb and 16 of system ram, is there any video model that's realistic for me
  work gave me access to an 80gb card for the weekend, what's the biggest best video model to try
  i mostly prompt in chinese, which image model understands it natively
  looking for a lora that does turnaround sheets, front side and back, ideally for flux
  i'd love a slider lora for age so i can make the same guy 30 or 70, does one exist for sdxl
  making skyboxes for vr, is there a model or lora trained on 360 panoramas
  kontext is too heavy for my card at full size, is there an fp8 or smaller variant i can get
  everyone's negative prompt has easynegative and badhand in it, which of those embeddings should i actually download
  i want to outpaint with flux and i gather the normal dev file isn't the one, what do i need
  my client wants flat corporate vector illustrations, any checkpoint that leans that way
  the upscale model loader is blank on my fresh install, what's a good first file to put in it
  there are a dozen lightx2v loras with different ranks, which one matches the 480p i2v model
  i'm trying to relight portraits and iclight has fc and fbc weights, which do i download
  i want to mask clothing and the segmenter asks for weights, which ones are trained on fashion
  z image is my daily driver now and i miss pose control, has anyone released a controlnet for it
  i see pruned, full and ema only on the download page and i just want to make pictures, which one do i take
  got a folder of loras from a friend, which of the checkpoints i own would they go with
  i want something like niji but running on my own pc, what's the closest checkpoint
  the model patch loader in this example is empty for me, which file is meant to be selected
  i write horror and everything i have is too pretty, know any checkpoints that do gritty and ugly well
  supir asks for two different model files and i have neither, what should i be getting
  i need a small vision model for describing pictures that fits next to sdxl on 12gb, which weights
  amd card with 16 gigs on linux here, which quant of qwen edit would you go for
  i do ceramics and want to mock up glazes, is there a lora trained on pottery
  want a latent upscaler for ltx and can't tell which file on the repo it is, what's the name
open: |
  which of my loras fit this checkpoint
  do I have a controlnet that matches this model
  any lightning lora that would work here?
  is there a faster model I could use for this
  have I got a vae that suits this one
  do i own a detail lora for this base
  what other checkpoints could run this graph
  which upscalers could I choose from here
  got any style loras compatible with what's loaded
  what else have I got that's the same family as this
  would any of my other models do this better
  is there a turbo version of this model on my disk
  what loras can I use with it
  any better checkpoint for this kind of picture?
  do i have an inpaint version of this
  anything in my library that would speed this model up
  有哪些 lora 能配这个模型
  我有适合这个底模的 controlnet 吗
