# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  show templates for making music
  let me look through some workflows for upscaling
  what starting points are there for video
  any examples I could learn controlnet from
  any ready graphs for face swap
  I want to browse what others have built for video
  what templates come with comfyui
  point me to a good inpainting workflow
  show me some options for removing backgrounds
  where can I see example setups
  show me templates for inpainting
  are there example workflows for controlnet
  what templates do you have for video
  any official workflow for flux kontext
  find a workflow for face swapping
  browse the audio templates
  list the starter workflows
  is there a ready made graph for upscaling
  I'd like to look at some examples of lora workflows first
  got a template for first and last frame
  recommend a workflow for product shots
  what example graphs exist for 3d
  point me to a reference workflow for wan
  which template should I start from
  sample setups for style transfer please
  I just want to see options for image editing, don't make one
  what presets are there for text to video
  anything premade for background removal
  examples of regional prompting I could learn from
  search the templates for relighting
  show me a few ways to do hires fix
  what does the library have for music
  do you have blueprints for depth maps
  is there an existing pipeline for talking heads
  suggest some workflows to try on this machine
  what are popular workflows for beginners
  let me pick from some outpainting workflows
  find my saved workflow with the cat lora
  which of my own workflows does upscaling
  where can I find a qwen example
  can I see a demo graph of ipadapter
  are there tutorials or examples for video extension
  only list them, which workflows do lip sync
  show workflow ideas for portraits
  what's in the template gallery for sdxl
  anything off the shelf for captioning
  I want to study how others wire animatediff
  give me three example graphs with two samplers
  is there a stock workflow for ltx
  what kinds of workflows can I choose from
  有哪些图生视频的模板
  给我看看局部重绘的示例工作流
  有没有放大的官方模板
  推荐几个入门工作流
  找一个换背景的工作流模板
  有什么现成的音乐生成示例
  先别生成，看看有哪些模板
  muéstrame plantillas para video
  gibt es beispiel workflows für inpainting
  動画のテンプレートを見せて
  inpainting examples
  upscale templates
  flux examples
  wan workflows
  video templates pls
  img2img samples to look at
  lora examples
  audio workflow examples
  ipadapter example graphs
  outpainting demos
  3d templates
  examples of controlnet
  sdxl starter graphs
  tempaltes for video
  exmaple workflows for qwen
  worklfows for upscaling
  is there a ready made pipeline for face swapping
  is there a prebuilt graph for relighting
  any off the shelf setup for talking heads
  does a stock workflow exist for removing objects
  is there an official graph for hunyuan 3d
  has someone already made a pipeline for colourising photos
  is there a canned setup for first and last frame video
  any pre-made flows for style transfer
  got a preset for character sheets
  is there a recipe I can start from for depth control
  do you have a blueprint for image editing
  does comfy come with a sample for text to speech
  what's in the template library for audio
  what does the gallery have on video
  what have you got in the way of upscaling workflows
  what are the available pipelines for video
  what options do I have for animating a photo, just listing
  which templates use flux kontext
  which workflow should I use for consistent characters
  which template is best for a beginner
  which example is closest to virtual try on
  what's a good workflow for old photo repair
  best workflow for 4k upscaling?
  recommend a pipeline for product mockups
  suggest a few graphs for anime
  suggest some setups for making loops
  give me a few workflows to choose between for inpainting
  give me a list of video workflows
  list templates that run on 8gb
  list the simplest example graphs
  show me what's available for music before I decide
  show me a few ways people do background swaps
  let me see some sample graphs for pose control
  I'd like to look at some existing setups for lip sync
  I want to study an example of regional prompting
  I learn best from examples, got any for masks
  don't build anything yet, just show me what exists for video to video
  not ready to build, only want to see options for upscaling
  just browsing: image editing graphs
  just window shopping for video pipelines
  can I see how others wire up two controlnets
  how do people usually build an inpainting graph, any samples
  how does everyone else do hires fix, show me their graphs
  what do typical animatediff setups look like, any references
  any reference graphs for wan vace
  any demos of z image
  any community workflows for logos
  any tutorials graphs for loras
  anything ready to go for sound effects
  something prebuilt for interior redesign?
  where can I find sample workflows
  where are the templates
  open the template list
  browse video workflows
  browse examples
  search workflows for relight
  search templates: depth
  find a workflow for sketch to render
  find me an existing graph that does frame interpolation
  look up templates for qwen
  I'm looking for a workflow someone has made for stickers
  looking for starter projects for 3d
  need a template to start from for img2vid
  need some inspiration, what workflows are popular
  easy workflows for a newbie
  a couple of good first graphs to learn from
  top workflows for portraits
  templates that work with the models I have
  which built-in workflows can I run without downloads
  are there any api templates
  what example graphs ship with ltx
  are there workflows for making songs
  are there other approaches to outpainting I could compare, as templates
  any more templates like that
  other example workflows?
  hey, got any sample pipelines for ecommerce shots
  could you point me to an example of using a reference image
  is there a workflow out there for extending a video
  what workflow do people use for face detail
  有没有放大图片的工作流模板
  给我看看图生视频的示例
  局部重绘有哪些现成的流程
  推荐几个适合新手的工作流
  想参考一下别人的换脸工作流
  官方有 flux 的例子吗
  有什么做音乐的模板
  浏览一下视频模板
  找一个扩图的工作流看看
  controlnet 示例
  列几个常用的工作流
  有没有做 3D 的范例
  muéstrame plantillas para vídeo
  ¿hay flujos de trabajo de ejemplo para inpainting?
  des exemples de workflows pour l'upscale
  y a-t-il des modèles de workflow pour la vidéo
  zeig mir Vorlagen für Inpainting
  gibt es Beispiel-Workflows für Video
  tem algum workflow pronto para upscale
  esempi di workflow per il video
  покажи шаблоны для видео
  есть готовые воркфлоу для апскейла
  업스케일 워크플로우 예제 있어?
  depth examples
  face swap templates
  text to video examples
  kontext workflows
  sample graphs for sd3.5
  starter workflows
  beginner templates
  music templates?
  templates
  examples
  show workflows
  what templates are there
  what examples do you have for editing photos
  what premade stuff is there for upscaling
  what prebuilt options exist for video with sound
  what can I start from for making 3d assets
  what are some ways to do consistent characters? show workflows
  what setups exist for relighting
  which ready-made graph suits interior design
  is there a template for inpainting with flux
  is there an example of using two loras
  is there a ready graph that makes a video from two frames
  is there an existing pipeline for cartoonising photos
  is there a standard workflow for tiled upscale
  has anyone got a flow for batch captioning
  does a premade graph exist for logo design
  any out of the box setups for pose transfer
  anything in the templates about audio
  got examples of outpainting I can read
  got a sample project for wan
  have you got starter setups for anime
  I want to look through some upscale graphs first
  I'd like a few examples to pick from for img2img
  let me browse what's there for video editing
  can I see a selection of portrait workflows
  before building, show me what others use for style transfer
  how have other people done background replacement, any graphs
  show me how it's normally done for controlnet, examples please
  suggest templates for a product shoot
  recommend workflows for low vram
  recommend a template for sound effects
  有没有现成的换背景工作流
  给几个文生图的例子参考
  模板库里有哪些视频的
  有没有现成的流程可以做老照片修复
  我想先看看有哪些放大方案
  i've been trying to get the same character across a whole comic for weeks, does anyone have a working setup i could look at
  new to video and i learn best by poking at something that already runs, is there a sample graph for wan image to video
  i understand inpainting in theory but not how the pieces connect with flux fill, is there an example somewhere
  everyone's posting those minute long clips made of chained segments, how is that whole thing wired
  i have product shots on white and want them in lifestyle scenes, has anybody shared a workflow for this
  all the upscale graphs on civitai need 30 custom packs, is there a plain example using only core stuff
  coming from a1111 and i'd like to see how people lay out txt2img plus hires plus face fix end to end
  i've got a photo of a jacket and a photo of a model, anyone have a try on workflow that actually works
  i want to restyle a dance video and keep the motion, is there a reference setup people start from
  the wan 2.2 thing with two models and two samplers confuses me, can i see an example of how it's hooked up
  i have a box of damaged family photos and figure someone has solved this already, any restoration workflow to borrow
  i installed ipadapter and controlnet but have never seen them used together, is there a sample that combines them
  my 8gb card chokes on every video graph i download, does anyone have a low vram one that works
  i need two different characters in one scene each with their own lora, how do people wire that up overall
  i'm an architect with sketchup screenshots, is there an existing pipeline for turning them into renders
  just downloaded qwen edit and the readme has no graph, is there an official example
  i want a portrait to speak my voiceover, would anyone share their full lip sync setup
  saw a post where a photo became a textured 3d model all inside comfy, is there a template for that
  i'm teaching a class next week and need a few very simple graphs to hand out, what examples are there
  trying to make a clip that loops perfectly, anybody got a workflow json for that
  i have a start picture and an end picture and want the motion between, where's a sample showing how it's done
  the youtube guy put his relighting workflow behind patreon, is there a free equivalent i can look at
  i'd like to build a training set from a single face, has anyone published a workflow for getting all the angles
  never did sdxl with the refiner properly, what does the standard base plus refiner graph look like
  i keep seeing people draft with one model and finish with another, is there an example of that two pass arrangement
  i want to extend photos sideways for wallpapers and would rather start from something proven, any outpainting templates
  we do virtual staging for empty flats, is anyone running a setup for it that they can share
  i'm lost with vace, so many inputs, are there example graphs for each of the things it does
  want to replace the actor in a clip with my own character, how is the full pipeline put together
  i make music and would like to try generating songs, is there a starter graph i can open and study
  my old animatediff graph from 2023 is dead, what does a current working one look like
  i need seamless pbr materials for blender, does somebody have a complete workflow for them
  i've got line art and want it coloured from a reference sheet, are there any shared workflows for this
  i'd like to see how the pros get to 8k with tiles before i attempt my own, any good examples
  is anyone successfully doing sprite sheets for a 2d game, i'd love to see the whole graph
  i've got the gguf files downloaded and no clue how the graph differs, is there a sample for the quantised version
  thinking of doing ai headshots for my team, what existing workflows should i look through
  i have three reference images, a person, a bag and a room, is there an example that shows multi image editing
  tried piecing together a face swap from screenshots and gave up, can someone point me to a complete one
  i want those infinite zoom videos, how do people structure the entire thing
  got a blurry 480p home video, is there a known good workflow for restoring and upscaling it
  i'm on a mac and half the shared graphs assume cuda, any examples known to work on apple silicon
  i read about differential diffusion and would like a minimal demo graph to learn from
  need to take a passerby out of a video, has anyone got video inpainting working and willing to share
  making a children's book with the same fox on each page, is there a ready made workflow for that sort of project
  i'd like to see a real example of the custom sampler stuff with guider and sigmas all connected
  i have blender depth passes for an animation and want to render them with ai, any reference pipelines
  our shop needs the same mockup for hundreds of designs, has somebody already built a workflow like that
  just got comfy running and the blank canvas is intimidating, which sample workflows are worth opening first
  want to do the sketch on the left and live render on the right thing, anyone have that setup
  i've seen pose plus depth stacked for better control, is there an example graph showing the usual wiring
  i'd like to dub a video into another language with matching lips, does an end to end workflow exist
  looking at ltx for the first time, what example workflows came out with it
  i want hidden text illusions like those spiral village pictures, is there a shared graph for the technique
  my own attempt at background replacement is a mess, i'd rather look at how someone competent set it up
  i'm after a working example of kontext with two input pictures, the ones i find only use one
  anyone have a tidy all in one illustrious workflow with detailers and upscale, i just want to see what's typical
  i'd like to go script to storyboard to clips, has anyone put a whole pipeline like that together
  need to hand our developer a small example graph that's meant for api use, is there one in the templates
  i want to turn pet photos into oil portraits as gifts, are there existing workflows i can browse for ideas
  people say you can train a lora right in comfy now, is there a sample workflow showing the full thing
  i have drone stills and want fly through shots with camera control, any demo setups for that
  can't picture how an llm fits in front of the image part, has someone posted an example workflow with one
  i'd like to make 360 panoramas with no visible seam, what does a working graph for that look like
  saw morphing animations between four pictures on instagram, does anyone know where to get that workflow
  i do wedding photography and am curious what retouching workflows other people have made
  been reading about flux redux and still don't get the layout, could i see the reference workflow
  i want stickers with real transparency from the start, is there an example setup for layer diffusion
  i have a voice sample and want cloned narration, any ready graphs for that i could check out
  is there a go-to community workflow for anime to realistic, i've seen the results everywhere but never the graph
  got chroma downloaded last night, anyone have a basic known good graph for it
  i'd like to compare a few different approaches to style transfer before committing, what example workflows are out there
  we want a selfie to cartoon booth at our conference, has anyone shared a setup that held up in practice
  my plan is a music video that reacts to the beat, are there sample projects showing how it all connects
  i know the parts for auto masking and inpainting but not the order, how is that technique normally wired
  i need the same room from several camera angles, does anybody have a workflow that pulls this off
  i remember a template that turned a rough doodle into a finished painting, can you help me find it
  want to try video outpainting from vertical to widescreen, is there a published example
  i only have core comfy on a locked down work machine, which bundled templates cover photo editing
  trying to get sound and picture generated together, what sample workflows show that
