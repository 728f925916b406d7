# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
any: |
  which node crops a picture
  I am after a node that joins two strings
  what would I use to load a folder of images
  what connects a latent to an image
  any custom nodes for face swapping
  something to preview a mask
  how do I get the width of an image as a number
  something that picks one image out of a batch
  what is there for drawing a mask by hand
  is there a tool in comfy that reads exif data
  how can I show text output on the canvas
  what turns an image into a latent
  I need a way to switch between two inputs
  where is the thing that loads a lora
  what handles frame interpolation
  how would I do maths on a width
  what do people use for segmentation
  which block converts a mask to an image
  which node adds a border around a picture
  is there a node for converting a mask to an image
  what's the node that loads a whole folder
  node for blending two latents
  I need something that counts the frames in a batch
  looking for a node to join strings
  what do people use to detect hands
  any custom node that does face swaps
  what node gives me the width of an image
  is there a way to preview a mask
  how do I load a video into the graph
  what is that block called that picks one image from a batch
  name of the thing that combines two conditionings
  I can never remember the node for padding an image
  does comfy have a built in colour correction
  is there anything native for trimming audio
  whats a good node for text overlays
  recommend a tagger node
  something to switch between two inputs
  something that can split an image into tiles
  got anything for reading exif data
  what would I use to loop over prompts
  how do you get a random number in the graph
  how can I do maths on an integer
  which loader takes gguf files
  a1111 has adetailer, what is the comfy equivalent
  what replaces the xy plot script here
  where is the clip skip setting in comfyui
  is there an equivalent of photoshop's levels
  what goes after a ksampler
  what should I connect to this output
  what do I plug into the vae input
  what comes next
  node to save as jpg
  node that compares before and after with a slider
  best node for background removal
  alternatives to the reactor node
  what can feather the edge of a mask
  what thing makes a depth map
  tool for getting the last frame of a clip
  I want a box where I can see text output
  any way to free vram between stages
  is there a preprocessor for line art
  what lets me stack several loras in one place
  anything that can crop to the face automatically
  which one of the resize nodes keeps the aspect ratio
  search nodes for sharpen
  find me a wildcard node
  what's available for frame interpolation
  do I have a node for segmenting by text
  how would I merge two checkpoints, which nodes
  what is used for turning audio into a spectrogram
  isnt there some node that rounds the size to a multiple of 64
  can a node read prompts from a text file
  what takes a latent and makes it bigger
  the one that zeroes out the negative, what's its name
  anything out of the box for drawing shapes
  is there a core way to flip a latent
  which component handles regional prompts
  I'm after a node that shows the elapsed time
  what converts an image to a mask
  know of something that removes flicker between frames
  what node do I want for a sound file
  need a switch node
  help me find the node for seamless textures
  what do you call the node which grows a mask
  is there a thing for concatenating videos
  how do I get the alpha channel as its own output
  which nodes can caption a picture
  any nodes for 3d previews
  有没有可以裁剪图片的节点
  用什么节点合并两张图
  加载视频用哪个节点
  推荐一个抠图节点
  有什么节点可以显示文本
  哪个节点可以获取图片尺寸
  遮罩羽化要用什么
  找一个换脸的节点
  这个节点后面接什么
  有没有切换输入的节点
  什么节点能读取文件夹里的图片
  qué nodo uso para recortar una imagen
  welcher node lädt ein video
  quel nœud pour agrandir un masque
  画像を切り抜くノードはどれですか
  need a thing that rotates an image by 90 degrees, what do I search for
  what's the name of the box that turns a mask into an image
  does comfyui ship with anything for sharpening
  is there a native way to reverse a batch of frames
  can comfy overlay text without custom packs
  which depth preprocessor do people go for
  lineart preprocessor, what's my best option
  best face detector node?
  whats the node called that pads an image
  I can't remember the name of the one that scales to megapixels
  forgot what the box for loading audio is called
  the thing that merges two conditionings, what is it named
  trying to locate whatever splits an image into channels
  I'm hunting for a block that repeats a latent
  where's the node for growing a mask
  where is the clip vision encoder in the menu
  what do I type in the search to get a video saver
  have my extensions got anything that segments clothes
  do any of my installed packs do colour matching
  among my custom nodes, is there one for wildcards
  something that describes a photo in words, which one
  any of my add-ons able to read text from a picture
  got a node for film grain?
  node 4 blurring
  whch node resizes
  nod for masks
  noed that loads video
  node to count frames
  mask from colour node
  image compare slider node
  string concat node?
  random number node
  seed generator node
  math expression node
  a node that does if/else
  boolean switch for images, does that exist
  loader for gguf files, which one
  I want a checkpoint loader that also outputs the name
  need a sampler that lets me set start and end step
  a save node that writes jpg
  is there a saver that does webp animation
  looking for an image loader that takes a url
  is there a text box node with multiple lines
  a lora stacker of some kind?
  what loads a controlnet
  what applies a style model
  which loader do I use for a diffusion model file
  which encoder node goes with flux
  what is the right latent node for video
  which box do I need for tiled decoding
  what do I use to feed a mask into the sampler
  what goes between the checkpoint and the sampler to add freeu
  what should follow load image if I want a latent
  what connects to the sigmas input
  what can I plug into the guider socket
  which node outputs a CLIP_VISION
  what takes a MASK and gives an IMAGE
  how do I get from audio to latent, which node
  where do I set the shift, is there a node for it
  is flux guidance its own node
  is there a separate box for picking the vae
  does that need an extra node, and which
  in automatic1111 I used the extras tab, what's that here
  forge has soft inpainting, which node matches it
  what's the comfy counterpart of regional prompter
  photoshop has levels, anything comparable in comfy
  coming from a1111, where is restore faces
  I miss tiled diffusion from webui, is there something like it
  invoke has a canvas mask blur, nearest thing here?
  anything like photoshop's clone stamp in node form
  alternatives to ImageScale
  other nodes like KSampler
  is there a simpler replacement for the advanced sampler
  my images are different sizes and I have to batch them, is there a node that handles it
  the mask is too tight, is there a dilate node or something
  I have a video and need just the sound, what node does that
  I've got two latents and want to mix them. what's the tool for that
  the batch is too big, any node to take a slice
  I need to see the value of a number in the graph, what shows it
  too many wires, is there a node that bundles them
  want to pause and choose among the images, is there something for that
  what would let me loop over a list of prompts
  what handles frame interpolation in comfy
  what can do background removal
  what does pose detection in here
  what's out there for lip sync nodes
  which component does edge detection
  what block converts rgb to greyscale
  which tool stitches pictures into a grid
  what operator adds noise to a latent
  name a node that trims audio
  tell me which node saves a 3d mesh
  point me at the node for compositing
  find me a node for thresholding
  search nodes: histogram
  search for a colour picker node
  list the nodes that work with masks
  show me audio nodes
  what mask nodes have I got
  which samplers nodes are available
  what video nodes are installed
  nodes for working with text
  upscale nodes
  3d nodes?
  recommend a node for tiling
  suggest something to make a gradient image
  what's good for detecting hands
  is cropping to a face possible with core nodes
  can the stock nodes blend two pictures
  is there a builtin for making a solid colour
  any built-in that fades audio
  without installing anything, how can I feather a mask
  vanilla comfy, how do I pick frame 10 from a batch
  is there a way to get an image's size inside the graph
  is there some way of merging two checkpoints in comfy
  how would I join two clips, is there a node
  how do people load a whole directory of pictures
  what do you use for saving with custom filenames
  what do folks use to caption datasets in comfy
  I need a way to convert an int to a float
  I need something to draw a box on an image
  need something which finds the subject and gives me a mask
  after something that swaps faces, what's it called
  which one does canny
  which node for ipadapter
  which of the resize nodes keeps aspect ratio
  which upscale node should I pick, there are so many
  there are five load video nodes, which is the right one
  what node gives me a preview without saving
  what's the note node called
  is there a timer node
  hey, quick one: node for flipping latents?
  sorry if this is basic but what node lets me paint a mask
  hi! I'm after the node that applies a lora to only the model
  could you tell me which node zeroes a conditioning
  do you know of a node that schedules prompts over time
  know any node that can free vram mid run
  any idea what node makes a depth map
  I wonder if there's a node for adding borders
  there must be a node for this: swap width and height
  does a node exist that reads png metadata
  what's the tagger called
  segmentation preprocessor recommendations
  a good detailer for eyes, which node
  normal map estimator?
  what turns frames back into an mp4
  what combines images into a video
  what extracts the last frame of a clip
  what converts a picture to black and white in comfy
  which node for the model merge
  which node loads an upscale model
  which node loads two text encoders
  node that applies several controlnets together
  node to edit the prompt with search and replace
  node for a workflow's notes
  有没有能翻转图片的节点
  用什么节点把两张图拼在一起
  裁剪图片用哪个节点
  遮罩扩张的节点叫什么
  哪个节点可以读取视频
  我想找一个反推提示词的节点
  加载多个 lora 用什么节点
  自带的节点里有能调色的吗
  有什么东西可以把音频截短
  保存视频的节点是哪个
  深度图预处理器用哪个好
  推荐个换脸节点
  采样器后面应该连什么
  webui 的高清修复在这里对应哪个节点
  图片转遮罩怎么找
  求一个能显示文字的节点
  找个放大用的节点
  有无抠图节点
  ¿qué nodo sirve para recortar una imagen?
  busco un nodo para unir dos videos
  hay algún nodo que quite el fondo
  quel nœud permet de flouter un masque
  je cherche un noeud pour charger une vidéo
  welcher Node skaliert ein Bild
  gibt es einen Knoten zum Spiegeln
  qual nó faz upscale de imagem
  quale nodo ritaglia un'immagine
  какая нода обрезает картинку
  есть ли узел для размытия маски
  画像を反転するノードはどれ
  背景を消すノードはありますか
  이미지를 자르는 노드가 뭐야
  is there something to turn a picture upside down
  is there anything that picks the sharpest frame
  does anything exist for splitting a video into scenes
  does comfy have a colour correction thing
  does comfy have anything built in for adding a border
  can core comfy do a gaussian blur, with what
  what in comfy does the job of a crop tool
  what's comfy's version of img alternative test
  a1111's adetailer, what's the closest here
  I used controlnet reference-only before, equivalent?
  in webui there was a "tiling" checkbox, which node is that
  what's the name of the thing that encodes an image for inpainting
  what's that node that shows two images with a slider
  the box that stacks images into a batch, name?
  name of the node for empty audio
  I'm looking for the thing that scales by a factor
  searching for a node to remove alpha
  trying to find how to combine two masks, which node
  can't find the one that saves latents, what's it under
  what do I need to make a mask from a text description
  what do I need to read a video file
  what would I use for putting text on a picture
  what should I use to crop around a mask
  what do I reach for to average two prompts
  what's best for resizing while keeping proportions
  what's the usual way to get a pose skeleton from a photo
  what makes a canny map
  what gives me the number of images in a batch
  what lets me choose between two inputs
  what splits rgba
  what writes a gif
  what can caption a picture automatically
  what can detect faces
  anything that auto-tags images?
  anything for removing backgrounds in my nodes
  anything installed that does ocr
  got anything to pixelate with
  have I got a node for lut files
  do I have a face swap node
  something to shuffle a batch
  something for drawing shapes
  a way to delay execution?
  need a switch
  need an image loader with a folder option
  need a mask editor node
  need a preprocessor for scribbles
  which preprocessor for depth
  softedge preprocessor, which is best
  pose estimator, which should I pick
  which detector for hands
  which scheduler node gives sigmas
  which guider do I use with the custom sampler
  which loader takes a unet
  what loads a lora without clip
  what loads clip vision
  loader that handles several loras in a single box
  multi controlnet stacker?
  a checkpoint merger node
  model sampling node for flux, what's it called
  lora block weight node?
  vae encode for inpaint alternative
  is there a tiled version of the vae decode
  is there a batch version of load image
  where do I find the upscale with model node
  where's clip set last layer
  where do I plug in a negative embedding, is there a node
  how do I add a reroute, what's it called
  my picture is sideways, any rotate node
  the edges of my mask are harsh, anything to smooth them
  my two clips need joining, what does that
  I've got an image and a mask and want a cutout, which node
  audio is too quiet, is there a gain node
  I want text from one node to go into two prompts, what do I use
  什么节点可以旋转图片
  有没有节点能合并遮罩
  视频拆帧用什么
  给图片加文字要用哪个节点
  姿势检测用什么预处理器
  插帧的节点有哪些
  有没有自动打标的节点
  i have about 600 photos sitting in a directory and i'm dragging them in one at a time, is there something that feeds them through automatically
  my dataset is split over a bunch of subfolders and the loader only sees the top level, looking for one that goes recursive
  when i process a folder the results all come out as ComfyUI_00001 and i lose track, any way to keep the original filename
  pngs are eating my ssd, i'd like a way to write jpegs at quality 90 straight from the graph
  the print shop wants 300 dpi tiffs and right now i convert everything in gimp afterwards, what can export those
  i work in vfx and all our plates are 32 bit exr, is it possible to read and write them without clamping
  my camera drops new shots into a folder during the event and i need something that watches it and grabs the newest
  all my iphone pics are heic and they don't even show up in the picker, is there a loader that understands them
  our product photos live on a cdn so i just have a list of links, how can i pull an image in by url
  i keep saving screenshots to disk only to upload them again, wish i could read directly from the clipboard
  client sent a layered psd and i need layers 2 and 5 as separate images, anything that opens those
  i end up with a background, a subject and a shadow and would love to hand them to my retoucher as one layered file, does an exporter exist
  running on a rented gpu and the disk gets wiped every session, what do people use to push outputs to s3 or drive
  i want each result sorted into a folder by date and checkpoint name, is there a saver with tokens for that kind of thing
  my overnight job died at file 340 of 900 and i don't want to redo them, need something that checks if the output already exists and skips it
  got a 40 page pdf of scanned drawings, is there something that turns each page into an image inside comfy
  the laser cutter only takes vectors so i'm looking for a tool that traces my black and white result to svg
  i have pairs like 001.png and 001.txt and need them loaded together so each image gets its own prompt, what does that
  i'd like to send the result to my own app as base64 instead of writing a file, is there an output for that
  doing a live installation and i need the webcam as an input, what do people use to grab frames from it
  i paint in krita on my second monitor and want comfy to see that region of the screen, any capture tool out there
  sampling happens on my desktop but i want to decode later on the laptop, can i dump latents to disk and read them back
  i have a pile of reference faces and want a different one picked at random every run, is there anything for that
  downloading 200 outputs one by one from the remote box is painful, anything that zips them up at the end
  the upload widget copies everything into the input dir and now i have duplicates everywhere, looking for a loader that takes an absolute path
  my game engine expects the same texture name every time, need a saver that overwrites instead of adding a counter
  i get the full path as a string but only want the bit before the extension, what pulls that out
  i tried loading an animated gif and only got a still, is there something that gives me all of its frames
  touchdesigner is running on the same pc and i'd like to pass frames over spout or ndi, has anyone written a bridge
  i shoot raw and would rather skip the lightroom export, is there anything that reads cr2 or dng directly
  i generate 8 at a time and usually only like one or two, is there something that pauses so i can select which go on to the upscaler
  i have a batch of 64 and only need numbers 3, 17 and 40, what lets me pull those out by index
  the thing upstream gives me a list but the next step wants a batch, is there a converter between the two
  got five separate image outputs and chaining the two input batcher is getting silly, looking for one with as many inputs as i want
  my clip is 900 frames and it won't fit in one go, need something to cut the batch into chunks of 81 and join them afterwards
  i only need every 4th frame for the keyframes, any way to thin out a batch like that
  i have two sequences and want them interleaved a b a b, what does that
  after detection i get a bunch of crops in random order, is it possible to sort them by size or left to right
  half my scraped pictures are near identical, is there a tool that compares them and drops the duplicates
  i make hundreds of candidates a night and can't look at them all, what do people use to score them and keep the top 10
  some of the frames in my set are motion blurred, looking for a filter that measures sharpness and throws out the soft ones
  i have 10 prompts and 10 images and want them paired up one to one rather than all against all, is there a zip sort of thing
  i retouched frame 27 by hand and need to put it back in the same position in the batch, what can do that
  there's one mask and 48 frames, how can i repeat the mask so the counts line up
  the number of pictures changes every run and i need it as an int further down, what gives me the length of a list
  i'd like a way to collect results across several queue runs and release them as one batch at the end
  i want a contact sheet of everything in the batch with the filename written under each tile, is there something like that
  someone gave me a 4x4 sprite sheet and i need the 16 cells as individual images, what cuts it up
  my folder has portrait and landscape mixed together, need something that routes each image by orientation
  the upscaler tries to take all 100 images at once, is there a utility that hands them over one by one
  for a slideshow i want the pictures in a random but repeatable order, anything that shuffles with a seed
  i have a list of strings and a list of numbers and just want item n from each, what do people use for indexing
  batching crops my pictures to match the first one, is there an alternative that pads them all to the biggest
  i've got several latents from different samplers and want them stacked into one batch, what's the tool for it
  training set has a lot of tiny thumbnails in it, can i filter out anything under 512 px automatically somehow
  the segmenter leaves little pinholes all over the shirt, is there something that fills holes in a mask
  my mask has the main blob plus dozens of specks, need something to keep only the largest region
  i have a person mask and a face mask and want the person minus the face, what does boolean stuff on masks
  there are three people in a single mask and i'd like each island as its own mask, is that possible with some tool
  i need the x y width and height of the masked area as numbers, anything that gives a bounding box
  hard to tell if my selection lines up from a black and white preview, wish i could see it tinted red on top of the photo
  i shot on a green screen and just want to key it out the old fashioned way, is there a chroma keyer
  i'd like to select only the highlights like a luminosity mask, what can build one from brightness
  need a soft left to right ramp to use as a mask and i'm tired of making them in paint, any generator for it
  i know the exact coordinates of the area, how can i get a rectangle or circle mask from numbers instead of drawing
  brush painting around buildings is so imprecise, looking for a polygon or bezier tool for masks
  i only want to touch a thin band around the cutout's edge, is there something that turns a mask into its outline
  sometimes nothing gets detected and the mask is all black, need a check that tells me true or false if it's empty
  my per frame masks jitter a lot, what do people use to smooth them over time
  i have a depth map and want to select just the stuff between two distances, any way to threshold a range
  i painted a layout with flat red green and blue areas, what splits that into one mask per colour
  i want a circle that travels across the frame over 60 frames as a mask, is there an animated shape thing
  the masked area is tiny in a 6000px photo, is there something that crops around it and stitches the patch back later
  i've got 12 masks coming out as a batch and need them flattened into one, what merges them
  need the mask shifted about 20 pixels down and scaled a bit without moving the picture, is there a transform for masks
  i'd like to know what percent of the image the mask covers so i can ignore small detections, anything measure that
  i don't want to paint masks for 300 photos, is there something where i type "handbag" and it selects it
  i'd like to just click a couple of points on the object and have it outlined, what gives me that kind of picker
  working on fashion shots and need top, trousers and shoes as separate regions, what do people use for clothes parsing
  for makeup edits i need lips, brows and skin each isolated, is there a face parser for comfy
  group photo with six people and i only care about the second from the left, how can i select one detected face by position
  i masked the dog in the first frame and need that to follow him through the clip, anything that tracks it
  cutouts of curly hair always look like a helmet with a hard mask, looking for a proper alpha matting tool
  i do real estate photos and need the sky picked out automatically in each one, what can do that
  street footage has to be anonymised before we publish, is there something that finds faces and plates and blurs them
  i need to count how many people are in each picture and get it as a number, is there a detector that outputs that
  translating manga and i spend ages selecting speech bubbles, anything that detects text areas and masks them
  i have full comic pages and want each panel cropped out on its own, does a tool exist for this
  my detector outputs segs but everything else i use wants plain masks, what converts them
  kids use our photobooth so i need something that flags nsfw results before they get shown
  preparing portraits for training and they all need the eyes level and the face centred, what aligns them
  i have a cutout of a bottle and a backdrop and i want to drag it into position by eye, is there a canvas with layers
  every picture i deliver needs my logo in the bottom right at 30% opacity, what do people use for watermarks
  i miss multiply, screen and soft light from photoshop, is there something with all the blend modes
  my pasted products look like they're floating, any tool that adds a simple drop shadow from the alpha
  making stickers and they need a thick white stroke round the silhouette, what does that
  i need to put artwork onto a billboard seen at an angle, is there a four corner perspective warp
  transparent pngs have loads of empty space around the subject, need something that trims to content
  the next step can't handle rgba, how can i flatten transparency onto plain white
  i post before and after shots and want them side by side with a caption on each, what's good for that
  i keep flipping between two browser tabs to compare the original and the upscale, is there a viewer with a wipe slider
  two outputs look identical to me and i want to see exactly which pixels differ, anything that shows a difference image
  for a little experiment i need psnr or ssim between pairs of images, does comfy have something that computes it
  i need to put a title on 50 thumbnails in my own ttf font with word wrap, what can render text like that
  app icons need rounded corners and i'm doing it by hand afterwards, is there a utility for it
  i want to check my texture repeats properly, looking for something that offsets it by half or shows it 3x3
  a 12k scan is too big to process whole, what cuts it into overlapping tiles and reassembles them with blending
  i have vertical photos that must be 16:9 and i like the blurred copy behind look, is there a padder that does it
  inpainting eats the label text on my products, is there a frequency separation tool to bring the fine detail back from the original
  i've got a logo and a wrinkled tshirt and want the logo to follow the folds, anything like a displacement filter
  made an equirectangular panorama and can't judge it flat, is there a 360 viewer that works in the graph
  typing x and y offsets until the crop is right is driving me nuts, wish i could drag a box on the image
  i have two photos of the same scene shot handheld and they're a few pixels off, what can auto align them
  scans of old film come with black bars of different sizes, need something that detects and cuts them off
  i have a reference still with the grade i want and 30 images that should match it, what transfers the colours
  our colourist gave me a .cube file, can i apply that in comfy with something
  i always finish in lightroom just for a small s curve, is there a curves widget i could use here
  i'd like the five dominant colours of an image as hex codes, anything that extracts a palette
  doing gameboy style sprites and need to lock the output to 4 specific colours with dithering, what does that
  my source photos were taken under yellow bulbs, looking for an auto white balance tool
  i want to see a histogram or waveform while i grade, is there a scope of some kind
  need to work on lightness only and leave the colour alone, how can i split into lab or hsv channels
  i like the analog look with grain, halation and a bit of vignette, what post processing pack do people use
  i have the depth pass already and want fake lens blur driven by it, is there a bokeh filter
  brand guidelines give me a hex value and the inputs want a decimal colour, is there a picker or converter
  our pipeline is aces and everything here is srgb, anything for ocio or linear conversions
  i'm making risograph style posters and need halftone dots per channel, does that exist as a filter
  i'd like to shift only the reds toward orange like selective colour does, what's the tool for that here
  some of my inputs are nearly black and i want to catch them, what gives average brightness as a float
  looking for a gradient map sort of effect where shadows go navy and highlights go peach, is there one
  i need to make clean pictures look bad on purpose for training pairs, any tool that adds jpeg artifacts and noise
  i want neon signs to bleed light a little without another sampling pass, is there a bloom or glow filter
  i wrote a glsl shader for a crt effect, is it possible to run it on images inside comfy
  i have 200 prompts in a txt, one per line, and want the next one used on each run, what reads it like that
  my prompts are in a spreadsheet with columns for subject, style and negative, is there something that loads csv rows
  i have a folder of wildcard files from my webui days and the __haircolor__ syntax does nothing here, what handles it
  i keep the character, outfit and location in three separate boxes and need them glued together with commas, what does that
  the tagger keeps putting "1girl" and "simple background" in and i need something that strips a blacklist of words from a string
  i'd like a template with placeholders like {animal} in {place} that get filled from other inputs, does that exist
  the llm wraps its answer in a lot of chatter and i only want what's between the quotes, is there a regex extractor
  i get json back from an api and need one field out of it, what do people use to parse it
  i think in portuguese and keep pasting into google translate, is there something that translates the prompt inside the graph
  i retype the same ten style snippets all day, wish i could save them and select one from a dropdown
  no idea how close my prompt is to the 77 limit, is there a token counter
  after wildcards are resolved i can't tell what prompt was actually used, need something that displays the final string
  i can never remember the exact danbooru spelling, is there an autocomplete extension for the text boxes
  when i merge captions from two sources i get the same tags twice, anything that dedupes a comma separated list
  i want to disable bits of a long prompt without deleting them, is there a text box that supports comments
  i have one long story and need it split on blank lines so each paragraph becomes its own prompt, what can do that
  need the frame number as a string padded like 0007 for the filename, what formats numbers
  i'd like today's date and time as text so i can stamp it on things, is there a source for that
  i've got ollama running on this machine already, what lets me call it from a graph and get the reply as a string
  every prompt i run should get appended to a log file, looking for something that writes text to disk
  i want to check if the caption contains the word "cat" and get a boolean, is there a string test like that
  i'd like one random line out of a multiline box, controlled by a seed, what's the simplest thing for it
  my prompts copied from civitai come out way stronger here, is there an encoder that parses weights the a1111 way
  i used [cat:dog:0.5] all the time in webui to swap words partway through, what gives me that syntax
  captions end up in filenames and they're full of slashes and newlines, need something to clean and truncate a string
  i have a character list with 40 names and descriptions, any way to look up the description by key
  i need width times 1.5 rounded to the nearest 16 and i'm using a calculator each time, is there an expression thing
  i'd like to pick 3:2 and one megapixel and have the width and height worked out for me, what does that
  one output is a float and the socket insists on an int, what do people use to cast between types
  i flip between txt2img and img2img all day and rewire it each time, is there a switch that selects between two latents
  my switch still computes both branches even though only one is used, looking for a lazy one that skips the other side
  only pictures smaller than 1024 should get upscaled, how can i compare two numbers and branch on the result
  i want to feed the output back in as the input 10 times without copy pasting the chain, are there for loops in comfy
  is it possible to keep retrying until a score passes a threshold, like a while loop, and what provides that
  i need a number that goes up by one each queue and wraps round at 25, is there a counter
  three samplers should all share one seed and i keep forgetting to update the third, anything like a global seed
  i'd like a random float between 0.4 and 0.7 on every run to feed into other stuff, what generates that
  typing tiny decimals is fiddly on a tablet, wish there was a slider with my own min and max
  i have several optional inputs and want whichever one isn't muted to pass through, does such a thing exist
  need to and together two booleans and invert a third, are there logic gates
  i have a value from 0 to 255 and need it remapped and clamped to 0 to 1, what's the utility for that
  i just want to write five lines of python on an input without making a whole extension, is there a script box
  the saving has to finish before the next stage starts but the order seems random, anything that forces execution order
  if no face is found i'd like the rest of the graph to quietly not run, is there a gate or stopper
  i want a value to ease in and out over 120 frames, looking for a curve editor that outputs a list of floats
  the sampler name is a dropdown and i need it as text for labelling, what converts a combo to a string
  i need to remember a value from the previous run and use it in the next, is there some kind of persistent variable
  the api i call is rate limited so i need something that just waits 5 seconds and passes the input along
  my inputs are all odd sizes and i'd like each snapped to the closest sdxl bucket, what figures that out
  is there something that sends one input to one of four outputs depending on an index, like the reverse of a selector
  i'm building this for coworkers and want a dropdown with my own three labels that drives the rest, what can i use
  i have the audio length in seconds and need a frame count of the form 4n+1, is there a helper that calculates it
  the pose extractor i use ignores fingers, looking for one that gets hands and face landmarks too
  the detected skeleton has one arm in the wrong spot, is there an editor where i can drag the joints
  i don't have a reference photo for the pose i want, is there a posable 3d mannequin inside comfy
  i'm working with horses and dogs and the human pose thing finds nothing, anything that does animal keypoints
  for interiors i only want the straight lines of walls and furniture, what extracts those
  i have coloured anime frames and need clean ink lines pulled out of them, what do people use
  switching between depth, canny and pose means three different boxes, is there an all in one preprocessor with a dropdown
  my driving video is an adult and the character is a chibi, need something that rescales the skeleton proportions
  running depth frame by frame flickers, is there a preprocessor built for video that stays stable
  i'd like to keep the pose keypoints as json and reuse them later, what saves and loads those
  i want to doodle a quick shape right in the graph and use it as a scribble input, is there a sketch pad
  need motion vectors between consecutive frames, does anything compute optical flow
  i have a photo of a brick wall and want normal, roughness and height maps from it, what tool derives them
  control should be strong at the start of the clip and fade out by frame 40, anything that keyframes controlnet weight
  i need the ade20k style colour coded map of a room, what produces that from a photo
  making artistic qr codes and i go to a website for the base pattern each time, can comfy generate one with something
  i have one selfie and don't want to train anything, what do people use to carry the face into new pictures
  i'd like a number for how much the result resembles the real person, is there something that compares two faces
  got six photos of the same woman and want them averaged into one reusable face embedding, what builds that
  the portrait is perfect except she's looking away, is there a tool with sliders for gaze, smile and head turn
  i have a moodboard of 5 images and want to weight each one differently as a style reference, what lets me do that
  my reference is tall and the image encoder chops it to a square, is there a prep utility where i choose the crop
  i want the brushwork from one painting and the layout from another, is there an adapter that separates style and composition
  the swapper i have only does one face, looking for one where i can map source 1 to person 1 and source 2 to person 2
  redux overpowers whatever i type, is there an alternative apply node with a proper strength control
  old family photos with tiny soft faces, what's the tool that runs codeformer or gfpgan on them
  i recorded my own expressions on webcam and want them to drive a still portrait, what pack does that
  i'd like to pick where the light comes from by dragging a dot and get a light map out, anything like that
  i want one prompt for the left half and another for the right, what do people use to tie text to an area
  two characters, two loras and they bleed into each other, is there something that restricts each lora to a mask
  working out area coordinates in my head is horrible, looking for a visual box editor for regions
  i'd like to morph from one prompt to another with a 0 to 1 value, what interpolates conditionings
  the hair colour keeps leaking onto the dress, i remember an extension called cutoff for this, does comfy have one
  i need the scene description to change at frames 0, 48 and 96, is there a prompt travel scheduler
  distilled models ignore the negative box, is there a patch or guider that brings negatives back at cfg 1
  the text encoder takes 20 seconds and my prompt never changes, can i cache the conditioning to a file with something
  one prompt should apply only during the first 30% of steps, what limits conditioning to a time range
  i'd like to draw my own sigma curve by hand instead of picking a named scheduler, is there an editor for that
  i want to grab the intermediate picture at every step to make a timelapse, what exposes those
  looking for a source of perlin or pyramid noise to start from instead of the regular gaussian
  i have an sd1.5 latent and want to continue in sdxl without decoding, is there a converter between latent spaces
  i read you can run sampling backwards to recover the noise from a real photo, what implements that here
  i like the faces from one checkpoint and the backgrounds from another, is there something to merge them block by block
  i want to do the a plus b minus c trick to make my own inpainting version, what does add difference
  i always use the same three loras at the same weights, any way to bake them into the checkpoint and save it
  i have a finetune and its base and would like the difference as a small lora file, is there an extractor
  got four style loras i'd like to fuse into a single file, what tool does that within comfy
  my own merge is 13gb, is there something that can resave it as fp8
  i've got seven lora loaders daisy chained across the screen, need one box with an on off toggle for each
  i never remember the trigger words, is there something that looks them up for the selected lora and outputs them as text
  i have 900 loras with cryptic names, wish i could browse them by thumbnail when selecting
  my old prompts have <lora:name:0.8> written in them, what parses those tags and loads the files
  for fun i'd like a random lora out of one subfolder on each run, does a picker like that exist
  i'd like a lora to fade in over the sampling steps rather than being on the whole time, what can schedule that
  my character lora drags its art style along, is there a loader where i can turn off individual layers
  training left me 20 epoch files and i need a loader that takes an index so i can step through them
  i downloaded a lora with no description, anything that shows its training tags and base model from the header
  rank 128 loras are huge, looking for a utility that resizes them down to 16
  kohya scares me, are there tools for training a lora without leaving comfy
  i need the name of the current checkpoint and lora as strings to print on the image, what outputs those
  i'd like to choose the checkpoint by a text input coming from elsewhere, is there a loader that accepts that
  i have a ten minute mp4 and only need 1:20 to 1:35, is there a loader with start and end times
  my clips come out at 16 fps and i want 48, what do people use to make the in between frames
  i've got four 5 second clips and want them joined with a short crossfade, anything that does transitions
  after processing the frames my video is silent, what puts the original soundtrack back on
  i need the source fps and duration as numbers so the export matches, what reads those from a file
  the editor wants prores 4444 with alpha, is there a video saver that can write that
  i'd like the animation to play forward then backward like a boomerang, is there a pingpong option in some tool
  long footage with lots of cuts and i want each shot handled separately, what detects scene changes
  brightness pulses from frame to frame in my timelapse, looking for a deflicker filter
  handheld phone footage is too shaky to mask, is there a stabiliser i can run first
  to continue a clip i screenshot its final frame by hand, surely there's something that just outputs the last few frames
  i have an srt file and want the lines burned onto the video, what can do that
  i want a simple ken burns pan and zoom over a still with no diffusion involved, is there a tool for it
  i'd like to draw a path on the picture and get the coordinates per frame for motion control, what's that editor
  source is 60 fps and the model wants 24, need something that resamples without changing the speed
  hard to inspect a single frame in the looping preview, wish i had a player i could scrub
  need to turn landscape interviews into vertical shorts, anything that keeps the crop following the speaker
  i've got two renders of the same shot and want to watch them in sync to compare, is there a dual video viewer
  i have a picture plus its depth map and want left and right eye views for my headset, what makes stereo pairs
  i have a full song but lip sync only needs the voice, what separates vocals from the music
  i want the zoom to pulse with the kick drum, is there something that turns audio into per frame values
  got a bunch of voice memos and need the words as text with timestamps, can whisper run in here through some pack
  narration and background music are two files and i need them mixed with the music quieter, what does that
  the model wants 16k mono and my recordings are 48k stereo, is there a resampler
  my tts clips have dead air at both ends, looking for something to trim silence
  i'd like to see the waveform and select a section with the mouse, does any audio widget do that
  every generated track has a different loudness, anything that normalises to a target lufs
  can i record from my mic straight into the graph, opening audacity each time is a chore
  podcast with two hosts and i need each speaker on their own track, what do people use for that
  i need the bpm and beat positions of a track so i can cut on them, is there an analyser
  flac is too big to send around, what saves audio as mp3 or opus
  the voice recording has fan hum all through it, need something that cleans up audio
  the mesh i get has 800k triangles and my game needs about 10k, is there a decimation tool
  i have a glb and my printer software wants stl, what converts between mesh formats
  i'd like to load an obj, orbit to an angle and get depth and normal renders from there, what does that
  generated models come with no uvs, anything that unwraps and bakes a texture inside comfy
  i have a gaussian splat ply and no way to look at it here, is there a viewer
  want to turn a depth map into a point cloud or a relief i can export, what can do that
  there are little floating bits around my 3d result, looking for a mesh cleanup utility
  i need a turntable of 36 views around a model as an image batch, is there a camera orbit renderer
  i have thousands of old a1111 pngs and want the prompt and seed out of each one as outputs, what reads them
  when i upload to civitai it doesn't recognise my checkpoint or loras, is there a saver that writes the hashes it wants
  i sell my pictures and don't want my whole graph embedded in them, any way to save without metadata
  the stock site needs title, keywords and copyright in the iptc fields, what can write those
  my photos lose the capture date and lens info after upscaling, need something that copies exif across
  i'd like a json sidecar next to every output with the seed, steps and cfg, does something do that
  wish i could print the sampler settings in a strip under the picture so i know later what made it
  i need to read a widget's value off another box and use it in a filename, what can fetch that
  i've got 20k outputs and can't find anything, is there a gallery extension that searches by prompt
  we have to mark ai content at work, is there a tool for invisible watermarks or content credentials
  the text encoder sits in vram long after it's needed, is there something i can put in between to unload it
  i have two gpus and the second one does nothing, what lets me put clip and vae on the other card
  i'd like to see ram, vram and temperature while it runs without keeping task manager open, any monitor extension
  people with 12gb keep mentioning block swapping for big video models, what provides that
  i want to know which step takes the longest, is there a profiler that shows seconds per box
  system ram creeps up over a long batch, looking for a passthrough that clears the cache after each image
  i heard there's a thing that skips redundant steps by caching and nearly doubles the speed, what do i search for
  there are three pcs in the house with decent cards, is there an extension that spreads a job across them
  i'd like to enable sage attention for one model only and not by launch flag, is there a patcher for it
  decoding long clips is the only part that doesn't fit my card, is there a decoder that works in temporal chunks
  i want to build a tensorrt engine from my checkpoint, what do people use for that in comfy
  when i'm wiring things up i'd love to see the shape and dtype of whatever is on a link, any inspector for that
  my graph is total spaghetti with the vae going to 14 places, is there something like wireless connections
  i drag model, clip, vae, positive and negative across the whole canvas together, what bundles them into a single pipe
  i have six groups and keep selecting them by hand to bypass, wish i had a panel of toggles
  the canvas is huge and i spend half my time panning, are there bookmarks that jump to a spot with a hotkey
  i'm sharing this with a friend and want big readable headings over each section, is there a label thing
  the settings i actually touch are scattered everywhere, looking for a way to gather them on one control panel
  downloaded graphs are always a pile of overlapping boxes, any extension that arranges them automatically
  i switch between a draft set and a final set of about nine values, is there a preset manager for widgets
  i'd like to send an image from one part of the graph to another on the next run without a wire, is there a sender and receiver
  i've lost good versions by saving over them, does an extension exist that keeps snapshots
  curvy links make my eyes hurt, is there an add-on that routes them like a circuit board
  muting one group should automatically unmute the other, is there a relay of some sort
  i'd like the latest output floating in a corner wherever i scroll, what gives me that
  renders take 25 minutes and i wander off, is there something that plays a sound when it's finished
  i'd like the finished picture sent to my phone on telegram, has anyone made a sender for that
  our team lives in discord, what posts each result to a channel through a webhook
  i queue up a night's worth and the pc idles until morning, anything that shuts it down when the queue empties
  comfy is usually on another virtual desktop, wish i could get a system popup when a job completes
  my backend needs a callback once the image is saved, is there a generic http request node
  if it crashes i lose the 80 jobs that were waiting, looking for a queue manager that persists them
  i have 150 images for a lora and dread describing each one, what do people use to caption them into txt files
  found a picture i love and have no idea how to describe it, is there something that gives me a prompt from an image
  for anime training i need booru tags with a confidence threshold, what does that
  i'd like to ask a yes or no question about each photo, like is there a person in it, and use the answer, any vision tool for that
  i need the words on scanned receipts as a string, is there ocr for comfy
  got a few hundred short clips that need descriptions, anything that captions video rather than stills
  all my caption files need the trigger word stuck on the front, is there a bulk tool for it
  i want to rank a batch by how well each matches a sentence, what gives a clip similarity score
  just moved from a1111 and i really miss the interrogate button, what's the replacement
  in webui i had variation seed with a strength slider for small changes, is there anything like that here
  forge fixed faces automatically with one checkbox, what do comfy people use in its place
  i've got a styles.csv with two years of presets in it, can something here load it
  i relied on the x/y/z plot script and can't find it, which pack has the closest thing
  the BREAK keyword used to split my prompt into chunks, is there a text encoder that respects it
  i want my old webui seeds to give the same pictures, is there something that makes the noise on the gpu like it did
  in photoshop i'd just content aware fill a small blemish, is there a quick remover here that needs no prompt
  i miss liquify for nudging a jawline, does anything in comfy let me push pixels around
  photoshop's select subject is one click, what's the nearest tool in comfy
  i bounce between photoshop and comfy fifty times a day exporting files, is there a live link plugin
  fooocus expanded my short prompts on its own and i liked that, is there a port of that feature
  i used dynamic thresholding in auto to run high cfg, has someone brought it over
  deforum had those maths formulas for camera motion per frame, what takes that kind of schedule here
  is there a node for this, i have a folder of videos and want each one loaded in turn
  i've searched the manager for ages and can't find a node that just tells me whether an image is greyscale
  not sure what to even call it but i need a node that holds the last image so the stuff before it doesn't rerun
  feature request unless it already exists: a node that takes two images and outputs whichever is larger
  i have 3 loras and 4 prompts in lists and need every pairing, is there a node that does a cartesian product
  before i write my own, does a node exist that reads rows from a sqlite database
  been using the was suite just for its text nodes and it's abandoned now, what are people replacing those with
  i only need one tiny resize by longest side node and don't want a 200 node pack for it, any lightweight option
  my sprites go blurry whenever they're enlarged, which node snaps them to a true pixel grid
  i need a node that takes start, stop and step and gives me a list of numbers to drive other things
  doing a photobooth for a wedding, any node that sends the final image straight to a printer
  i'd like to twiddle values with the knobs on my midi controller, are there nodes for midi or osc input
  the load image node has 2000 entries in its dropdown now, is there a version with thumbnails and folders
  sometimes the optional reference isn't supplied through the api, which node falls back to a default image
  my outpaint padding is flat grey and i'd rather it was mirrored or smeared from the edges, any node for prefilling
  i want to compare four images at once and zoom into the same spot on each, is there a preview node like that
  so i have a mask and i want its centre point as x and y to place some text, is there a node that does this
  hi all, been trying to find a node that makes a latent the same size as whatever image i load, does it exist
  our shop needs every product filling exactly 80% of a square frame, which node scales and centres by the mask
  we get phone uploads that are secretly rotated by exif, i need a node that straightens them on the way in
  recursive folder loader
  save with original filename
  exr sequence export
  image from clipboard
  csv row reader
  batch to list converter
  pick frames by index
  duplicate image finder
  mask hole filler
  mask bounding box coordinates
  subtract two masks
  chroma key tool
  crop and stitch
  alpha matting utility
  layer blend modes
  watermark overlay tool
  contact sheet maker
  image difference viewer
  palette extractor
  cube lut loader
  colour match to reference
  regex text extractor
  json field parser
  prompt token counter
  wildcard file reader
  timestamp string
  int to string
  aspect ratio calculator
  lazy if else
  for loop utility
  incrementing counter
  compare two numbers
  pose keypoint editor
  face similarity score
  lora trigger word lookup
  lora thumbnail browser
  scene cut detection
  mux audio and video
  vocal stem splitter
  audio duration getter
  mesh decimation
  png metadata stripper
  vram purge utility
  wireless set get
  group bypass toggles
  sound alert when finished
  discord webhook sender
  bulk caption writer
  interactive image chooser
  trim transparent borders
open: |
  what could I attach here to compare before and after
  which node would I add to sharpen the result
  what node would let this take a mask
  is there a node I could put after the decode to add grain
  where would a clip skip setting come from, which node
  what comes after the vae decode if I want a video file
  what can connect to this output
