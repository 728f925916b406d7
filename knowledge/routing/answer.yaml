# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  cheers, looks great
  thanks mate
  ace, thank you
  brilliant, that's what I wanted
  sweet
  love it
  that worked
  looks good to me
  beautiful, thanks a lot
  much appreciated
  you're a star
  all good now
  wow nice
  that's the one
  good job
  help me write a letter to the council
  word a polite reply to my neighbour
  rewrite my cv summary
  how do I phrase a resignation letter
  draft a birthday message for my aunt
  proofread my essay
  what's a good way to bake salmon
  best recipe for pancakes
  recommend a good book
  which laptop should I buy
  what's a good name for a dog
  who won the match last night
  how tall is mount everest
  how do I learn spanish
  what's the best pizza in town
  give me advice about my landlord
  what time is it in tokyo
  explain photosynthesis
  which phone has the best camera
  what is classifier free guidance
  how do diffusion models work
  who is the president of France
  tell me something funny
  what time is it in Sydney
  is it legal to sell generated pictures
  thank you, that was helpful
  what is the keyboard shortcut for muting a node
  are you an AI
  do you collect my data
  can you order me a pizza
  help me with my maths homework
  what is the capital of Peru
  write some python code for me
  how are you today
  that looks great
  what is a text encoder
  how is flux different from sdxl
  who made you
  tell me about the Roman empire
  book a table for two
  what is the meaning of life
  how do I learn comfyui
  what is the news today
  give me advice about my taxes
  what is cfg
  what does denoise mean
  what's a vae
  explain loras to me
  eli5 latent space
  controlnet in simple terms
  what is a sampler
  tell me about schedulers
  how does inpainting work
  what is ipadapter
  checkpoint versus diffusion model
  difference between fp8 and gguf
  sdxl vs flux, how do they differ
  is euler or dpm better in general
  how many steps do I normally need
  what cfg is typical for sdxl
  why do people use hires fix
  do I need a negative prompt with flux
  can I use a 1.5 lora on sdxl
  what does clip skip do
  what are embeddings
  meaning of seed
  how do prompt weights work
  what is a trigger word
  is safetensors safe
  how much vram do I need for video
  what resolution is sdxl trained at
  what's the difference between bypass and mute
  how do subgraphs work
  where are my images saved
  never understood what conditioning is
  quick question, what is a refiner
  define img2img
  tldr on quantisation
  what can you do
  who are you
  help
  how do I use this
  what are you able to help with
  do you need an api key
  are you chatgpt
  hi
  hello there
  hey
  good morning
  thanks
  thank you so much
  cheers
  ta, that did it
  nice one
  perfect
  awesome, love it
  great work
  that looks brilliant
  ok cool
  lol
  bye
  you're useless
  never mind
  what's the weather tomorrow
  tell me a joke
  how do I cook rice
  write an email to my boss
  help me draft a cover letter
  write a poem for my mum
  what's 17 times 23
  translate good night into german
  recommend a film for tonight
  write a python function to sort a list
  book me a flight
  what's the price of bitcoin
  how do I fix my bike chain
  plan a trip to rome
  summarise the news
  give me a workout routine
  is it going to rain
  help with my maths homework
  can you do my taxes
  what should I have for dinner
  什么是 CFG
  LoRA 是什么
  VAE 有什么用
  采样器和调度器的区别
  你能做什么
  你好
  谢谢
  太棒了
  今天天气怎么样
  讲个笑话
  帮我写一封邮件
  qué es un lora
  was ist ein vae
  ありがとう
  difference between a lora and an embedding
  difference between euler and euler ancestral
  difference between sdxl and sd 1.5
  difference between KSampler and KSampler Advanced
  difference between latent upscale and model upscale
  differences between flux dev and schnell
  what's the difference between controlnet and ipadapter
  diff between cfg and guidance
  how does a checkpoint differ from a unet
  karras vs normal, what's the distinction
  lora vs dreambooth
  txt2img versus img2img?
  is outpainting the same as inpainting
  are steps and denoise related
  what separates wan from ltx
  pros and cons of gguf
  does quantising hurt quality
  is bf16 better than fp16
  are more steps always better
  is a higher cfg better
  does the seed affect quality
  does word order matter in prompts
  do loras work across model families
  can sdxl do text
  is flux free for commercial use
  why does flux not use negatives
  why must sizes be multiples of 8
  why do video frame counts go 4n+1
  why are there so many samplers
  when should I use tiled vae
  when is a refiner worth it
  what's a normal denoise for img2img
  typical lora strength?
  what is a good cfg in general
  what does unet mean
  what's lcm short for
  what does the B in 14B stand for
  wtf is a sigma
  whats a scheduler anyway
  cfg?
  denoise meaning
  define conditioning
  explain vae simply
  explain how controlnet works
  eli5 samplers
  eli5 what a lora is
  break down diffusion for a beginner
  teach me about latents
  in plain words, what's clip
  I keep seeing "distilled", what is that
  people keep mentioning hires fix, what is it
  what are ancestral samplers
  what's the point of a negative prompt
  what is a mask used for
  what do the brackets in prompts do
  what is comfyui
  what's a custom node
  what is a workflow, exactly
  what's a checkpoint file
  what does a KSampler do
  how are loras trained
  who made stable diffusion
  wat is a vea
  hotkey for queueing?
  shortcut to group nodes
  how do I copy nodes with their links
  how do I mute a node
  how do I zoom to fit
  how can I select several nodes at once
  how do I save my workflow
  how do I export in api format
  can I load a workflow from a png
  how do I open the mask editor
  how do I switch to dark theme
  how do I cancel a run
  where's the output folder
  what key opens the node search
  what do the wire colours mean
  what does purple on a node mean
  who's this
  what are you
  what's your name
  am I chatting with a bot
  which llm are you
  what are your features
  how can you help me
  what should I ask you
  how does this assistant work
  do you work offline
  is my data sent to a server
  are my prompts private
  do you phone home
  can you see my images
  does using you cost anything
  can you speak chinese
  do you remember earlier chats
  will you change my graph without asking
  hiya
  hey there, how's it going
  yo
  good evening
  morning!
  thx
  ty!
  thanks a bunch
  cool, thanks
  great, that fixed it
  oh sweet, works now
  that solved it
  yep that's better
  much better, cheers
  nailed it
  gorgeous
  wow
  haha nice
  you rock
  got it
  makes sense
  I see, thanks for explaining
  ah ok
  alright
  understood
  no that's all
  that's everything for today
  see you later
  good night
  back in five
  one sec, phone's ringing
  hang on, lunch
  gotta go
  I'm tired
  sorry, my bad
  you're not very smart
  this is fun
  how long should pasta cook
  what temperature for roast chicken
  what goes well with lentils
  how do I get wine out of a carpet
  what's the population of Canada
  who painted the mona lisa
  when did the berlin wall fall
  how far away is the moon
  which river is the longest
  who's winning the election
  what's the score in the game
  convert 5 miles to km
  square root of 144
  solve 3x + 2 = 11
  should I buy tesla stock
  what's a good mortgage rate
  I have a headache, what should I take
  my car won't start
  my wifi keeps dropping
  why is the sky blue
  why do cats purr
  how do I install a dishwasher
  how do I install python on windows
  fix this sql query for me
  write a bash script that renames files
  debug my javascript
  make me a shopping list
  make a weekly meal plan
  create a budget spreadsheet
  write a wedding speech
  write a complaint to my airline
  draft a message to my landlord
  write a short story about a mouse
  give me a riddle
  recommend a podcast
  best headphones under 100
  any good series on netflix
  what car should I get
  compare iphone and pixel
  find me a hotel in lisbon
  set an alarm for seven
  remind me to call mum
  what day is it
  how do you say cheese in french
  what's your favourite colour
  do you dream
  can you play chess
  什么是潜空间
  lora 和大模型有什么区别
  cfg 是干什么用的
  步数越多越好吗
  fp8 和 fp16 差别大吗
  降噪是什么意思
  绕过节点的快捷键是什么
  你是谁
  你会上传我的图片吗
  好的，谢啦
  可以了，完美
  辛苦了
  早上好
  红烧肉怎么做
  法国的首都是哪里
  帮我写个请假条
  推荐一部电影
  我先去吃饭
  ¿qué es el cfg?
  ¿cuál es la diferencia entre lora y checkpoint?
  muchas gracias
  hola, ¿quién eres?
  c'est quoi un sampler
  merci beaucoup
  bonjour
  danke, perfekt
  was ist der Unterschied zwischen Lora und Embedding
  o que é um vae
  obrigado
  grazie mille
  что такое лора
  спасибо
  привет
  CFGとは何ですか
  こんにちは
  감사합니다
  what's the difference between steps and cfg
  difference between a vae and a text encoder
  difference between canny and depth controlnet
  difference between load checkpoint and load diffusion model
  difference between pony and illustrious
  difference between a node and a group
  how is a lora different to a finetune
  how's sdxl different from sd3
  in what way is wan 2.2 unlike 2.1
  gguf vs fp8, what's the tradeoff
  ckpt vs safetensors
  upscaling vs hires fix, what's the distinction
  is schnell just a faster dev
  is fp8 much lower quality
  is q4 a lot worse than q8
  is karras a sampler or a scheduler
  is a bigger batch faster
  is it bad to go above cfg 10
  is clip skip still a thing
  can loras be combined
  can a controlnet be used with img2img
  can the same seed give different pictures
  do embeddings work on flux
  do negative prompts matter
  does resolution affect composition
  does vram limit image size
  why do people like euler
  why is sd 1.5 limited to 512
  why do ai pictures get hands wrong
  why use a latent rather than pixels
  why would anyone use a low denoise
  what's the purpose of a vae
  what's the idea behind cfg
  what exactly is a token
  what's meant by sampling
  what is a distilled model
  what is a lightning lora
  what is a controlnet preprocessor
  what is a text encoder for
  what's a gguf
  what are sigmas
  what are loras
  what is shift
  what's img2img
  what's outpainting
  what does sde mean
  what does dpm stand for
  what does lora actually stand for
  what does fp16 mean
  what does bypass do
  what does the seed do
  what do steps do
  how does cfg work
  how does a lora work
  how does text become an image
  how do samplers differ
  explain denoise like I'm five
  explain schedulers
  explain the difference between mute and bypass
  simple explanation of latent space?
  could you clarify what guidance is
  I don't understand what a checkpoint is
  never got what clip does
  noob question: what's a sampler
  how do I undo in comfy
  how do I duplicate a node
  how do I make a group
  how do I collapse a node
  how do I rename a node
  key to delete a node?
  shortcut for saving?
  is there a hotkey to mute
  what's ctrl+b
  how do I pan the canvas
  how do I share a workflow with someone
  how do I see my queue history
  who am I speaking with
  who built you
  what is nodewright
  introduce yourself
  are you a real person
  are you running locally
  do you need internet
  do you send anything to the cloud
  is anything I type stored
  where do my messages go
  what kind of things can I ask
  what are you good at
  what can't you do
  list your commands
  can you train a lora
  hello, anyone there
  hey hey
  howdy
  sup
  thanks, that's exactly it
  thank you kindly
  nice, it works
  oh that's lovely
  yes! finally
  excellent, sorted
  cool cool
  ok thanks bye
  that helped a lot
  appreciate it
  works like a charm
  fantastic result
  happy with that
  okay, good to know
  fair enough
  interesting
  be right back
  afk for a bit
  off to bed
  time for dinner, later
  what's the tallest building
  who wrote hamlet
  who is the richest person
  what's the capital of Kenya
  what year did the titanic sink
  how many ounces in a pound
  how long is a marathon
  how long do I roast potatoes
  how do you make guacamole
  how do I tie a tie
  how do I lose weight
  how do vaccines work
  explain quantum computing
  explain inflation
  what's a black hole
  what's the exchange rate for euros
  is it cold in oslo
  will it snow this weekend
  best time to visit japan
  recommend a restaurant
  suggest a birthday present for dad
  which dog breed is best for flats
  what phone should I buy
  write a thank you note to a colleague
  write a linkedin post
  write an essay on climate change
  write a haiku
  compose an apology email
  improve my resume
  check my grammar: me and him goes
  translate this into spanish: good luck
  make a to-do list
  create an excel formula
  generate a password
  my printer isn't working
  my knee hurts when I run
  how do I reset my router
  play some music on spotify
  call my brother
  sing me a song
  flip a coin
  什么是 controlnet
  采样器是什么
  sdxl 和 flux 有啥不同
  种子有什么作用
  为什么要用负面提示词
  怎么复制节点
  你都能干些啥
  谢谢，搞定了
  好了，没问题了
  拜拜
  明天会下雨吗
  一加一等于几
  世界杯谁赢了
  怎么减肥
  gracias, quedó genial
  ¿qué puedes hacer?
  ¿qué tiempo hace hoy?
  quelle est la différence entre cfg et steps
  qui es-tu
  hallo
  was kannst du
  ciao
  в чём разница между lora и checkpoint
  I've been using comfy for a couple of weeks and I still don't really get what cfg does, could you explain it simply?
  I keep seeing people talk about loras and checkpoints as if it's obvious, what is the actual difference between them
  I have a background in photography but not in computers, can you tell me what a latent is in terms I'd understand?
  I'm coming over from automatic1111 and I'm used to brackets for emphasis, does weighting work the same way here
  I have a load of nodes I want to move together and I'm dragging them one at a time, how do I select several?
  I accidentally queued about fifty runs and I want them gone, how do I clear the queue
  I see fp8, fp16 and bf16 on the end of file names all the time, what do those actually mean?
  my friend says more steps is always better and I'm not convinced, is that true in general
  I made some pictures yesterday and closed the browser, where does comfy keep them on my computer?
  I'd like to understand why a vae is needed at all, why can't the model just work on pixels
  I've noticed there's both mute and bypass in the right click menu, how are they different?
  I'm writing an essay for college and need to describe how diffusion models work, can you give me the short version
  I have a workflow I'm proud of and want to send it to my brother, how do I export it?
  I read that flux doesn't use a negative prompt and that confused me, why is that
  I scrolled way off into empty space and now I can't see any of my nodes, how do I get the view back?
  I always pick a sampler and a scheduler without knowing which does what, could you explain how they relate
  I'm thinking about buying a new pc and everyone goes on about vram, why does it matter more than normal ram?
  I have heard controlnet and ipadapter mentioned in the same breath, conceptually how do they differ
  I want to use the keyboard more because my wrist hurts, what's the shortcut for queueing a run?
  I don't understand why the same seed gives the same picture, what is the seed really doing
  the little dots on the nodes are all different colours and I assume that means something, what's the code?
  I've been told a png from comfy has the whole workflow hidden inside it, how does that work
  I only just opened this sidebar and I'm not sure what you're for, what sort of things can you help me with?
  I work with client photos and I'm a bit nervous about privacy, does anything I type here leave my machine
  I keep reading the word distilled on model pages and nodding along, what does it mean for a model to be distilled?
  I find the curvy wires hard to follow on a big screen, where in the settings do I make them straight
  I understand denoise at 1 means a whole new picture, but what is it doing at values in between?
  I've seen lora loaders with one strength for model and one for clip, why are there two numbers
  I'm wondering why everyone says to stick to about 1024 with sdxl, what's special about that size?
  I have an image loaded and people say I can paint a mask right on it, how do I open that editor
  somebody told me safetensors files are safer than ckpt ones and I'd like to know why that is
  I want to get my head round quantisation, what is actually lost when a model goes from Q8 to Q4?
  I deleted a node by mistake a moment ago and panicked, is there an undo shortcut in comfy
  I can see batch size in one place and batch count by the run button, aren't those the same thing?
  I've used loras for months and never asked, why do some of them need a trigger word
  my graphs get messy fast and I've seen coloured boxes around nodes in screenshots, how do I draw those?
  I'm trying to explain to my mum why ai struggles with hands, what's the simple reason
  I hear about upscaling in latent space versus pixel space, could you explain what the distinction is?
  I noticed comfy skips some nodes the second time I run something, how does it decide what to redo
  thanks so much for sticking with me on that, I've been wanting that picture for weeks and it's exactly right
