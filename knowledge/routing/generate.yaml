# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  need a slow cello piece for the end credits of my short film
  need upbeat ukulele for a cooking channel intro, about 20 seconds
  want some dark techno with a heavy kick, instrumental
  i need gentle harp and rain to fall asleep to
  could do with a bit of surf rock for a skate edit
  after some smoky late night jazz, brushed drums, upright bass
  need eerie drones for a haunted house, no melody
  want a sea shanty about a lost anchor, male choir
  i'd love some bossa nova for a cafe scene
  need 8-bit boss battle music, fast and loopable
  some warm country guitar for a road trip montage would be great
  need a marching band fanfare for a school sports day
  want reggae with a female singer, sunny mood
  need the sound of a creaking door and footsteps on gravel
  need some cartoon vegetables for a nursery wall
  need a moody harbour at night to go behind my podcast title
  want some autumn leaves on white for a greeting card
  i need a friendly robot mascot for our coding club, no text
  could use a few watercolour herbs for jam labels
  need a dwarf blacksmith for tonight's tabletop game
  want a snowy village for the front of an advent calendar
  need some drifting clouds to loop behind a lyric video
  i need five seconds of coffee being poured, slow motion
  want some neon rain on a window for a waiting screen
  need a low poly treasure chest for my platformer
  i'd like to see venice frozen over in winter
  wanna see a library grown inside a giant tree
  need some mossy cobblestones to tile across a game floor
  a heron on a jetty with the ink LoRA
  three goats on a barn roof using my felt lora, then upscale it
  an elderly tailor at work with SDXL and the film grain LoRA, 3:2
  a tram in the rain, detail lora at 0.6, then enlarge it 2x
  two kids flying a kite with the watercolor lora
  a knight resting by a stream using the anime LoRA and a hires fix
  a greenhouse on mars with flux and the realism lora, 1344x768
  four ducks in a row, claymation lora, 25 steps
  an otter holding a pebble with dreamshaper and the add detail lora, then sharpen it
  a ballerina on a rooftop with a pose controlnet and the sketch lora
  moss covered statue in a jungle using the lightning lora, square
  a bakery at dawn with SD1.5 and the lcm LoRA, portrait, then upscale it 4x
  two wizards arguing over a map using the comic lora at 0.8
  an abandoned funfair, sdxl with the refiner, 16:9, then blur it a little
  a bowl of ramen, top down, food photography
  elderly woman knitting by a window
  futuristic train station, concept art
  a map of a fantasy island
  sticker of a happy avocado
  two kids flying a kite, storybook illustration
  macro of a dewdrop
  forget that one, new workflow: a snowy cabin
  leave this, I want a separate graph that crops scan.png
  something completely different now, a video of a fox running
  begin again with flux and draw a teapot
  invert holiday.jpg
  grayscale version of scan.png
  ring.png needs a white background
  what would uncle.png look like as a statue? make it
  a red panda asleep on a branch
  cinematic photo of a desert highway, golden hour
  I would love a picture of my dog as an astronaut
  make a short film of rain on a window
  some upbeat music for an advert
  turn my photo into a cartoon
  a knight crossing a frozen lake
  portrait of an old woman, soft window light
  1girl, long hair, city at night, masterpiece
  a bowl of fruit on a wooden table, oil painting
  futuristic city with flying cars
  a cute robot watering plants
  logo for a coffee shop
  two dogs playing in the snow
  a sad clown in the rain
  a sports car on a mountain road
  a wizard reading in a library
  waves breaking on rocks at sunset
  a plate of sushi, studio photo
  make this picture bigger
  a scientist at a computer in a messy lab
  a lighthouse in a storm
  cyberpunk alley at night, rain, neon reflections
  portrait of an old sailor, 35mm film
  a watercolor of a quiet harbour, 768x512, 30 steps
  cute corgi in a raincoat
  isometric bedroom, pastel colours
  a scale model of a steam engine on a workbench
  a supermodel in a red gown, studio lighting
  a plumber fixing a sink, cartoon style
  a network of glowing nodes in the dark
  a checkpoint on a snowy border road
  an artist cleaning brushes in her studio
  1girl, silver hair, school uniform, cherry blossoms
  logo for a coffee shop called "Bean There"
  make me a picture of a dragon over a castle
  draw a fox reading a book
  generate four variations of a ceramic mug
  I need a wallpaper of misty mountains, ultrawide
  can you make an image of my dream kitchen
  could I get a poster that says "Grand Opening"
  paint a tulip field with sdxl
  flux, a glass of water on a table, seed 5
  my nephew loves dinosaurs, make him a t-rex on a skateboard
  need cover art for a podcast about history
  build a text to image workflow
  set me up with a basic sdxl workflow
  create a workflow that removes backgrounds
  give me an img2img graph with a lora and controlnet
  new workflow: a koi pond in autumn
  start over with a picture of a tram
  scrap this and build a video of waves instead
  from scratch, a simple upscaler for holiday.jpg
  make a fresh graph that only inverts scan.png
  upscale holiday.jpg 4x
  remove the background from shoe.png
  flip scan.png and halve its size
  crop selfie.jpg to a square
  turn dog.jpg into a pencil sketch
  make room.jpg look like it is night
  put a hat on the man in uncle.png
  erase the car from street.jpg
  extend beach.jpg to the left
  can you sharpen blurry.png?
  is it possible to turn vase.jpg into a 3d model?
  any chance you could colourise grandma.jpg
  how about making logo.png transparent
  i have cat.png and want it to blink and move
  animate waterfall.jpg for 4 seconds
  a five second clip of a train crossing a bridge
  video of a candle flickering, slow zoom
  go from start.png to end.png as a video
  make movie.mp4 smoother, 60 fps
  pull the sound out of talk.mp4
  add song.mp3 to dance.mp4
  reverse jump.mp4
  make voice.wav louder
  cut intro.mp3 to ten seconds
  a calm piano piece, 30 seconds
  upbeat pop song about summer with lyrics
  sound of rain on a tin roof
  describe what is in mystery.jpg
  get a depth map of hall.jpg
  mask the dog in park.jpg
  stitch a.png and b.png side by side
  write "Sale" across banner.png
  use pose.png as the pose for a dancing robot
  a castle in the style of ref.png
  follow the lines of doodle.png and make it a real cat
  fix the face in group.jpg
  relight head.png with sunset light
  a solid blue 512 by 512 image
  a forest with my watercolor lora at 0.8
  a knight, hires fix, then face detailer
  draw a city and then animate it
  make a cake picture, upscale it and save both
  You are given an image `garden.png`. Restyle it as a woodcut while keeping the layout. The output should be one sharp image.
  First create a picture of a lake at dawn, then turn it into a short video with drifting mist. Aim for good quality.
  Given a photo `table.jpg`, replace the plate with a bowl of soup so that nothing else is affected.
  Produce a 3-second video of fireworks above a harbour at 8 frames per second.
  Take the image `bridge.jpg`, enlarge it two times and improve its details without changing the content.
  masterpiece, best quality, a witch in a library <lora:ink:0.7> Negative prompt: blurry Steps: 28, Sampler: DPM++ 2M, CFG scale: 6, Size: 512x768
  a beach with no people, 16:9
  something spooky for halloween, a haunted barn
  sunset over rice fields
  an astronaut riding a bicycle
  a red apple
  golden retriever puppy
  a black cat on a black sofa
  a blurry photo of a ghost in a corridor
  broken robot in a junkyard, error message on its screen
  I'm new here, just want to make a picture of a horse
  for my shop I need the bottle in item.png on a marble counter
  画一只在雪地里的狐狸
  生成一张赛博朋克城市的图片
  一个穿汉服的女孩，水墨风格
  把 cat.jpg 放大四倍
  去掉 shoe.png 的背景
  让 lake.jpg 动起来
  做一段海浪的视频
  写一首轻快的钢琴曲
  帮我搭一个文生图工作流
  把 room.jpg 变成油画
  un gato astronauta en la luna
  erstelle ein bild von einem leuchtturm
  dessine un renard dans la neige
  桜の下の猫を描いて
  нарисуй замок на горе
  a picture of an otter juggling clams
  photo of a mechanic repairing a broken engine
  image of a teacher explaining fractions at a blackboard
  draw a wizard installing a light bulb
  paint two chefs comparing knives
  illustration of a detective searching for clues in a library
  a runway model in a silver coat, editorial photo
  a model train crossing a viaduct, tilt shift
  a chimney sweep on a rooftop at dawn
  a border checkpoint in the snow, documentary photo
  a glowing network of nodes, abstract 3d render
  a crashed spaceship in a swamp
  a missing cat poster, hand drawn
  a woman running on a beach, motion blur
  an error screen on a retro computer, vaporwave
  a grid of nine succulents, flat lay
  a blurry figure behind frosted glass
  a burnt forest with one green sprout
  generate a portrait of a fisherman
  make me a wallpaper with mountains
  create a logo for a bakery called Crumb
  I want an image of a red panda astronaut
  I'd like a poster of a jazz night
  can I get a drawing of a tiny dragon in a teacup
  could you do a picture of my dream house by a lake
  show me a city floating in the clouds
  show me what a cyberpunk venice would look like
  what might a cat look like as a medieval knight? draw it
  ever seen a giraffe on skis? make one
  how would mars look with oceans, render that
  imagine a subway full of plants
  I wonder what a glass piano looks like, make a pic
  let's do a haunted lighthouse next, fresh graph
  my nephew loves trucks, can you make him a monster truck jumping a canyon
  it's our anniversary and I want a picture of two swans under fireworks
  I run a coffee shop and need a chalkboard style image of a latte
  for my dnd campaign I need a portrait of a half orc bard
  our band needs cover art, something with a burning ferris wheel
  working on a game, need six icons of magic rings
  I teach biology and would love a diagram style frog
  need a thumbnail showing a shocked robot
  need 4 options of a mascot owl
  eight variations of a treasure chest sprite
  give me three pictures of a snowy owl
  flux, a violinist in the rain
  sdxl: koi in a pond, 1024x1024
  sd1.5 text to image, a windmill
  txt2img with juggernaut, old sailor, 30 steps
  t2i please, desert at night
  using qwen, a shop sign that says OPEN LATE
  z image turbo pls, a bowl of cherries
  wan t2v, horses galloping through surf
  basic flux workflow
  simple text to image setup
  build a txt2img graph with a lora
  set up an sdxl pipeline with a refiner
  build me an inpainting workflow
  make a workflow that upscales and then sharpens
  wire up image to video with wan
  put together a controlnet graph with depth
  I need a workflow that removes backgrounds, build it
  assemble an img2img setup
  new graph: a paper boat in a gutter
  new workflow for outpainting
  start fresh with a picture of a bison
  clear this and make a video of rain on a window
  ditch all of this, I want a song about summer instead
  throw this away and build a plain sdxl graph
  never mind this workflow, make a new one that draws a tulip
  unrelated: a poster of a moon base
  different project now. a sticker of a sloth
  in a new tab, a portrait of a queen
  blank slate, flux, a canoe on a lake
  a short video of steam rising from tea
  five second clip of a flag in the wind
  I'd love an animation of leaves falling
  make a looping gif of a campfire
  footage of a drone flying over cliffs
  a lofi beat, 60 seconds
  compose a sea shanty about a lost anchor
  make a song with female vocals about leaving home
  sound of thunder and heavy rain
  sound effect of a creaking door
  30 seconds of upbeat ukulele
  a 3d model of the chair in chair.png
  turn mug.png into a mesh
  upscale scan.jpg 2x
  enlarge family.png to 4k
  make selfie.jpg twice as large
  invert cover.png
  invert the colours of negative.jpg
  flip street.jpg horizontally
  rotate page.png by 90
  greyscale version of garden.jpg
  blur crowd.png
  sharpen soft.jpg a little
  crop banner.png to a square
  pixelate face.jpg
  posterize sunset.png
  brighten cave.jpg
  mute intro.mp4
  slow down skate.mp4 by half
  trim talk.wav to ten seconds
  pull the audio out of concert.mp4
  get the frames from dance.mp4
  join a.mp4 and b.mp4
  put logo.png on top of shirt.jpg
  stitch left.png and right.png together
  blend sky.png with city.png
  depth map of hallway.jpg
  caption dog.jpg
  cut the person out of wedding.jpg
  I need shoe.png on a transparent background
  I want grandma.jpg restored
  can you make lake.png move
  animate portrait.png so she smiles
  have the clouds drift in valley.jpg
  extend beach.jpg to the left and right
  get rid of the car in driveway.jpg
  replace the sky in field.jpg with a storm
  give the man in me.jpg a beard
  redo kitchen.jpg in a scandinavian style
  house.png as a pencil sketch
  cat.jpg but as an oil painting
  use the pose in dancer.png for a robot
  colour in lineart.png
  fix the faces in group.jpg
  tiny.png is too small and blurry, make it big and crisp
  clip.mp4 is choppy, smooth it out
  old.jpg is scratched and faded, can you repair it
  what's the quickest way to get a picture of a zebra? just build it
  genrate a pictrue of a horse
  mak a vidoe of a waterfall
  drwa a sunflower
  画一只戴帽子的柴犬
  生成一张雪山日出的图片
  帮我做一段海浪的视频
  来一首轻快的钢琴曲
  把 photo.png 放大两倍
  给 cat.jpg 去掉背景
  让 river.png 动起来
  搭一个文生图工作流
  用 flux 画一个宇航员
  我想要一张赛博朋克风格的海报
  重新来，画一座古城
  不要这个了，新建一个图生视频的流程
  dibuja un gato con sombrero
  genera una imagen de un faro al atardecer
  quita el fondo de foto.png
  fais une vidéo d'une cascade
  agrandis photo.jpg
  male einen Drachen über den Bergen
  crie uma imagem de uma praia
  disegna una barca a vela
  нарисуй кота в космосе
  сделай видео с дождём
  바닷가의 강아지 그림 그려줘
  five takes on a shield emblem so I can choose
  four different designs of a robot mascot per run
  a dozen sword icons in one batch
  give me several options for a tea label
  I need a bunch of avatar portraits, 8 at a time
  two versions of a forest clearing
  create a scene of a courtroom full of cats
  render a glass of water on a table
  design a tattoo of a compass
  sketch a bicycle leaning on a wall
  produce a photo of a bride in a vineyard
  whip up an image of a taco truck
  cook up a picture of a yeti in a sauna
  I'd love to see a whale flying over london
  I'm picturing a cottage under northern lights, can you make it
  picture this: a samurai in a wheat field
  can you visualise a city on the back of a turtle
  what if dogs ran a bank? illustrate that
  how would a lego cathedral look? generate it
  do me a picture of a steam train
  pic of a hamster lifting weights
  image: lemon tree on a balcony
  photo of a programmer debugging at 3am
  picture of a woman downloading files on an old laptop
  drawing of a boy sweeping a porch
  poster of two boxers, versus style
  painting of a student who doesn't understand the lesson
  cartoon of a plug that won't fit the socket
  a supermodel checking her watch
  a chef testing five sauces
  a workflow diagram drawn on a napkin, photo
  a puppy missing one sock
  my mum's 70th is coming, she adores peonies, could you paint a bouquet
  my son wants a shark driving a bus for his bedroom wall
  I'm writing a novel and need the cover: a door in a forest
  we're opening a gym, make a banner with a gorilla
  client wants a hero image of headphones on marble
  for my podcast, artwork of a microphone in space
  got a pitch tomorrow, need an image of a solar farm at sunrise
  teacher here, I need a colouring page of a farm
  need a background of a misty swamp for my game
  I have a photo called pier.jpg and want it much sharper and larger
  here's sofa.png, put it in a bright loft
  take kid.jpg and make it a cartoon
  got a scan, letter.png, please enlarge it
  my file is bike.jpg, I want only the bike with no background
  could you cut the background from vase.png?
  is it possible to animate falls.jpg?
  can you upscale moon.png 4x?
  would you turn me.jpg into a pixar character
  make a video from ship.png, waves rolling
  image to video with cliff.jpg
  img2img on room.jpg, art deco, 0.6
  inpaint the masked part of wall.png with a window
  outpaint dunes.jpg to 16:9
  relight bust.png from the left
  make a depth controlnet workflow from hall.png, a ballroom
  generate a knight in the pose of jump.jpg
  a mansion following the lines of plan.png
  restyle walk.mp4 as anime
  upscale reel.mp4
  add tune.mp3 to reel.mp4
  make speech.wav louder
  write "Hello" on card.png
  shrink huge.png to 512 wide
  convert art.png to webp
  mirror duck.jpg
  negative of film.png
  make a mask of the dog in park.jpg
  describe what's in street.png
  darken noon.jpg
  add grain to still.png
  pad tall.png to a square
  scrap everything, I want a clip of a snail
  start again from zero: flux, a pear on a plate
  wipe the canvas and draw a ferry
  forget all that, make music for a trailer
  replace this whole thing with a text to video workflow
  separate workflow please: upscale a folder photo
  now something totally different, a pixel art dungeon
  build a fresh sd1.5 graph, a toad
  create a new pipeline that inpaints
  give me a working flux graph
  I want a text to image workflow using sdxl
  set up wan image to video for me
  construct a graph: load image, upscale, save
  make me a two pass workflow with hires fix
  build a face detailer pipeline
  create a workflow which takes a photo and outputs a video
  generate a song, punk rock, about mondays
  make a lullaby with a music box
  I need a jingle for a pizza place
  birdsong in a forest, 10 seconds of audio
  record the sound of a crackling fire
  video of a paper plane gliding through an office
  a timelapse of clouds over a city
  clip of a cat knocking over a glass
  画一幅竹林里的老虎
  生成一个女孩在雨中撑伞
  给我做张咖啡店的海报
  我想看一条龙飞过长城
  做个猫咪跳舞的短视频
  写一首关于夏天的歌并生成
  把 old.jpg 修复一下
  room.jpg 改成水彩风格
  把 a.png 和 b.png 拼起来
  帮我搭个局部重绘的工作流
  四张不同的机器人头像
  hazme un póster de un tigre
  crea un vídeo de olas
  amplía foto.jpg al triple
  génère un portrait d'une reine
  crée une affiche de cirque
  generiere ein Foto von einem Wald
  vergrößere bild.png
  faça um vídeo de um rio
  crea un'immagine di un vulcano
  создай картинку с замком
  увеличь photo.png
  富士山の絵を生成して
  고양이 사진 만들어줘
  I have a birthday party to plan for a six year old and I need a picture of a dinosaur in a party hat, can you make one?
  I've just installed comfy and I have sdxl base, could you build me a simple text to image workflow to get started
  I want a new workflow with a checkpoint loader, two lora loaders, a ksampler and a 2x upscale at the end, can you put that together?
  I'm writing a fantasy novel and I'd love to see my main city, so could you make a wide shot of white towers on a sea cliff
  I have flux dev and a film photo lora and I want a portrait of an old fisherman mending nets, can you set that up?
  my band needs a cover for our first EP, could you do a burning piano in a wheat field, square, kind of grainy
  I have a photo of my dog called rufus.jpg and I want a short video of him wagging his tail, can you build that with wan?
  I'm starting a podcast about gardening and need a cheerful twenty second ukulele intro, could you make me one
  I'd like you to build an inpainting workflow from scratch, with a load image, a mask, an sdxl checkpoint and a save node
  I teach year four and we're doing volcanoes next week, can you make a colourful cutaway picture of one erupting?
  I've got an old scan named wedding1962.png that's tiny and soft, could you set up a new workflow that upscales it four times
  I need a fresh graph that takes pose.png through openpose and draws an astronaut standing the same way, using juggernaut
  we're opening a ramen place next month and I want a moody picture of a steaming bowl on a wooden counter for the menu
  I have a 12gb card and the wan 1.3b model, can you make me a five second clip of a paper boat floating down a gutter?
  I want to try qwen image since I just downloaded it, so make me a shop sign that says OPEN LATE in pink neon
  could you put together a new workflow for me that generates at 512 with dreamshaper and then does a latent hires pass to 1024?
  my sister is having a baby and I'd like a soft watercolor of a sleeping fox for the nursery, portrait shape please
  I run a tabletop game on fridays and need a top down map of a ruined chapel, can you generate that for me?
  I have a product shot called mug.png and I want it on a clean white background, could you build something that does it
  I'm after a sad country song about a truck that won't start, male vocals, about two minutes, can you make it with ace step?
  forget what we were doing, I want a brand new workflow that makes anime portraits with my illustrious checkpoint
  I've never made a video before and I'd like to start with something easy, could you do clouds rolling over a mountain ridge
  I need a header image for my blog post about remote work, something like a laptop on a balcony at sunrise, 16:9
  can you wire up a flux workflow for me with the unet loader, dual clip loader, vae and a guidance node, and have it draw a red barn?
  I drew a little house on paper and scanned it as house.png, can you turn that into a realistic render with a scribble controlnet
  my dad loves steam engines and it's his birthday on sunday, would you make an oil painting of one crossing a viaduct?
  I'm making a platformer and I want a pixel art treasure chest, use my pixel lora with sdxl and keep the background plain
  I have two pictures, start.png and end.png, and I want a video that goes from one to the other, please build it
  I want to make a picture and then animate it all in one graph, a lantern drifting over a lake, flux for the still and wan for the motion
  could you set me up a new img2img workflow that loads street.jpg and repaints it like a comic book at about 0.6 denoise?
  I'm doing a presentation on ocean plastic tomorrow and I need a striking image of a turtle swimming among bottles
  I have trouble sleeping and I'd like a minute of slow ambient piano with rain behind it, can you generate that?
  I've got a selfie called me_2024.jpg and I want a professional headshot out of it, would you build that with kontext
  I want a quick workflow for drafts, sdxl turbo, four steps, batch of six, and the subject is a robot barista
  our football club needs a mascot and we've settled on an angry badger, can you draw one in a bold flat style?
  I have a landscape photo called dunes.jpg that's too narrow for my monitor, could you build an outpainting graph to widen it
  please build me a workflow that loads a checkpoint, applies my clay lora at 0.8, samples 30 steps and saves a picture of a snail
  I had a dream about a library flooded with clear water and fish swimming between the shelves, can you make that?
  I'm a nail tech and I want a pretty background for my price list, pale marble with a few gold flecks, portrait
  I'd love a looping clip of a campfire for my stream's waiting screen, could you make one with ltx?
  I have realvis and the detail tweaker lora, and I want a close up of a bee on lavender with an upscale afterwards
  can you create a new graph with the sdxl base and refiner, handing over at 80 percent, for a cathedral interior?
  my niece keeps asking for a unicorn colouring page, so could you make one with thick black outlines and no shading
  I need a new workflow that takes livingroom.jpg, gets a depth map from it and redraws the room in a scandinavian style
  it's my colleague's last day on friday and I want a silly pop song about him always stealing the stapler, can you do that?
  I've been thinking about a tattoo for ages, could you draw a fine line moth with a crescent moon above it
  I want to start over with something simple, just a loader, two text encodes, a sampler and a save, making a bowl of lemons
  I have a painting I love saved as style.jpg and I want a new picture of a harbour in that style, build it with ipadapter please
  I'm pitching a short film and need a concept frame of a lone petrol station in the desert at night, very widescreen
  would you be able to make a video of a hummingbird at a feeder in slow motion? I have hunyuan installed
  I sell candles online and I'd like a cosy autumn scene with a blank jar on a windowsill, can you generate four of them
  I have a holiday photo, beach.png, with a stranger in the background and I want him gone, can you set up a workflow and do it
  I need a seamless mossy cobblestone texture for a blender scene, 1024 square, could you make that for me?
  build me something new that makes a portrait with pony, runs a face detailer on it and then upscales with ultrasharp
  we're sending christmas cards this year and I want two robins on a snowy postbox in a vintage style, can you paint that
  I trained a lora on my own face and I'd like a picture of me as a viking on a longship, with flux if possible?
  I'm working on a horror game and I need ten seconds of creaking floorboards and distant wind, could you generate the audio
  can you make me a workflow from nothing that uses both canny and depth from car.png and renders it as a toy?
  I've got a black and white picture of my gran called nan.jpg and I'd love to see it in colour, would you do that for me
  I want a new desktop wallpaper and I'm into brutalist buildings in fog at the moment, make it 3440 by 1440
  my students are learning about rome and I'd like a short clip of a busy forum with people walking about, can you create it?
  I have the z image turbo files all in place, so could you build a graph for it and try a cat asleep in a sink
  I need an avatar for discord, I'm thinking a raccoon in a hoodie with headphones, can you whip one up?
  I'd like a workflow that loads portrait.png, cuts out the person and puts them on forest.png, could you build it for me
  I'm redoing my kitchen and want to picture it with dark green cabinets and brass handles, can you generate a photo like that?
  could you make me a lullaby with a music box and a soft female voice, it's for my son and his name is Theo
  I've been asked to do the poster for our village fete, so can you make a sunny green with bunting and a cake stall
  I have a clip called dance.mp4 and I want a new workflow that restyles it as a pencil animation, can you make one?
  not sure how any of this works yet but I'd really like a picture of a whale flying over a city, could you just do it
  I need a character sheet for my comic, a teenage mechanic with goggles from the front, side and back, use the lineart lora
  can you set up a new pipeline where schnell makes the base image and an sdxl checkpoint refines it, subject is a glass teapot?
  I have a logo called mark.png and I want a three second video of it with smoke curling round it, please make that
  my wife and I got engaged in lisbon and I want a travel poster of the yellow tram for our hallway, can you create one?
  I'm testing a new checkpoint I got today called epicrealism, so build a basic graph with it and do a woman reading in a cafe
  I want a synthwave track for a driving montage, around 110 bpm with no vocals, could you set that up and make it
  would you mind making a children's book picture of a hedgehog posting a letter? I have a gouache lora that should suit it
  I need some icons for a weather app, so start a new workflow and make a glossy 3d sun peeking from behind a cloud
  I have a picture of an empty room, flat3.jpg, and I want it furnished for the listing, can you build that with qwen edit?
  give me a new workflow with a load image node, an upscale model loader and a save, I want to run it on map.png
  I miss the sea and I'd like a few seconds of waves washing over pebbles at dusk, is that something you can make for me?
  we have a team quiz on thursday and I need a funny picture of an owl in a graduation gown holding a pint
  I'd like to use the gguf flux model with a turbo lora in a fresh workflow, and have it make a snowy street in kyoto
  I'm designing a board game box and want a crowded medieval market seen from above, can you make it and then upscale it for print?
  I've got a still of a waterfall saved as iceland.png, could you make the water move and save it as an mp4
  can you build a batch workflow for me that makes eight different potion bottles on black, using sdxl and my game icon lora?
  I want to surprise my flatmate with her cat as a renaissance duke, the photo is mochi.jpg, can you make it happen
  I'm putting on a techno night and need flyer art, chrome shapes melting on black, tall format, would you generate some?
  I have sd3.5 medium and haven't used it once, could you make a workflow for it that draws a greenhouse full of butterflies
empty: |
  badger in a waistcoat, ink drawing
  lonely gas station at night
  cute axolotl sticker
  portrait, old woman, dramatic light, 85mm
  1girl, silver hair, school uniform, sunset, masterpiece
  isometric bakery, pastel colours
  neon jellyfish
  red sports car on a coastal road
  dragon
  sunset over rice terraces
  steampunk owl, highly detailed
  minimalist line art of a face
  knight versus dragon, epic battle
  cat and dog comparing homework
  scientist testing three potions
  kids looking for shells
  man fixing a fence
  girl asking a question in class
  best friends on a rooftop
  broken robot in a junkyard
  the last tree on earth
  my cat as a pirate
  two hikers, one pointing at a map
  something spooky for halloween with pumpkins and fog
  anything with penguins in it, cartoon style
  product shot of a perfume bottle on wet stone
  seamless brick texture
  potted plant icons, a set of 8, flat style
  tileable grass, 512x512
  phone wallpaper, aurora, 9:16
  castle, 25 steps, cfg 6, euler
  foggy pier, seed 42, no people
  tiger using my paper cut lora at 0.8
  dreamshaper, elf archer in a forest
  anime girl on a bicycle with animagine then upscale
  realistic vision portrait of a boxer, fix the face afterwards
  a market street and then animate it
  waves crashing, 3 seconds, 24 fps
  camera orbits a marble statue
  ambient drone music with rain
  jazz trio, brushed drums, 90 bpm
  img2img
  text to video
  inpainting workflow
  hires fix setup
  upscale an image
  remove a background
  animate a photo
  I want to make a video from a picture
  I'd like to turn my sketch into a painting
  help me make a birthday card with a llama
  can we try a watercolor of venice
  how about a koala surfing
  what about a robot gardener
  maybe a snowy village at dusk
  let's see a volcano erupting
  gimme a frog on a lily pad
  do a sunflower field
  hi! could I have a picture of a puppy in a basket
  ok so I'm thinking a ruined temple, overgrown, morning mist
  Positive: ancient oak, golden hour. Negative: people, text
  a sign reading "Help Wanted" in a dusty window
  a mug with the words "why me" on it
  水墨风格的山水
  一个女孩站在樱花树下
  夕阳下的帆船，油画风格
  un perro corriendo por la playa
  une maison au bord d'un lac
  ein Fuchs im Herbstwald
  um gato dormindo no sofá
  закат над морем, акварель
  海辺を走る馬の動画をお願いします
  雪が降る街の映像を3秒でください
  桜の下で眠る猫のイラストをお願い
  静かなピアノの曲を30秒でお願いします
  滝が流れる動画がほしいです
  파도가 치는 바다 영상 4초 부탁해요
  숲속의 오두막 그림 부탁합니다
