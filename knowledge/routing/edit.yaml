# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
open: |
  this laptop crawls, could you put a turbo lora in
  renders drag on so switch it to few-step sampling
  I'm short on vram so drop the batch to one
  the pose is copied too stiffly, relax it
  it clings to the depth map, back it off
  the refiner pass alters too much, calm it down
  faces drift in the hires pass, ease the denoise
  would this be nicer in flux? port it
  what about dreamshaper? swap it in
  think 40 steps would help? go ahead and set it
  curious how it does on qwen, move it across
  decode with the ft-mse vae
  use the anime vae for the decode
  load the fp8 encoder for the text
  take the kl-f8 vae rather than the baked one
  lanczos for the resize
  area on the latent upscale
  one seed for both passes
  give both samplers the same cfg
  lora on the unet only, leave clip at zero
  seed 8 and a couple of images
  radius 3 and sigma 1.5
  green eyes not brown
  autumn not spring
  turn the preview into a save
  show the depth map as well
  mind removing the second lora?
  could you drop the upscaler completely
  can that lora go
  is it ok to take the controlnet off
  would you kill the refiner for me
  lose the lora
  that detail lora can go
  no more hires fix
  I'd rather not have the face detailer
  do away with the negative prompt
  has to fit a desktop monitor, 16:9
  it's going on a poster so make it 2:3
  should be 4:5 for the feed
  needs to be wide
  must be 720p
  too small, go 1536
  I need it in portrait orientation
  for tiktok, vertical please
  way too strong, halve it
  that was too much, go to 0.6
  a touch more guidance
  fewer steps, I'm in a hurry
  heun
  sgm_uniform
  lcm sampler
  normal scheduler
  42 for the seed
  50 steps
  768 square
  eight seconds
  can I have two of them per run
  same thing with qwen
  do it with the anime checkpoint
  try the realism lora too
  throw in the pixel lora at half strength
  also I want a png without the background
  afterwards sharpen it a bit
  and then flip the result
  finish with a 2x upscale
  it should end as a video
  now in winter
  she should be wearing a hat
  swap the boat for a bicycle
  less clutter, no cars
  umbrellas keep showing up, ban them
  write "Hello" on the result
  different seed
  new seed each time
  keep the seed from changing
  second pass at 0.3
  preview instead of saving
  disable this node
  re-enable the lora
  use the other photo, cat.png
  nah, change it back
  scratch that
  actually leave the steps as they were
  raise the steps a little
  I would rather have it in portrait
  swap the checkpoint for another
  put a hat on him
  it should be at night
  get the second pass out of there
  that is too strong, tone it down
  a horse rather than the dog
  give her a blue dress
  a bit darker please
  wider
  the sky needs more clouds
  I would prefer fewer steps
  lose the background people
  go with a different sampler
  also save a small copy
  same thing as an oil painting
  the text should read hello
  more dramatic lighting
  she should be smiling
  it is too short, add two seconds
  start from my photo
  set the steps to 30
  more steps
  double the cfg
  cfg 4
  seed 1234
  use euler
  dpmpp_2m with beta
  switch the scheduler to simple
  ddim
  make it landscape
  same but portrait
  1024 by 768
  it has to be square
  this is for a youtube thumbnail so 16:9
  bigger
  half the size
  give me four at a time
  batch of 2
  randomise the seed
  lock the seed
  next seed please
  lower the denoise a little
  denoise 0.4
  weaker lora
  turn the lora down to 0.5
  could the controlnet be a bit stronger?
  would you mind taking the upscaler out?
  can we lose the second pass
  any chance of using juggernaut here?
  how about 40 steps
  what about making it 5 seconds
  add a lora
  put my ink lora on it
  also stack the detail lora
  remove the lora
  ditch the controlnet
  get rid of the refiner
  bypass the upscale
  turn the face detailer back on
  mute this
  delete these
  swap the checkpoint for dreamshaper
  use the other model
  move it all to flux
  port this to sdxl
  redo it with wan
  add an upscale at the end
  then upscale the result 2x
  now animate it
  fix the faces afterwards
  tack a hires fix on
  add a depth controlnet from room.jpg
  remove the background at the end
  also save the image before the upscale
  save as webp
  name the files client_a
  load beach.jpg instead
  use my photo as the starting image
  change the prompt to a wolf in the snow
  make it a dog instead of a cat
  a teapot rather than the vase
  add fog to the scene
  give her a red scarf
  make it night time
  no people in it
  put watermark in the negative
  I don't want any text in the picture
  keep hats out of it
  take the word cinematic out of the prompt
  make the clip longer
  24 fps
  three seconds is enough
  make the song two minutes
  too slow, speed it up with lightning
  make it faster
  set it up for low vram
  use tiled decoding
  clip skip 2
  use the sdxl vae
  guidance to 2.5
  shift 5
  undo
  undo that
  go back
  revert the last change
  put it back how it was
  no, the other sampler
  use the second one
  add the first one
  the last one, insert it
  tidy up the layout
  clean up this spaghetti
  arrange the nodes
  swap the order of the loras
  connect the vae to the decoder
  rename this node to Final
  only on the second sampler, 12 steps
  bump the resolution
  crank the strength
  0.7
  try 25 steps
  let's try heun
  actually make that 8
  steps 20, cfg 6, euler
  keep everything but change the seed
  I want it wider
  needs to be vertical for instagram stories
  把步数改成 30
  CFG 调到 5
  换成横图
  加一个 LoRA
  去掉放大
  撤销
  提示词改成一只狗
  分辨率改为 1024
  采样器换成 euler
  再加一个高清修复
  LoRA 强度降低一点
  一次出四张
  随机种子
  视频改成 5 秒
  整理一下布局
  cambia los pasos a 30
  setze cfg auf 5
  ステップ数を30にして
  steps 35
  cfg 4.5
  denoise .6
  batch of 8
  1024 by 1536
  768x768
  9:16
  portrait
  landscape please
  widescreen
  vertical
  make it square again
  karras
  dpmpp_3m_sde and exponential
  heun for the sampler
  scheduler: beta
  filename: hero_shot
  prefix should be test_run
  six seconds
  two minutes long
  120 bpm
  strength 70%
  lora to 0.55
  controlnet weight at half
  new seed
  another seed
  roll the dice again
  randomise it
  freeze the seed
  seed plus one
  next seed
  ten more steps
  knock five steps off
  take 2 off the guidance
  cfg up by one
  a notch less denoise
  nudge the lora up
  ease off the controlnet
  twice as many frames
  halve the resolution
  trim it to a third of that
  cut that in half
  one second less
  add 30 seconds
  4 seconds is enough
  20 steps will do
  actually 3x
  hmm, make that 1.5x
  no wait, 25
  1.5x is fine
  better go 2x
  rather 4x
  give me six at a time
  two pictures each run
  just one image
  I want four of them
  the car should be blue
  dress ought to be green
  hair needs to be shorter
  sky should be stormy
  it should be night
  the dog has to be a poodle
  owl instead of the crow
  roses, not lilies
  a canoe in place of the boat
  not a castle, a cathedral
  oak rather than pine
  swap the horse for a camel
  turn the cat into a lynx
  change summer to winter
  make her older
  make the walls brick
  give him a hat
  put a moon in the sky
  add some fog
  needs more clouds
  needs a bit of cello
  could use some birds
  wants more drums
  with snow
  now at sunset
  same but in autumn
  same scene, watercolor
  less clutter in the background
  no people
  without the hat
  keep text and logos out
  I don't want any cars in it
  get the boats out of the picture
  ban watermarks
  negative: blurry, extra fingers
  add hands to the negative
  stick "cartoon" in the negatives
  clear the negative prompt
  append film grain to the prompt
  prompt: a tiger in tall grass
  set the prompt to a quiet library
  remove "masterpiece" from the prompt
  emphasise the red scarf
  change the lyrics to "la la la"
  the sign should say CLOSED
  move the text to the bottom
  bigger letters
  female vocals instead
  have the camera pan left
  use juggernaut
  realvis as the checkpoint
  switch over to flux
  try it on sdxl
  go with the turbo model
  port this to wan 2.2
  can we do this with qwen instead
  my gpu can't handle this, move it to sd 1.5
  load the fp8 version
  other vae please, the mse one
  use the separate vae file
  ultrasharp for the upscaler
  bring in the detail lora
  layer the watercolor lora over the current one
  stack another lora, film grain, 0.3
  chuck in my anime lora
  the ink lora too
  plus the lcm lora
  apply lightning so it's quick
  set it up for turbo
  drop the second lora
  kill the refiner
  no lora this time
  see how it looks without it
  let's try with that off
  show me the version minus the lora
  now without the controlnet
  turn it back on
  put it back
  bring the lora back
  that was worse, revert
  nope, undo
  I preferred the earlier one, go back
  cancel the last edit
  reset the steps to what they were
  restore the old prompt
  return to the first seed
  as it was before the upscale
  redo that
  bypass the upscaler
  mute the preview
  disable node 7
  enable everything again
  delete the selected nodes
  one pass is all I need, remove the other
  bolt an upscaler on
  finish with a 4x upscale
  the final stage should be a sharpen
  end with background removal
  at the end, double the size
  follow it with a face fix
  then a second pass at low denoise
  also run it through esrgan
  add hires fix
  slap a detailer on the hands
  clean up the faces afterwards with a detailer
  enlarge the output
  blow it up to 2k
  I need the result at twice the size
  I need it transparent
  has to be a cutout in the end
  this is for a story post, so tall
  it's for print, A4 proportions
  I need it wide for a banner
  smooth the motion with interpolation
  make a clip out of the result
  turn the output into a video where the leaves sway
  extend the result on both sides
  flip the result
  black and white at the end
  save the intermediate one too
  I want to keep both the original and the upscaled file
  write out the image before the second pass as well
  export it as mp4
  preview only, don't save
  also output the depth map
  guide it with the depth of room.jpg
  borrow the pose from athlete.png
  follow the edges in outline.png
  take the composition from layout.jpg using controlnet
  match the style of ref.png
  use face.png as a reference
  base it on draft.png at 0.6 denoise
  start from beach.jpg instead
  input should be cat2.png
  the first frame needs to be door.png
  last frame is end.png
  swap the picture for forest.jpg
  load portrait2.png there
  same thing on other.jpg
  do it to garden.png now
  lay music.mp3 under it
  song.wav as the audio
  with narration.mp3 for sound
  mask should be hole.png
  only the second sampler: cfg 3
  first pass 12 steps, second 8
  on the refiner, use euler
  both samplers to 30
  wire the lora's clip into the negative
  add a preview image node
  rename the save node to Final
  any way we could go with euler here?
  would it be possible to have 40 steps?
  can the seed be fixed?
  could we lose the upscale?
  mind bumping the cfg a bit?
  how about 0.5 for denoise
  what about a square format
  why don't we use the anime model
  can you make it longer?
  is it possible to get this in portrait?
  think you could add a lora for detail?
  too dark, brighten the prompt
  too strong, back the lora off
  overcooked, drop cfg to 4
  it's too slow, use fewer steps
  barely changed, raise the denoise
  it changes too much, stay closer to the original
  faces are mushy, add a detailer
  jerky, interpolate it
  too short, make it 8 seconds
  looks good, now upscale it
  nice! same again but wider
  perfect, just lock the seed
  thanks, and can you add a second lora
  ok now the final version: full steps, no turbo
  draft mode, make it fast
  stpes 28
  chnage the sampler to euler
  remvoe the lora
  mkae it wider
  步数改为 30
  cfg 调低一点
  换成竖图
  尺寸 1024x768
  加一个放大
  把猫换成狗
  背景改成夜晚
  去掉 lora
  再加个细节 lora，权重 0.5
  换个种子
  负面词加上水印
  用 euler 采样
  模型换成 juggernaut
  时长改成 3 秒
  撤销刚才的修改
  还是改回去吧
  头发要红色的
  不要有人
  最后再修一下脸
  输入图换成 dog.png
  再长一点
  高清一点，放大两倍
  ponlo en vertical
  mejor 3x
  quita el lora
  usa otra semilla
  sustituye la foto por playa.jpg
  que sea de noche
  mets le cfg à 5
  ajoute un upscale
  remplace le chat par un chien
  plutôt en 16:9
  setze die Schritte auf 25
  mach es breiter
  entferne die Lora
  lieber 2x
  mude o sampler para euler
  aumenta a resolução
  cambia il seed
  aggiungi un lora
  поставь 30 шагов
  убери лору
  сделай вертикально
  ステップを30にして
  縦長に変更
  스텝을 30으로 바꿔줘
  have it trace the shapes in plan.png
  make it copy the layout of poster.jpg
  let it use the lines of doodle.png
  get it to match the colours of swatch.png
  condition it on the depth of stairs.jpg
  drive the pose with yoga.jpg
  use a canny controlnet with house.png
  add a controlnet from outline.png
  pull the edges from tower.jpg through a controlnet
  openpose from runner.png, strength 0.7
  make it img2img from draft.jpg
  convert this to img2img using barn.png, denoise 0.5
  run it from harbor.png at 0.7 denoise
  change the input to meadow.jpg
  change the image to fruit.png
  replace the source photo with aunt.jpg
  point the loader at scan2.png
  feed it castle.png
  use logo.png as the watermark
  the reference should be mood.jpg
  overlay badge.png on the result
  put rain.wav on the video
  cambia la foto a gato.png
  usa perro.jpg como entrada
  remplace l'image par pont.jpg
  nimm stattdessen haus.png
  troque a imagem por mar.jpg
  замени картинку на dom.png
  用 pose.png 控制姿势
  film grain lora as well
  the anime lora on top
  and the detail tweaker lora too
  one more lora: neon, at 0.4
  add my sketch lora alongside the existing one
  pile the comic lora onto what's there
  slot the papercut lora in after the first
  put the 3d render lora over the one I have
  toss the vintage lora into the mix
  mix in a little of the ghibli lora
  detail lora at a quarter strength
  style lora at full strength and 25 steps
  half strength on the lora, cfg 5
  watercolor-xl on top
  chain add_detail after that
  combine it with the lowpoly one
  lora weight down 0.2
  both loras at 0.6
  keep only the first lora
  remove the one I added last
  euler for the sampler please
  sampler should be dpmpp_2m, scheduler karras
  use lms as sampler
  go for uni_pc
  simple scheduler pls
  sampler to ddim and 40 steps
  dpm++ 2m sde karras
  30 steps and cfg 6
  seed 7, 12 steps, cfg 2
  cfg 5, steps 28, 832x1216
  steps from 20 to 32
  cfg from 8 down to 5
  change denoise from 0.7 to 0.45
  take the strength from 1 to 0.8
  width 1280, height 720
  guidance 3
  length 49
  49 frames
  frame rate 30
  a different seed
  fresh seed please
  give it a random seed each run
  make the seed increment
  50 steps overall, keep the ratio between the samplers
  hand over to the refiner at step 20
  just the first sampler, 15 steps
  second pass denoise 0.35
  hires scale 1.5
  ninety seconds
  half a minute
  about a minute long
  two and a half minutes
  make the track 45 seconds
  a couple of seconds longer
  five secs tops
  slow the tempo to 80
  faster tempo
  in a minor key
  needs a trumpet
  needs some bass
  add a guitar solo
  no vocals
  more piano, less synth
  make it jazzier
  could do with some rain
  needs trees
  it's missing a moon, add one
  throw some lanterns in
  a few seagulls too
  plus a rainbow
  and a small boat in the distance
  give her glasses
  he ought to wear a suit
  the mug must be white
  umbrella should be orange
  flowers should be purple not pink
  can the house be made of wood
  I'd like the bird to be a parrot
  let the fox be asleep
  I meant a wolf, not a dog
  birch trees, not palms
  velvet instead of denim
  tea instead of coffee
  make it dawn instead of dusk, with mist
  make it winter, with icicles, rather than spring
  make the jacket denim rather than wool
  make the background white
  make it look like a pencil sketch
  make it photorealistic
  make it anime style
  in the style of a woodblock print
  as an oil painting this time
  try it as claymation
  go for a moodier look, rain and neon
  from above
  closer shot
  zoom out to show the whole body
  move the scene to a desert
  set it in tokyo
  same character, on a beach
  keep the pose but change the outfit to armour
  replace the man with a robot
  substitute a violin for the guitar
  lose the birds
  drop the bit about fog
  leave out the crowd
  there shouldn't be any snow
  avoid lens flare
  exclude people and animals
  nothing red in it please
  neg: lowres, jpeg
  to the negative add: hats, scarves
  negatives should include cropped
  take blurry out of the negative
  delete the word vintage
  wipe the prompt and use: a red kite
  new prompt: foxes in a meadow
  change the text to "Grand Opening"
  caption should read "Sold out"
  put the label in the corner
  white text, larger
  output name: cover_v2
  file prefix: shoot_03
  call the files moodboard
  name the outputs draft
  save them in a folder called tests
  save under renders/final
  jpg rather than png
  I want the low res and the high res saved
  I want the depth map written out too
  keep a copy from before the detailer
  both stages should be saved
  I'd like the frames saved as well as the video
  I want it taller
  I want this in 21:9
  I want more steps
  I want the faces fixed too
  I need it at 1080p
  I need it to loop
  I need it with a see-through background
  I need this bigger, like 4k
  I'd like it a bit longer
  it has to be square for an avatar
  should fit an ultrawide monitor
  sized for tiktok
  make it fit a book cover
  2:3 for pinterest
  upright
  sideways instead
  swap width and height
  full hd
  a quarter of the size
  double it
  twice as big
  smaller, 512
  can you tack a face fixer on
  could you bolt on something for the hands
  can you add something like hires fix
  add something to sharpen it at the end
  put in whatever removes the background
  give it some kind of upscaler
  attach one of those detailer things
  can we get an upscale stage in there
  can I have a refiner pass
  could it also save a preview
  also keep the structure with depth
  also lock the outlines using canny
  also apply lineart control from the same picture
  additionally guide it by pose
  and sharpen afterwards
  and then upscale 2x
  and finally crop it square
  then interpolate to 32 fps
  afterwards remove the background
  last of all, add grain
  pipe the result into a 4x model
  send the output through a second sampler
  feed the picture into wan for a short clip
  animate the result for 3 seconds
  outpaint it 256 to the left
  mirror the output
  convert the result to greyscale
  stamp "draft" on it
  let's see it with no lora
  let me see that without the upscaler
  let's have it without the refiner
  what about without that
  try without
  try it minus the controlnet
  skip the second pass for now
  switch that off
  leave the lora out for a moment
  ok bring that back
  turn the lora on again
  nah, take that back
  no, scrap that edit
  ugh, undo that
  that's worse, put it how it was
  I liked it better before
  reverse my last two changes
  forget that change
  back to the original settings
  back to 20 steps
  go back to the old checkpoint
  un-bypass it
  production settings now: drop the lightning lora, proper steps
  time for the real render, take off the turbo stuff
  quality over speed now
  quick previews please, use lcm
  speed it up with the 4 step lora
  make it lighter on vram
  go with the 4-step variant
  go with the bigger model
  use the q4 gguf
  pick the anime checkpoint
  dreamshaper please
  animagine as checkpoint
  model: juggernaut
  put it on flux schnell
  same thing but with sdxl
  same idea on z image
  redo this using wan
  my card's too small for this, switch to the 5b
  xl is too heavy, convert to 1.5
  change the vae to the ft-mse
  use the baked vae
  use remacri instead of ultrasharp
  depth instead of canny
  lanczos for the resize
  pixel upscale instead of latent
  get rid of the guidance image, text only
  strip it down to one sampler
  remove everything after the decode
  take the upscale out, it's not needed
  it follows the control too strictly, relax it
  the style is overpowering, tone it down
  too close to the source, give it more freedom
  it drifts from my photo, keep more of it
  colours are too hot, lower cfg by 2
  still blurry, give it 10 more steps
  motion is stuttery, double the frame rate
  that's too big, 2x is enough
  great, now make it portrait
  love it. four more like that
  good. save it as webp
  that works, now add the detail lora
  ok and set the seed to 99
  ok never mind, use the other vae file, the anime one
  fine, 30 then
  yes, and make it wider
  把提示词里的白天改成黄昏
  加上雪景
  衣服换成蓝色
  采样器改用 dpmpp_2m
  步数加 10
  强度降到 0.6
  改成 16:9
  宽一点
  批量改成 4
  再叠一个水彩 lora
  先把 controlnet 关掉
  恢复上一步
  放大前的图也保存一下
  文件名改为 test
  帧率 24
  去掉第二次采样
  改用 flux
  结果放大四倍
  背景抠掉
  固定种子
  sube el cfg a 7
  más pasos
  añade un reescalado al final
  hazlo cuadrado
  el coche debe ser rojo
  deshaz eso
  passe à 30 étapes
  enlève le lora
  annule ça
  mets-le en portrait
  mehr Schritte bitte
  ändere den Seed
  mach das rückgängig
  füge einen Upscaler hinzu
  coloque 40 passos
  tira o lora
  metti 25 passi
  увеличь cfg до 7
  добавь апскейл
  отмени
  シードを変えて
  LoRAを外して
  가로로 바꿔줘
  I have a 6gb card and this takes forever at the current size, could you bring it down to 768 square for me?
  I've been staring at these results for an hour and they're all a bit too glossy, can you take the realism lora down to 0.5?
  I like where this is going but I need it for a phone lock screen, is there any way you could make it 9:16?
  my friend swears by dpmpp_2m with karras for this checkpoint, so could you switch the sampler over to that
  I just finished downloading juggernaut and I want to use it here in place of the base model, can you swap it in?
  the composition is finally right and I don't want to lose it, would you fix the seed so it stops changing
  I'm going to print this at A3 so I need more pixels, can you stick a 4x upscale on the end before it saves?
  I have a watercolor lora sitting in my folder and I want it in this workflow, hook it up at about 0.7 please
  we don't really need the refiner any more, it only slows things down, so can you take it out and wire the base straight to the decode?
  I showed this to my daughter and she says the cat has to be orange, could you change that?
  I'm only doing rough drafts tonight and quality doesn't matter much, so please cut the steps to 12
  I keep having to press queue over and over, can you set it so I get four images each time?
  the client came back and wants the same scene in winter with snow on the roofs, can you make that change
  I've got a better reference photo now, it's called pose_final.png, could you point the load image node at it
  I think the controlnet is holding on too long, would you mind ending it at 60 percent of the steps?
  I have two loras chained here and I only want to keep the second one, can you remove the first and reconnect everything
  my output folder is a total mess and I want these easy to spot, so change the filename prefix to bookcover
  I read that this model wants clip skip 2 and I don't see it anywhere in my graph, could you add that in?
  the faces are tiny in this group shot so I'd like a face detailer after the decode, can you put one in for me
  I'm happy with the picture itself but it's going on a sticker, so add a step that removes the background at the end
  I want to see the first pass before the upscale kicks in, could you hang a preview off the first sampler?
  I have the fp8 version of this model as well and I'd rather use that one to save memory, can you switch the loader to it
  this clip is a bit short for what I need on instagram, can you bump it to 81 frames and keep the rest as is?
  I've been using the baked vae but I'd like the separate sdxl one, so add a vae loader and send it to the decode
  the second sampler is still taking the model from before the lora and I want it to get the lora too, can you rewire that?
  I don't want to start from noise any more, I have sketch.png and I want this same graph to work from it at 0.65 denoise
  sorry to keep fiddling, but could we go back to 30 steps and put the cfg at 6 this time?
  I'm making a matching set and the fox one is done, so keep all the settings and make the animal a badger
  I never want text or signatures in these, can you add both of those to the negative for me
  I have a depth controlnet downloaded and I'd like this workflow to follow room.jpg with it, could you wire that in?
  it's nearly there, I just need her hair to be shorter and the background to be a library
  my laptop gets really hot running the hires pass, can you bypass it for now and I'll turn it back on later
  I need these as youtube thumbnails so they have to come out at 1280 by 720, could you set that up in this graph?
  I trained a lora of my dog last night, it's biscuit_v3, and I want it loaded in place of the v2 that's there now
  there are three save nodes in here and I only care about the final image, would you delete the other two?
  I built this for sd1.5 ages ago and I've moved on to sdxl since, can you convert it over and adjust the size to suit?
  the song is nice but it's for a workout video, so could you push the tempo up and make it 90 seconds
  I'd like it to stay much closer to my original photo, so can you lower the denoise to something like 0.35?
  I have an anime upscaler that suits this better than the one in the loader, please change it to 4x-AnimeSharp
  I'm tired of typing the seed in two places, could you feed both samplers from a single seed node?
  I know I asked for sunset earlier but I've changed my mind, can we have it on a foggy morning instead
  the decode is the heavy part on my machine, so I want you to replace it with the tiled vae decode
  I want to keep the small version as well as the upscaled one, can you add another save node before the upscaler?
  my editor timeline is 24 fps and this is set to 16, could you change the frame rate on the video output to match
  I've got the lightning lora and I want this thing quick, so put it in and set the steps and cfg to whatever it needs
  the mask is the wrong way round for what I want to do next, can you put an invert between it and the inpaint encode?
  I like the style from the ipadapter but it's a bit much, would you ease the weight down to 0.55 for me
  this is for a children's book and it feels too grim at the moment, can you make the wolf friendly and the forest sunny?
  I copied this from a tutorial and I don't need any of the controlnet part, please strip all of that out
  I need a bit more room above his head for the title, so could you make the canvas taller, say 896 by 1344
  I have a film grain node installed already, can you drop it in right before the save with a low amount?
  I want a different picture every time I hit run now, so would you set the seed back to randomize
  I was told flux likes lower guidance for paintings, could you set it to 2.2 and leave everything else alone?
  the man in this is supposed to be my grandad, so make him about eighty and give him a flat cap please
  I'd like the style lora to come after the character lora rather than before it, can you swap their order?
  the files are getting huge and 4x is overkill for the web, can you make the upscale 1.5x instead
  I've decided I prefer the canny version, so could you swap the openpose preprocessor and model for the canny ones?
  I love this still and I want it to move, can you add a wan image to video stage onto the end of what's here
  I have a gguf of this unet that fits on my card, would you replace the diffusion model loader with the gguf loader and pick it?
  I muted the upscale group yesterday while I was testing and now I want it back, can you turn it on again
  the edge of my mask is really tight, so could you grow it by 16 pixels and blur it a little before it goes in?
  I'm doing a banner for my etsy shop with this, can you make it much wider and move the candle to the left side
  I want the second pass to run on a different checkpoint, so add another loader with realvis and connect it to that sampler
  my lora has the trigger word inkwsh and I forgot to include it, could you put it at the start of the positive?
  I have the next photo from the shoot ready, can you change the input to IMG_2041.jpg and keep the same settings
  I prefer the ancestral look for this kind of thing, so would you put both ksamplers on euler_ancestral?
  I need to send this graph to a coworker who doesn't have my loras, can you remove all the lora loaders from it
  we tried the red car and the boss didn't like it, could you make it a silver estate parked outside a farmhouse?
  I want a bit more scenery on both sides of this, so add 256 pixels of padding left and right on the outpaint node
  my source photos are enormous, could you put a resize to one megapixel between the load image and the vae encode?
  I've seen people get good results with freeu and I want it in mine, stick it between the checkpoint and the sampler please
  the camera is completely still in this and I'd like it to slowly push in on the lighthouse, can you change that?
  I need the result as an mp4 because my phone won't play webp, could you swap the save node for a video one
  I plugged the two text boxes in backwards when I was tidying, can you swap the positive and negative connections?
  I've had enough of the photo look for today, can you keep the same subject and make it a woodblock print
  I want it to carry on with more detail after this, so chain a second sampler at 0.4 denoise with the same model
  I'm about to leave it running while I make dinner, so could you raise the batch to 8 and the steps to 40?
  that last change made it worse in my opinion, would you put the scheduler back how it was before
  I have the smaller t5 encoder and I'd like the dual clip loader to use that one, can you select it for me?
  this track is going under a voiceover so I don't want any singing, could you clear the lyrics and make it instrumental
  I can never tell the two samplers apart in here, would you rename them to base pass and detail pass?
  the pixel art lora is barely showing at 0.4 and I want it really obvious, turn it up to 1.1 please
  I'd like the upscaler to take the image after the face fix rather than before it, can you move that connection?
  hi, I'm quite new and scared of breaking something, could you change the cfg to 4.5 for me
  I've got a second style picture called tiles.png and I want it mixed in too, add another ipadapter for it at half weight
  there's only one kid in the scene and I have twins, so can you make it two girls in matching raincoats?
  I need it to end up exactly 1080 square for the shop listing, can you add a centre crop as the last step
  I don't think that sharpen node is earning its place, could you get rid of it and join the wires back up?
  I've been using schnell for the drafts and now I want the final, so switch it to flux dev with 28 steps
  is there any chance you could take the people out of the beach scene and add a couple of boats, I want it emptier
