# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
open: |
  a colleague gave me this, no idea what any of it is
  found this online, what is all this
  I'm lost, what are all these boxes
  never seen this graph before, orient me
  can you make sense of this for me
  inherited this thing, give me the tour
  so what's this supposed to do
  in plain english, what happens here
  I don't get this workflow
  total beginner, what is on my screen
  which file does it start from
  what input is it reading
  what's it running now
  list the steps it goes through
  tell me what it does now, don't touch anything
  how many images per run
  what aspect ratio is this
  what's the denoise at
  which vae is in use
  what family is this model
  tell me how this graph works
  what is each part of this for
  why does it load two models
  what size will the result be
  which sampler is this using
  why is the cfg set so low
  what are these nodes connected for
  which checkpoint is loaded
  is a lora active in this
  where does the output go
  what does this setting change here
  take me through it step by step
  how long is the clip going to be
  what is the purpose of the second pass
  what inputs does it need from me
  explain this workflow
  what is going on here
  walk me through the graph
  summarise this for me
  someone sent me this and I don't understand it
  I downloaded this and have no idea how it works
  what am I looking at
  break this down for me
  give me the gist of this setup
  describe the pipeline
  help me understand these nodes
  how does this thing work
  tell me what each stage is for
  what does this make
  this graph is a mystery to me
  talk me through it like I'm new
  what does this node do
  what is the selected node for
  explain this
  why is there a second sampler
  why are there two models loaded
  what is that zero out node doing there
  what's the point of the vae encode here
  why is the cfg only 1 in this
  what does the shift value do here
  what is strength_model on the lora loader
  what does crop mean on this node
  which model is this using
  what checkpoint is loaded
  what loras are active
  what size will it come out
  what resolution is this set to
  how many steps does it run
  how long is the video going to be
  what's the current seed
  what prompt is it using
  which sampler is selected
  what image does it load
  where does it save
  what is the frame rate
  does this upscale anything
  is there a negative prompt in here
  what happens if I raise the denoise, just asking
  what would change with fewer steps
  will that make it slower
  does that affect quality
  is that a lot
  what did you just change
  remind me what we have now
  recap the workflow
  what are the inputs and outputs
  which part does the upscaling
  how much vram will this take
  what's the difference between these two samplers
  what does the KSampler do
  what is VAE Decode for
  whats the deal with start_at_step
  is the lora even connected
  这个工作流是做什么的
  解释一下这个节点
  这个图我看不懂
  现在用的是什么模型
  为什么有两个采样器
  输出尺寸是多少
  这个参数是什么意思
  视频有多长
  讲讲每一步的作用
  explícame este flujo
  was macht dieser workflow
  このワークフローを説明して
  tl;dr of this graph
  summary please
  gist of this workflow?
  quick overview
  sum up what's on the canvas
  in one sentence, what is this
  give me the short version of what this does
  break it down for me
  go through it node by node
  step by step, what happens
  describe my setup
  narrate the pipeline
  explain like I'm five what I have open
  explian this
  wat does this do
  what is all this
  what's on my canvas
  what have I got here
  what am I running
  my coworker shared this and I can't make head or tail of it
  downloaded this from civitai, what's it meant for
  I opened an old file and forgot what it was for
  this spaghetti is beyond me, help me read it
  I'm new, can you tell me what each part is for
  what does each box do
  what are the stages
  how does the data flow
  how do these pieces fit together
  what's the output of this
  does this make an image or a video
  is this img2img or txt2img
  is this an sdxl graph
  what kind of workflow is it
  what model is this using
  which lora is active right now
  are there any loras in this
  is a controlnet being used
  what vae is it on
  which sampler is set
  what's the seed
  what's the cfg at
  how many steps is it doing
  what resolution will I get
  how big is the final image
  what size comes out after the upscale
  how many seconds of video is that
  what's the fps
  how long is the song going to be
  what's my prompt at the moment
  read me the negative
  which picture is it loading
  what file goes in
  where does it save to
  what will the files be named
  is the seed fixed or random
  is anything bypassed
  does it use any custom nodes
  does this cost money to run
  which node is the positive prompt
  which of these samplers runs first
  which box do I type my text into
  which one controls the size
  which of the two loaders is the refiner
  where do I change the prompt in this
  where does the mask come in
  where is the upscaling happening
  what feeds the second sampler
  what's connected to the decoder
  what's node 8
  what does #12 do
  what is the purple wire
  what's that ModelSamplingAuraFlow doing there
  what's the FluxGuidance node for here
  what's the role of the second text encoder
  what is the purpose of the latent upscale in the middle
  what's the idea behind the two passes
  what's the reason for the reroute
  why is there a vae encode
  why two loaders
  why does it need a clip vision
  why is the negative empty
  why is the cfg only 1
  why's denoise at 0.5 on the second one
  why so few steps
  how come there's no negative prompt
  how come it uses two models
  why did you pick that sampler
  why did the steps change
  why does the image get resized before sampling
  why is the mask blurred first
  do I really need that second sampler
  is the refiner actually necessary here
  does the order of these loras matter
  is that node doing anything useful
  and the shift thing, what's that about
  and what's sgm_uniform
  what does the denoise value do in this graph
  what's control after generate on the sampler
  what does the strength slider on that node affect
  what does the crop option there mean
  meaning of start_at_step in this one
  what would change if I doubled the steps? just asking
  hypothetically, what if cfg was 15
  if I removed the lora, what would be different? don't touch anything
  out of curiosity, would a higher denoise matter here? no changes please
  suppose I bypassed the controlnet, what then
  would it break if I deleted that node? only asking
  would anything happen if the weight was zero
  don't edit, just tell me what the scheduler does here
  not asking you to change it, but is 8 steps normal for this
  if I set the batch to 4 will it be slower
  what happens when the strength goes above 1
  what's different from before
  what's the difference between the two samplers here
  how are the two prompts used
  tell me about the selected node
  explain the upscale part
  what can I tweak in this
  which settings matter most here
  讲讲这个流程
  各个节点分别有什么作用
  画布上这些都是干什么用的
  现在用的是哪个模型
  为什么要两个采样器
  这个节点起什么作用
  输出的尺寸是多少
  视频会有多长
  如果把降噪调到 1 会怎样，先别改
  哪个是负面提示词
  看不懂这张图，给我说说
  简单总结一下
  种子是多少
  ¿qué hace este flujo?
  explícame este workflow
  ¿qué modelo está usando?
  ¿cuántos pasos tiene ahora?
  ¿qué archivo se carga aquí?
  que fait ce workflow
  explique-moi ce graphe
  quelle image est chargée
  welches Modell ist geladen
  o que esse workflow faz
  cosa fa questo workflow
  что делает этот воркфлоу
  какая модель сейчас загружена
  このワークフローは何をしていますか
  이 워크플로우 설명해줘
  what's this one about
  so what does it all do, roughly
  brief me on this graph
  orient me, what's open
  can you document this graph for me
  write a short description of what this workflow does
  how would you describe this setup to a beginner
  what's happening from left to right
  trace the path from the prompt to the image
  list the nodes in use and their jobs
  what do I need to supply to this
  what goes in and what comes out
  what technique is this
  what's special about this workflow
  someone on discord posted this, what does it make
  got this from a tutorial, no clue how it works
  I have zero idea what any of these boxes mean
  I don't follow the right half
  I'm confused by the bottom group
  what's the left part for
  what's all the stuff after the sampler
  what's the deal with the two prompts
  what's with the empty latent
  what's the zero out node achieving
  what's the use of the scale node here
  what good does the second decode do
  what job does the lora do in here
  what is the controlnet contributing
  what's the thinking behind cfg 1
  what's the high noise and low noise split about
  why's there a resize in the middle
  why does it encode the picture and then decode it
  why is the image going into the sampler through a latent
  why does the clip go through the lora
  why are there two prompts
  why is that node purple
  why is one node greyed out
  why does it stop at step 10
  why is the size 832 by 480
  why is it using lcm
  why was the scheduler changed
  why'd you add that node
  why did cfg drop to 1
  how come denoise isn't 1
  how come there are three loaders
  any reason it's set to 4 steps
  is there a reason for two save nodes
  which text field is the positive
  which of the prompts is for things I don't want
  which sampler does the upscaling
  which lora comes first
  which node sets the length
  which node decides the resolution here
  which node loads my photo in this graph
  which part makes it a video
  which models does this graph load
  which upscaler is it using
  which controlnet is in there
  what checkpoint am I on
  what scheduler have I got set
  what's the lora strength now
  what is denoise set to
  current seed?
  current size?
  how strong is the controlnet
  how many frames is it making
  how many passes are there
  how many loras are applied
  how much does it enlarge by
  how long does the audio run
  what's the duration
  what frame rate does it export at
  what format does it save
  what's in the negative right now
  what does the prompt say
  remind me what the prompt is
  tell me the current settings
  show me the sampler settings
  is the lora on or off
  is it upscaling at all
  is this using flux
  is the negative doing anything in this one
  does this use my image
  does it save both pictures
  will this give me a transparent png
  am I using a separate vae
  what does the sampler_name dropdown on that node do
  what's the batch_size box on the latent for
  what does strength_clip change on my lora
  what does end_percent control here
  what's return_with_leftover_noise
  what would I see if the strength was 2? leave it alone though
  if the seed were different would it look totally different? just wondering
  purely theoretical: what if the negative was empty
  say I muted the upscaler, what would come out? don't do it
  what'd happen with denoise at zero
  would more steps help here or not? don't change anything
  what effect would a lower shift have on this
  could I delete that node without harm? just tell me
  what did that edit do
  what have we changed so far
  每个节点都是做什么的
  这张图是怎么工作的
  这里面各个部分是干啥的
  帮我梳理一下这个工作流
  这个流程的原理是什么
  别人发我的，这是干嘛用的
  为什么这里要先编码
  现在的步数是多少
  加载的是哪张图
  用了哪些 lora
  哪个框是正向提示词
  这个参数是控制什么的
  ¿para qué sirve este nodo?
  ¿por qué hay dos samplers?
  ¿qué tamaño tendrá la imagen?
  ¿qué lora está activo?
  à quoi sert ce nœud
  combien d'étapes y a-t-il
  erkläre mir diesen Graphen
  wofür ist dieser Knoten
  qual modelo está carregado
  spiegami questo grafo
  объясни эту схему
  このノードは何のため？
  I got this workflow from a discord and it runs fine but I have no idea how, could you walk me through it?
  I have two ksamplers on my canvas and I don't understand why one isn't enough, what is each of them doing here
  I'm coming back to this graph after six months and I've forgotten everything, can you remind me what it makes?
  I want to write down my settings for a forum post, so which checkpoint, sampler and loras is this one using
  there's a node in the middle of this called ModelSamplingFlux and I didn't put it there, what is it doing in my graph?
  I'm trying to learn rather than just press run, would you take me through this from the loader to the save
  I have to present this pipeline to my team tomorrow, can you sum it up in a few sentences a non technical person would follow?
  I can see three text boxes in here and I don't want to type in the wrong one, which is the main prompt
  I don't want anything changed, I'd just like to know what size the picture is by the time this saves it
  the wires in this thing go everywhere and I can't follow them, where does my input photo actually end up?
  I noticed the author set the cfg to 1 in here and that seems really low to me, what's the thinking behind it
  I have a few loras loaded in this and I've lost track, could you list them with their strengths?
  some of the nodes in this graph are purple and see-through, which parts are actually running when I queue it
  I dragged a png in and all this appeared, can you tell me how that picture was made?
  I'm curious about the group at the bottom with the depth stuff in it, what does that contribute to the result
  before I start a long render I'd like to know how many seconds of video this is set up to make, can you tell me?
  I see the image gets decoded and then encoded again halfway through this, why would someone build it that way
  I paid for this workflow on patreon and it came with no notes, could you explain what each section is for?
  I want to understand the mask part of this graph, which area gets repainted and which is left alone
  I'm wondering what would happen to my picture if the second denoise here were higher, just tell me, don't change it
  my coworker says this uses a refiner but I can't spot one, does it and where?
  I have been running this for weeks without knowing what the reroutes and the switch are for, can you explain them
  I'd like to know whether the lora in here affects both passes or only the first one, can you tell from the wiring?
  you built this for me a minute ago and it works, but could you explain why you picked that sampler and scheduler
  I'm new to video and this graph has two model loaders in it, what's the job of each one?
  I need to know what this expects from me before I run it, does it take an image or only text
  there's a number 0.85 on the controlnet node in my workflow and another two under it, what do they mean here?
  I keep hearing about txt2img and img2img and I can't tell which of them I have open, which is this
  I want to credit the right people when I post the result, so can you tell me which model files this graph loads?
  I'm looking at the upscale section of this and it has three nodes where I expected one, how do they work together
