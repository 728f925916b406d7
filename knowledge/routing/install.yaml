# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  set up the impact pack for me
  I need the nodes that this workflow lacks
  where can I get ultimate sd upscale
  how do I get reactor
  I need controlnet aux
  can you set up the manager
  it tells me some nodes are missing
  where does a checkpoint file belong
  fetch the files this needs
  which extension provides this node
  add the ipadapter pack
  install the impact pack
  install rgthree
  get me the video helper suite
  download ae.safetensors
  I need the kjnodes pack
  add the controlnet preprocessors pack to my comfy
  set up reactor for me
  can you install ComfyUI-GGUF
  grab the flux vae for me
  download the 4x ultrasharp upscaler
  fetch the missing models
  install missing nodes
  install whatever this needs
  what am I missing for this workflow
  lots of red nodes
  half the nodes are red
  the graph says some node types were not found
  it opened with missing nodes
  which pack is ImageResizeKJ from
  what extension provides SAMLoader
  where do I get the UltralyticsDetectorProvider node
  I don't have IPAdapterAdvanced, how do I get it
  a video uses RIFE VFI but I can't find it in my list
  the guide mentions WanVideoSampler and it isn't in my comfy
  who makes the ReActorFaceSwap node, I need it
  which repo has DepthAnythingPreprocessor
  hook me up with whatever contains ColorMatch
  my comfy lacks LayerUtility nodes
  unknown node type CR Text, what do I install
  where can I download wan_2.1_vae.safetensors
  link for the t5xxl file please
  where do I put a checkpoint
  which folder do controlnets go in
  I have a vae file, where does it belong
  what directory is for upscale models
  how do I install custom nodes
  how do I add a node pack from github
  get the dependencies for this workflow
  download everything it needs
  yes install it
  enable the disabled pack
  what packs does this workflow require
  安装缺失的节点
  帮我装 Impact Pack
  节点是红色的
  这个节点属于哪个插件
  下载缺少的模型
  模型应该放在哪个文件夹
  怎么安装 ControlNet 预处理器
  缺少节点怎么办
  instala los nodos que faltan
  fehlende nodes installieren
  足りないノードをインストールして
  install kjnodes
  instal impact pack
  intall the gguf loader
  please install was node suite
  add the video helper suite to my setup
  add comfyui essentials
  put the easy use pack on my install
  can you add reactor to comfyui
  get me florence2 nodes
  grab the segment anything extension
  I want the inspire pack
  I'd like to have crystools
  pull in the animatediff evolved repo
  set me up with the wan video wrapper
  hook me up with efficiency nodes
  need the layerstyle plugin
  how do I add custom nodes
  how to install a custom node from github
  how do I get the manager
  how do I put comfyui manager on portable
  steps for installing ipadapter plus
  what's the way to install teacache
  how can I obtain DWPreprocessor
  how do i get ImageResize+
  where do I get SAMLoader
  where can I download the UltralyticsDetectorProvider node
  where is ReActorFaceSwap from
  who makes the Power Lora Loader node
  what provides RIFE VFI
  which pack has GetNode and SetNode
  what package contains ColorMatch
  which github repo is WanVideoSampler in
  what do I clone to get Florence2Run
  what extension is DepthAnythingV2Preprocessor part of
  CR Text belongs to which pack
  IPAdapterUnifiedLoader, what do I install for it
  what do I have to install for easy fullLoader
  a youtube video uses InpaintCropImproved and I can't find it
  the guide mentions a node called LayerMask but my comfy doesn't list it
  ImpactWildcardProcessor doesn't show up when I search
  I don't have the VHS_LoadVideo node
  there's no DualCLIPLoaderGGUF in my menu
  my friend has a Fast Groups Bypasser and I don't
  can't find ApplyPulidFlux anywhere in my nodes
  I'm lacking the Anything Everywhere node
  opened a json and it complains about missing node types
  loaded someone's workflow and half the nodes are unknown
  this graph needs packs I don't have
  some node types were not found: ImageBlend, Text Multiline
  missing nodes: SUPIR_sample, SUPIR_decode
  it lists missing models when I open it
  get everything this workflow needs
  install what's missing
  download the missing files
  resolve the dependencies for this graph
  what do I need to install to run this
  which packs does this need
  download flux schnell
  download the sdxl vae for me
  fetch 4x ultrasharp
  get the wan 2.2 files
  can you download the t5 encoder
  where do I download ae.safetensors
  download link for clip_l?
  where to get the umt5 encoder
  where do loras go
  where should I put a vae
  what directory for controlnet models
  which folder for gguf files
  I just got a safetensors file from civitai, now what
  I downloaded a checkpoint, how do I make comfy see it
  there's an embedding on my desktop, where does it belong
  got a text encoder file, where do I drop it
  where do I copy the clip vision model
  what's the path for upscale models
  I saved the file but which subfolder does it need to be in
  right location for ipadapter weights?
  where does the yolo bbox model get stored
  how do I add a lora file to comfyui
  how do I point comfy at my a1111 models folder
  update the impact pack
  how do I update my custom nodes
  uninstall was suite
  remove the mtb pack from my install
  reinstall controlnet aux
  how do I install insightface
  how to pip install requirements for a node pack in portable
  is the impact pack installed
  do I need to install anything for FaceDetailer
  is there a pack I need for gguf
  I want to use instantid, what has to be installed
  how do I get face swap nodes onto my machine
  git clone which url for ultimate upscale
  安装 impact pack
  帮我装一下 kjnodes
  怎么装管理器
  这个节点是哪个插件里的
  FaceDetailer 要装什么插件
  lora 文件放在哪个文件夹
  下载的模型应该放哪里
  把缺的模型下载一下
  哪里可以下载 flux 的 vae
  我没有 ReActor 节点，怎么弄到
  教程里的节点我搜不到
  自定义节点如何安装
  更新一下插件
  cómo instalo el manager
  instala el impact pack
  ¿en qué carpeta van los loras?
  comment installer ipadapter
  où mettre les checkpoints
  wie installiere ich custom nodes
  in welchen Ordner kommt die VAE
  como instalar o reactor
  come si installa controlnet aux
  как установить менеджер
  куда положить лору
  カスタムノードのインストール方法
  매니저 설치 방법
  add the impact subpack to comfy
  add kjnodes to my installation
  get comfyui-gguf for me
  get me the frame interpolation pack
  I need the ipadapter extension
  load up the essentials pack, I don't have it
  can you install whatever gives me SAMDetectorCombined
  what's the source of the ShowText node
  which add-on has LoadImagesFromDirectory
  which repository provides AIO_Preprocessor
  where does ImageConcanate come from
  what pack is Seed Everywhere in
  MiDaS-DepthMapPreprocessor isn't in my list, where's it from
  the workflow wants TeaCache but I haven't got it
  a tutorial shows NunchakuFluxDiTLoader, search finds nothing
  my comfy has no BRIA_RMBG node
  it says the node type doesn't exist
  these nodes are red and say missing
  how do I get the missing ones
  how do I install a pack without the manager
  how do I get ultimate sd upscale working, I don't have it yet
  how to set up the gguf nodes
  manager setup instructions
  setting up reactor, how
  I've a .ckpt in my downloads folder, where to move it
  I grabbed an upscaler file, where does it go
  where do .gguf files live
  where are controlnets supposed to be kept
  which folder do embeddings belong in
  do diffusion models go in checkpoints or unet
  where should t5xxl be placed
  帮我安装缺失的节点
  这个插件怎么安装
  IPAdapter 从哪里下载
  放大模型放哪个目录
  提示缺少节点类型
  I opened a workflow from a friend and about half of the nodes are red, could you install whatever it's missing?
  I'm following a tutorial that uses the impact pack and I don't have it yet, can you get it for me
  I have a small card and want to run quantised models, so would you install ComfyUI-GGUF please?
  I just reinstalled comfy on a new drive and lost all my extensions, can you put rgthree and kjnodes back on
  I've got the flux model but apparently I also need ae.safetensors and clip_l, could you download those two?
  I want to start doing video and everyone says I need video helper suite, please set it up for me
  this graph I downloaded wants a node called FaceDetailer and my comfy has never heard of it, can you install the pack it's from?
  I have the portable windows version and no manager button anywhere, how do I get the manager installed
  I loaded the wan template and a box popped up listing three missing models, can you fetch them into the right folders?
  I've decided to go with ipadapter plus like you said, so go ahead and install it along with the files it needs
  my colleague's workflow uses DWPreprocessor and it shows as an unknown node on my machine, what do I need to install?
  I keep seeing 4x-UltraSharp in other people's graphs and I'd like it too, would you download it for me
  I have a github link for ComfyUI-Florence2 but I've never used git, could you install it for me?
  I downloaded a lora and it's sitting on my desktop, where do I need to put it so comfy picks it up
  I need ultimate sd upscale for a print job this week and it isn't in my node list, can you add that pack to my install?
  I dragged in a png from civitai and it says some node types weren't found, I'd like you to get all of them
  I'm setting up a second machine for my studio and need controlnet aux on it, can you handle the install?
  I have the wan diffusion model already but not the umt5 text encoder, could you grab that file for me
  I removed was node suite a while back and now an old workflow needs it, would you reinstall it?
  I want to try reactor and the instructions on its page went over my head, can you install it and its dependencies
