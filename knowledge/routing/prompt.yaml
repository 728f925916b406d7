# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  help me word this better for the model
  give me richer wording for my scene
  what negatives should I use
  rewrite the text as booru tags
  make my description more vivid
  turn this idea into a full prompt
  my prompt feels flat
  how should I word it for flux
  suggest better keywords
  add more detail to the wording
  write a prompt for a haunted mansion
  give me a good prompt for a perfume ad
  help me describe a space station for sdxl
  how should I word a prompt about a rainy street
  what's a better way to say "pretty girl in forest"
  how do I phrase a desert caravan for flux
  expand "a cat on a roof" into something detailed
  convert this to danbooru tags: a boy flying a kite
  rewrite these tags as a sentence: castle, fog, dawn
  make "red car" more descriptive, text only
  I only want the wording, a video prompt of a sprinting cheetah
  prompt ideas for fantasy landscapes
  suggest some keywords for a vintage look
  what words give a cinematic feel
  what should go in my negative prompt
  good negative prompt for anime
  give me a negative for realistic people
  brainstorm three prompts about autumn
  translate my prompt to english
  draft the text I should type to get a cozy cabin
  can you come up with a description for a steampunk owl that wan will like
  tag list for a knight in the rain
  polish this prompt: dog, park, sunny
  flesh out this idea as a prompt: underwater city
  帮我写一个古风少女的提示词
  这个提示词怎么写更好
  给我一些负面提示词
  把这句话改成标签：女孩在海边
  扩写提示词：雨夜的街道
  escribe un prompt para un dragón
  プロンプトを考えて
  write a prompt for a foggy harbour
  prompt for a luxury watch advert
  I need a prompt describing an elven city
  draft some prompt text for a horror poster, don't build anything
  just the words please: a description of a desert caravan for sdxl
  give me text I can copy into midjourney for a neon alley
  words only, no workflow: a rainy tokyo street
  describe a cosy cabin in a way flux will understand
  write a long description of a space station that I can use as input
  come up with a caption style description for a fashion shoot
  compose a paragraph for the text encoder about a mountain village
  I only want the wording for a dragon scene, I'll wire it myself
  craft me something to type in for a vintage car photo
  what should I type to get a dreamy forest
  what would I write to get a top down view
  which keywords make skin look natural
  good tags for a 90s anime look
  terms for dramatic lighting?
  useful phrases for macro photography
  keywords for a polaroid vibe
  buzzwords that help with sharp detail
  what descriptors produce a watercolor effect
  vocabulary for camera angles I can put in
  style words for art nouveau
  tags to get a full body shot
  how do I ask for shallow depth of field
  how do I word a slow dolly in for wan
  how would you phrase two people without them blending
  how to prompt for consistent lighting
  how should I describe motion for a video model
  tips for prompting z image
  best way to write prompts for pony
  negatives for anime?
  give me a standard negative
  a solid negative list for realistic people
  suggest negatives against bad hands
  what goes in the negative for product photos
  what should I exclude to avoid a cartoon look
  ideas for what to put in the negative box
  expand: a fox in the snow
  expand on "girl with umbrella"
  enhance this: old man fishing at dawn
  improve "a castle on a hill"
  make this better: cat, window, sun
  can you polish this: 'robot in a garden, nice light'
  elaborate on a lonely astronaut, as a prompt
  turn "busy market" into something detailed
  convert this to danbooru tags: a girl reading in a library
  rewrite in natural language: 1girl, solo, red dress, night
  shorten this prompt: a very tall ancient tree with many glowing lanterns
  here's my prompt, "sad clown in rain", any suggestions?
  is this a good prompt: wolf, moon, epic
  rate my prompt
  three variations of a prompt about a greenhouse
  five prompt ideas for wallpapers
  brainstorm prompts about autumn
  random prompt please
  inspire me with a prompt
  I'm bad at prompts, help me with one for a wedding invite
  promt for a samurai
  imrpove my promt
  write lyrics tags and a style prompt for a folk song
  write a video prompt of waves at sunset
  an edit instruction for kontext to change hair colour, how do I word it
  帮我写一个赛博朋克城市的提示词
  优化提示词
  扩写：雪地里的狐狸
  负面提示词该写些什么
  给我一段描述海边日落的提示语，不用搭工作流
  想要胶片感该用什么关键词
  把这句话改成英文提示词
  提示词怎么写才能更真实
  来几个风景的 prompt
  写一段适合 flux 的描述
  escribe un prompt para un bosque mágico
  mejora mi prompt
  améliore mon prompt
  écris un prompt pour un château
  verbessere meinen Prompt
  schreib mir einen Prompt für eine Burg
  melhore meu prompt
  migliora il prompt
  улучши мой промпт
  напиши промпт для портрета
  プロンプトを改善して
  프롬프트 다듬어줘
  what words should I add for a vintage film feel
  which terms get me soft studio lighting
  keywords for an isometric game look
  good words for making it look like a photograph
  any tags that give a retro anime style?
  phrases for a moody noir atmosphere
  what's the magic word for bokeh
  best keywords for realistic skin
  trigger phrases for an oil paint texture
  give me some lighting keywords
  list some style modifiers for fantasy art
  adjectives for a cosy interior
  how do I describe a low angle shot
  how do I get a 70s look through the prompt
  what do I say to get a plain white background
  how to phrase a tracking shot
  what wording makes it less plastic
  help me describe a medieval tavern
  help me put into words a storm at sea for the model
  write up a rich description of a night market that I can paste in
  give me a paragraph describing a glacier for qwen, text only
  I need copy-paste text for an image of a violinist
  no nodes, just write what I should enter for a space battle
  don't make the graph, only the prompt: a lighthouse keeper
  description for sdxl of a bamboo forest, nothing else
  prompt me a haunted doll
  prompt idea: underwater city. develop it
  here's a rough idea, "dog at the beach", make it a proper prompt
  beef this up: "woman in cafe"
  make "old car in field" more descriptive
  rewrite this so it's more vivid: mountains and a lake
  fix up this prompt: nice girl, pretty, good picture, 4k
  clean up these tags: 1girl, 1girl, best quality, smile, smile
  tagify: a boy flying a kite on a hill
  give me booru tags for a catgirl barista
  negative prompt for architecture
  what negatives stop extra limbs
  negatives to avoid text and watermarks?
  recommend negative terms for food shots
  typical negative list for sd1.5
  suggest things to exclude for a clean portrait
  写个产品图的提示词
  帮我描述一个森林场景，只要文字
  有什么词能让光影更好
  反向提示词推荐
  把“猫在窗边”写得更详细
  dame palabras clave para un estilo retro
  donne-moi un prompt négatif
  I have an idea for a picture of a witch's kitchen but I'm terrible with words, could you write the prompt for me?
  I've been using "a cool car, night, city, 4k" and it feels lazy, can you turn it into something more descriptive
  I'm moving from sd1.5 to flux and my prompts are all tag lists, can you rewrite this as sentences: 1boy, armor, rain, castle, dramatic
  I have a pony checkpoint and I know it wants special tags, how should I word a prompt for an elf archer in a forest?
  I already have my workflow sorted, I just need good wording for a video of a chef flipping a pancake
  here's what I've got so far, "old man, boat, storm, masterpiece, best quality", and I'd like you to make it more cinematic
  I do mostly realistic portraits with juggernaut and never know what to put in the negative, can you write me one?
  my prompt has grown into a monster, could you trim it: beautiful stunning gorgeous woman, very detailed, ultra detailed, garden, flowers, many flowers
  I want to get across the feeling of a quiet sunday morning in a small flat, what words would you use in the prompt?
  english isn't my first language, can you make this a natural prompt: girl is standing at sea and wind make her hair fly
  I'm doing a series of tarot cards and want them to match, could you write three prompts that share the same style wording
  I have a lora whose trigger is papercut and I'd like a prompt built around it for a mountain village, text only please
  I need to tell kontext to change the wall colour without touching the furniture, how would you phrase that instruction?
  I'm making a folk song with ace step and I'm stuck on the style tags, can you write those out for me
  someone gave me this midjourney prompt, "neon samurai, rain --ar 2:3 --stylize 400", could you reword it for sdxl?
  I know exactly the camera move I want, a slow orbit round a statue, but I need help putting it into a prompt for wan
  I sell handmade soap and want a prompt I can reuse for product photos, would you draft one I can paste in?
  could you look over this prompt and tell me how to improve it, a dragon on a mountain breathing fire at a knight, epic
  I wrote a whole paragraph about my character, a tall scarred pirate with a green coat, and I need it as booru tags for illustrious
  I've run out of ideas for my daily wallpaper posts, can you give me five prompts about abandoned places?
  I want qwen to put the words FRESH BREAD on a bakery window, what's the best way to write that in the prompt
  my description is just "cozy cabin in snow" and I'd like it fleshed out with lighting and lens details, can you do that?
open: |
  improve the prompt
  make my prompt better
  enhance the prompt
  my prompt is boring, spice it up
  the description feels flat, jazz it up
  can you rewrite my text so it gives nicer results
  punch up the positive
  make the prompt more detailed
  make the wording more dramatic
  embellish what I wrote
  refine the prompt for this model
  is my prompt any good
  I'm bad at prompting, help
  give me variations of my prompt
  optimise my prompt
  reword it in a more poetic way
  what could I add to the prompt
  suggest a negative prompt for this
  beef up my description
  my text is too short, elaborate on it
  帮我润色一下提示词
  提示词太简单了，丰富一下
  改进我的描述
  the text I wrote is dull, liven it up
  my description is too plain, can you enrich it
  punch up the wording
  jazz up what I typed
  can you make the positive more evocative
  make my prompt sound professional
  make the prompt moodier and richer
  beef up the description with lighting and lens details
  enrich the prompt with some atmosphere
  pad out the positive with more scene detail
  work some camera language into my prompt
  elaborate the scene text
  give my prompt a glow up
  prompt is too short, expand it
  prompt's a mess, tidy the wording
  trim the fluff from my prompt
  condense the positive
  rephrase the positive as full sentences
  convert my prompt into tags
  turn the positive into comma separated keywords
  adapt my prompt to suit this model
  tailor the wording for flux
  optimise the text for sdxl
  reword it so the model gets it
  say it better than I did
  could my prompt be better?
  any feedback on my prompt
  what would you add to my prompt
  critique the wording
  how can I improve the description I have
  suggest a better negative for this
  write a proper negative for this scene
  improve the negative
  strengthen both prompts
  give me a few alternative phrasings of my prompt
  offer some variations on the text
  better prompt pls
  enhance prompt
  I'm no writer, do something nicer with my words
  english isn't my first language, fix my prompt's grammar
  把提示词写得更丰富一些
  我的描述太简单了，帮我扩充
  改写成标签形式
  提示词帮我加点细节和氛围
  帮我完善一下负面词
  my text is boring, make it interesting
  the wording feels weak, strengthen it
  description's a bit thin, flesh it out
  spruce up what I wrote
  dress up the prompt
  make the positive more poetic
  make the description more specific
  make this prompt more cinematic and detailed
  add some richness to my prompt
  expand the prompt with textures and mood
  develop the prompt with motion and camera cues
  rework the prompt for a video model
  redo my prompt in tag style
  put my prompt in danbooru format
  turn my tags into prose
  simplify my wording
  reorder my prompt so the important stuff is first
  how would you write this prompt
  what's my prompt lacking
  take a pass at my prompt
  polish the text
  润色一下
  让描述更有画面感
  I'm happy with the nodes and the settings but my prompt is really bare, could you rewrite it with more atmosphere?
  I typed the positive in a hurry and it reads like a shopping list, can you polish it up for me
  I've just switched this over to flux and the text is still in the old tag style, would you reword it to suit?
  I have the subject I want in there already, I just need the wording to be richer so the results are less generic
  I copied the negative from some website and it's about eighty words long, can you tidy it into something sensible?
  I've been tweaking this prompt for an hour and I can't see it clearly any more, how would you improve it
  I like what my prompt is getting at but I'd love a few alternative phrasings of it to choose from, can you write some?
  my video prompt only describes how the scene looks, could you expand the text so it describes the motion properly too
