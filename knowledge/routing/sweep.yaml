# Messages that take this route, one a line. Model-written. `open` needs a workflow on the canvas, and `empty` none.
open: |
  try several values and show them next to each other
  see which sampler looks best
  run it at a few denoise levels
  test a range of strengths
  I want to see how cfg affects the result
  compare a few seeds
  which value works best, try them all
  one picture for each scheduler
  plot steps against guidance
  compare cfg 3, 5 and 7
  try 10, 20 and 30 steps
  test euler against heun
  euler vs ddim vs lcm
  run it with each scheduler
  sweep the denoise from 0.3 to 0.9
  make a grid of steps and cfg
  xy plot of sampler by scheduler
  show me lora strength 0.4, 0.7 and 1 next to each other
  side by side at 15 and 40 steps
  which cfg looks best, try a few
  find the best number of steps
  I can't decide on a sampler, show me several
  give me the same picture with five seeds to choose from
  try all my checkpoints on this prompt
  a/b test the two loras
  bake-off between dpmpp_2m and euler_ancestral
  pit karras against normal
  walk the shift from 1 to 7 so I can see each
  go through guidance 2, 3, 4 and let me pick
  vary the controlnet strength and show the results
  what difference does cfg make, render a range
  do a parameter search on steps
  contact sheet of different schedulers
  run a comparison of denoise values
  see how it looks at 512, 768 and 1024
  iterate over seeds 1 to 8
  ladder the lora weight in 0.25 increments
  one run each for heun, lms and deis
  experiment with different samplers
  compare "at dawn" and "at night" in the prompt
  benchmark a few step counts
  line up cfg 2 through 8
  same seed, different samplers
  I want to see low, medium and high denoise together
  try a bunch of values for strength
  matrix of checkpoints and cfg
  head to head: 4 steps versus 8
  test several guidance values
  cycle through the samplers and keep everything else fixed
  对比 cfg 4、6、8
  试试不同的采样器
  步数 10 20 30 各跑一张
  做一个参数对比图
  比较几个 LoRA 强度
  哪个调度器好，都试一下
  compara cfg 4 y 8
  vergleiche verschiedene sampler
  render it at 15, 25 and 35 steps so I can see the difference
  cfg 2 / 4 / 6
  cfg 3,5,7,9
  steps 8 vs 16 vs 32
  denoise 0.2, 0.4, 0.6 next to each other
  guidance at 2, 3 and 4, an image for each
  one of each: euler, heun, ddim
  lora at 0.25 0.5 0.75 1
  do a run per scheduler
  an output for every checkpoint I own
  same prompt across all my sdxl models
  keep everything fixed and vary the cfg
  hold the seed and change only steps, several values
  vary the strength
  walk the cfg from 2 to 10
  go from 10 to 50 steps in tens
  ramp the lora weight from zero to one
  increment denoise by 0.1 between 0.4 and 0.9
  scan guidance between 1.5 and 5
  loop through the schedulers
  cycle the samplers and show me all of them
  bracket the cfg around what I have
  wedge the shift value
  run a ladder of denoise values
  chart steps by sampler
  plot cfg on one axis and steps on the other
  x axis sampler, y axis scheduler
  make a grid of lora strengths
  matrix of cfg and denoise
  xyz plot please
  I want a comparison sheet of schedulers
  lay out nine seeds so I can choose
  show me 4 seeds side by side
  try a dozen seeds and let me pick a favourite
  seed hunt, 10 of them
  explore some seeds
  pit euler against dpmpp_sde
  euler or uni_pc? render both
  head to head: juggernaut and realvis
  a/b the two vaes
  ab test with and without the lora
  compare lora on versus off
  shootout between my upscalers
  benchmark the samplers on this image
  compare my checkpoints on this
  which scheduler is best here? test them
  can't decide on a cfg, show me a spread
  don't know how many steps I need, try a few counts
  dial in the denoise by testing several
  find the ideal lora weight by experiment
  find the lowest step count that still looks ok
  tune cfg for me by running some options
  hyperparameter search on steps and cfg
  let's experiment with different guidance values
  what does it look like at different strengths
  show me how the picture changes as denoise goes up
  I'd like to see the effect of shift across a range
  see what 3 different samplers give
  give me low, medium and high cfg versions
  try both 20 and 40 steps
  try karras, beta and simple
  try it with each of my loras
  try 512, 768 and 1024 wide
  test controlnet strength 0.4 0.7 1.0
  test the prompt with red, blue and green in turn
  swap "cat" for dog, fox and owl, one run each
  run every combination of two samplers and three cfgs
  batch test the steps
  sweep it
  sweep denoise
  swep cfg 1-5
  comapre samplers
  cfg range 4-9
  could you do a few runs with different step counts for me to compare
  before I commit, I want to look at several strengths together
  my boss wants to see options at three guidance levels
  queue it with clip skip 1 and 2 and put them next to each other
  步数 10、20、30 各出一张
  对比一下几个采样器
  lora 权重从 0.2 到 1 都试一遍
  做个 cfg 和步数的 xy 图
  换几个种子看看哪个好
  不同的调度器都跑一下
  降噪强度测试几个值
  帮我找最合适的 cfg，多试几组
  两个模型对比出图
  compara cfg 3, 6 y 9
  prueba varios samplers y compáralos
  compare plusieurs valeurs de cfg
  teste 10, 20 et 30 étapes
  probiere cfg 4, 6 und 8 aus
  compare vários seeds
  confronta diversi scheduler
  сравни cfg 4, 6 и 8
  cfgを3、5、7で比較して
  샘플러 여러 개 비교해줘
  do 10, 15 and 20 steps and line them up
  render cfg 4 and cfg 8 for comparison
  same picture with three samplers
  the same image under each scheduler
  one go at each of 0.3, 0.5, 0.7 denoise
  shift 1, 3, 6 each
  guidance 2 to 5, four images
  take denoise from 0.2 to 0.8 in stages so I can choose
  move the lora through 0.2 to 1.2 and show each
  go through cfg values until I find one I like
  strength from low to high, side by side
  show me a progression of step counts
  give me a strip of different cfgs
  a proof sheet of seeds
  seeds 100 to 105
  eight random seeds in a grid
  graph euler against heun against ddim
  normal versus karras, same seed
  put dreamshaper and majicmix next to each other
  which checkpoint does this prompt best? run them all
  try each upscaler and let me judge
  try out a few lora weights
  try some different cfg values
  test a few denoise settings
  run a comparison of vaes
  I want to compare schedulers
  let me compare 20 against 50 steps
  help me pick a sampler by showing several
  what's the best denoise for this? try a spread
  figure out the best step count by testing
  search for the right guidance
  narrow down the controlnet weight with a few trials
  where does the lora start to break? test increasing weights
  is 30 steps really better than 15? show both
  does the scheduler matter? render a few to see
  see whether cfg 5 or 7 looks nicer
  ablate the lora strength
  parameter study on cfg and steps
  two by three grid: samplers and cfg
  cross steps 10/20 with cfg 3/6
  分别用 euler 和 ddim 出图比较
  cfg 从 2 到 8 每隔 2 跑一次
  多试几个步数
  几种采样器哪个好，都跑一下
  做个对比图看看不同权重
  I have no idea what strength this lora wants, could you run it at 0.4, 0.6, 0.8 and 1 so I can compare?
  I keep going back and forth between euler and dpmpp_2m, can you do the same seed with both and show them side by side
  I want to find the fewest steps I can get away with on this model, so try 8, 12, 16 and 24 for me
  I've got three sdxl checkpoints and can't decide which suits this prompt, would you run it on each and lay them out?
  I'm never sure how far to push the denoise on this photo, can you go from 0.3 to 0.8 and show me all of them
  people online disagree about cfg for this checkpoint and I'd like to see for myself, could you test a handful of values?
  I like the prompt but I think I got an unlucky seed, can you run six different ones and put them in a grid
  I suspect steps and cfg affect each other here, would you make a chart with three of each?
  I trained a lora and saved it at epochs 5, 10 and 15, and I want the same picture from each to pick the best
  I need to show my client how the controlnet strength changes things, can you render it at low, medium and high?
  I've only ever used the normal scheduler, could you run this once with every scheduler so I can see what I'm missing
  I have time while I'm at lunch, so please try flux guidance at 2, 2.5, 3 and 3.5 and label the results
  I can't tell whether clip skip matters on this anime model, can you do one at 1 and one at 2 for comparison?
  I have a few upscale models and want to know which treats this image best, run it through each and compare them
  I'm torn on the jacket colour, could you run the prompt with red, green and mustard swapped in and show them together?
  I read that shift makes a big difference for wan, would you try 3, 5 and 8 on this clip with everything else the same
  I want the sweet spot for the ipadapter weight, so can you step it from 0.2 to 1 and give me a contact sheet?
  I've got two loras in here and I'd like to see every combination of 0.5 and 1 for the pair of them
  before I commit to a big batch I'd like to compare a few resolutions, can you do 768, 1024 and 1280?
  I'm curious when the controlnet should let go, could you test end percent at 0.3, 0.6 and 0.9 on a fixed seed
  my tutor wants evidence for the sampler I chose, so can you produce a comparison of four samplers on this workflow?
  I have two vaes and honestly can't see a difference from memory, would you run both and put them next to each other
  I'm not sure the second pass needs so much denoise, is there a way you can run a few values and let me choose?
  I'd like to watch the picture change as the cfg climbs, so do a row from 2 up to 12 in steps of two
  I've been changing the lora weight by hand and rerunning all morning, could you just sweep it for me from 0 to 1.2?
