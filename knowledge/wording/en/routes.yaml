# Every rule that holds adds its weight (4 unless given) to its route. Where no route leads clearly, the examples have a say.
lists:
  seek: |
    (is | are) there | (which | what | whats) | any | recommend~ | suggest~ | find | search [for] | look~ for | list | show [me] | know (of | a | any) | got (a | any) | do (i | you) have | browse
  best: best | good | better | decent | recommended | fastest | smallest | lightest | right | nice | top | ideal | suitable
  template: |
    template~ | blueprint~ | presets | (official | existing) examples | (example | sample | starter | official | existing | premade | prebuilt | reference | ready made | pre made | built in | community) (workflow~ | graph~ | setup~)
    workflow (example~ | idea~ | suggestion~ | recommendation~ | library | gallery)
  results: |
    $picture | $video | result | results | output | outputs | render | renders | generation | generations | face | faces | hands | eyes | color | colors | colour | colours | everything | it | they | upscale | inpaint | skin | text | edges
  flawed: |
    black | blank | blurry | blurred | noisy | noise | grainy | burnt | burned | fried | overcooked | overbaked | oversaturated | washed out | faded | desaturated | dull | muddy | mushy | melted | distorted | deformed | mangled
    garbled | garbage | glitchy | blocky | pixelated | weird | wrong | broken | ugly | terrible | awful | bad | gray | grey | green | plastic | waxy | static | frozen | identical | the same | smeared | soft | flat | off | messed up | cut off | saturated | crunchy | overexposed | stretched | squashed | doubled | empty | choppy | jittery
  pack: reactor | rgthree | kjnodes | impact pack | was suite | vhs | comfyroll | ipadapter plus | controlnet aux | ultimate sd upscale | comfyui manager
  # With a file as their object, these hand it to the open workflow. Other verbs start a new one on it.
  feed: use | add | attach | feed | follow | take | apply | keep | lay | run | do | set | replace | swap | change | save | remove
  edit-verb: |
    set | change | switch | swap | replace | use | add | remove | delete | drop | bypass | mute | unmute | enable | disable | increase | decrease | raise | lower | reduce | bump | boost | crank | dial | double | halve | triple
    put | insert | attach | connect | disconnect | wire | rewire | hook | plug | rename | call | name | save | keep | move | port | convert | turn | tidy | arrange | rearrange | organize | organise | clean | randomize | randomise | lock | reset
    upscale | animate | interpolate | resize | crop | flip | sharpen | extend | shorten | speed | slow | cut | take | get rid | go | load | start from | apply | reorder | redo | stack | append | give (it | her | him | them) | lay | tone

routes:
  nodes:
    rules:
      - weight: 7
        says: |
          (which | what) [custom | kind of | comfyui] (node | nodes) !(is this | is that | is selected | are in | are missing | pack)
          $seek [a | an | any | some | me a | the] [$best] [custom] (node | nodes) (for | to | that | which | like | with | can)
          (is | are) there ... (node | nodes)
          ^ [a | any | some] [$best] [custom] (node | nodes) (for | to | that | which)
          (recommend~ | suggest~ | find | search | looking for) ... (node | nodes)
          $best [custom] (node | nodes)
          (node | nodes) ... (exist | exists | available)
          what (do | should | can) i (plug | connect | wire | put | hook | attach) | (what | whats) [should | could] (come~ | go~) (next | after | before | between)
          (alternative~ | equivalent | replacement) (to | for | of) ... (node | nodes | a1111 | automatic1111 | adetailer)
          (comfyui | comfy) (equivalent | version) of
      - weight: 5
        says: |
          what (can | could | do | should | would) (i | you | people) use (to | for) | what [would | will] (let | lets | allows | can) (me | you | i) !(do | ask | say | help | run | make)
          (loader | preprocessor | detector | picker | switch) (that | for | which)
          (is there | do i have | have i got) (something | anything | a tool | a way) (to | that | for | which)
          ^ (anything | something) (that | which | to | for) | looking for (something | a way) (to | that)
        unless: (do i have | have i got) ... (make | generate) | for (a | my) (client | project | boss) | for (realistic | anime | photoreal)
      - weight: 3
        when: empty
        says: ^ ... (node | nodes) $
      - weight: -4
        says: nodes of
      - weight: 3
        says: ^ how (do | can | would) (i | you) (load | preview | save | crop | blur | merge | combine | split | convert | extract | get | count | concatenate | join | batch | compare | resize | pick | loop)

  models:
    rules:
      - weight: 7
        says: |
          (which | what) [of my | of the | kind of | other] [$best] [<model> | video | image | upscale | upscaling | anime | base | music | inpainting | editing] $model-kind
          $best [first | free | local | small | <model> | video | image | upscale | upscaling | anime | realistic | photoreal | base | music | inpainting | editing] $model-kind
          (recommend~ | suggest~ | find | search | looking for | list | browse) ... $model-kind
          (is | are) there (a | an | any) ... $model-kind
          ^ (any | got any | know any | know a) ... $model-kind
          (do i have | have i got | show [me] (my | all | the | some | installed)) ... $model-kind
          $model-kind (recommendation~ | suggestion~)
          (what | which) (files | downloads) ... (need~ | require~)
          what do i need (to download | for <model> | to run <model>)
          (can | will) (i | my ...) (run | fit | handle) <model>
        unless: |
          (this | my | the current) $workflow (use~ | load~) | (is | are) (this | it) (using | loading) | (does | do) (this | it) (use | load) | am i using | is (being used | loaded | in use)
          (which | what) ... (node | nodes | folder | directory) | $model-kind (in | on) (this | here | the $workflow) | $model-kind (loader | stack | stacker | example~ | $workflow | template~) | $best $model-kind (strength | weight) | (which | what) $model-kind (strength | weight)
      - weight: 5
        says: |
          ^ [a | an | some] [<model>] $model-kind (for | that | which | to)
          ^ (a | an | some) ... (lora | checkpoint | controlnet | vae | upscaler) (for | that | which)
          $model-kind ... (should i | do i need to) (use | get | download | pick | try)
          (<model> | <maybe-model>) or (<model> | <maybe-model>) ... for | what (clip | files) (does | do | for) | use for (realistic | anime | photoreal)
          (whats | what is | which is | which one is) [the] $best (for | at) | (version | variant | finetune) of <model> | (do i have | have i got) (anything | something) ... (make | generate)
        unless: 3d model | ^ $edit-verb

  workflows:
    rules:
      - weight: 8
        says: |
          $seek ... $template
          ^ [a | an | some | the] $template
          $template (for | to | that | on | about | with)
          $seek ... workflows | ($seek | see) ... $jargon examples
          (recommend~ | suggest~ | find | search | browse | looking for | is there) ... (workflow | workflows)
          (which | what) (workflow | workflows) (should | do | can | would | is $best | are | exist)
          ^ [some] workflows (for | to | that)
          ^ ... (templates | workflows) $
          (show | see | any | got) ... examples (of | for) ... ($jargon | $video | upscaling | workflows)
        unless: ^ (make | create | generate | design | draw) [me] $a ... template~

  generate:
    rules:
      - weight: 1.5
        when: empty
        says: ^ <any>
        unless: ^ $asks
      - weight: 2.5
        when: empty
        says: '^ ($a | #) | , ... , | $style | $artwork | showing'
        unless: ^ $asks
      - weight: 9
        says: |
          ^ (draw | paint | illustrate | imagine | depict | sketch) [me | us] ($a | #)
          ^ (make | create | generate | produce | render | design | compose | whip up | give) [me | us] ($a | #) ... ($picture | $artwork | $video | song | track | tune | beat | jingle | mesh) (of | showing | with | where | about | that shows | featuring)
          ^ [make | build | create] [a] (new | fresh | separate | different) $workflow
          start (over | again | fresh | afresh) | from scratch | (scrap | forget) (this | that | all this | all that) | something (new | completely different)
        unless: ^ (make | give me | create | generate) [$a] [$best] (prompt | prompts | grid | comparison | list)
      - weight: 5
        says: |
          ^ (create | generate | produce | render | design | compose | build | whip up | set [me] up) [me | us] ($a | #)
          ^ make [me | us] $a !(note | copy | group | second pass)
          ^ (a | an) [new] ($picture | $artwork | $video) of
          ^ [a | an | basic | simple] (txt2img | img2img | t2i | t2v | i2v | text to (image | video) | image to (image | video))
          ^ (a | an) ... $workflow (that | for | to | which)
        unless: ^ (make | give me | create | generate) [$a] [$best] (prompt | prompts | grid | comparison | list)
      - weight: 4
        when: empty
        says: <file>
      - weight: 3
        when: empty
        says: |
          ^ $make | ^ $action !(me | you | i | we)
          (a | an) ($picture | $video) of
          # (x # | steps | second | seconds)
          negative prompt :
      - weight: 3.5
        when: attachment
        says: ^ <any>
      # A verb and "it" sound like "run it", unless the verb acts on the file that came along.
      - weight: 6
        when: attachment
        says: ^ !$feed $action (it | this | that)
        unless: ^ (render | generate | describe | fix | make | change)
      - weight: 9
        when: open
        says: |
          ^ !$feed $action <file> | ^ (remove ... (of | from) | cut out) <file>
        unless: instead | as well | too $ | (to | onto | under | over | into | on) (it | this | that | the $results)
      - weight: 3
        when: open
        says: |
          ^ (a | an) !(bit | little | lot | few | tad | touch | different | higher | lower | bigger | smaller) {subject}
          steps : # , sampler
        unless: instead | as well | too $

  edit:
    rules:
      - weight: 1.5
        when: open
        says: ^ (<any> | <file> | <quote>)
        unless: ^ $asks
      - weight: 3
        when: open
        says: |
          ^ $edit-verb
          ^ make (it | this | that | them | the | her | him | everything)
          ^ (run | do | try) (it | this | that) (on | with | at | in) | ^ try (a | another | a different | a new | with)
          ^ (same | more | less | fewer | no | without | bigger | smaller | longer | shorter | faster | slower | wider | taller | stronger | weaker | <times>)
        unless: ^ make (it | this) (work | run)
      - weight: 3
        when: open
        says: |
          instead | ^ (could | can) (the | it | we) ... (be | go | have) | $setting (to | at | of | =) # | ^ # [more | fewer | less] $setting | ^ $setting # | should (be | say | read)
          , [so | just | can you] (add | remove | drop | lower | raise | set | use | put | switch | swap | keep | change | bump | reduce | increase)
          . [so | just | can you] (add | remove | drop | lower | raise | set | use | put | switch | swap | keep | change | bump | reduce | increase)
        unless: ^ $wh | (dont | do not | without) (change~ | touch~) (it | anything) $
      - weight: 1.5
        when: open
        says: $model-kind | $setting | <model> | <file>
        unless: ^ $asks | ^ (the | my | it | its) ... (is | are | seems | isnt | doesnt | has)
      - weight: 5
        when: open
        says: |
          ^ (what | how) about | ^ (id | i would) (rather | prefer) | ^ what if (we | you) | ^ why (not | dont (we | you))
      # The pronoun comes before any file, so it means the canvas.
      - weight: 9
        when: open
        says: ^ <any> (it | this | them) ... <file>
        unless: ^ $asks | start over | from scratch | ^ (scrap | forget | leave | ditch | clear | throw)
      - weight: 9
        says: |
          ^ (undo | revert | roll back | rollback | go back | take (that | it) back | never mind that)
          ^ (put | change | set | switch) ... back
      - weight: 9
        when: cards
        says: |
          ^ (use | take | add | insert | pick | open | load | try | go with | ill take | give me) [the] ($ordinal | number # | that) [one | card | option | result | node | model | lora | template | workflow] $
          ^ [the] $ordinal one $
      - weight: 7
        says: ^ (add | insert | place) (a | an | the) ... node $
      - weight: 3
        when: empty
        whole: true
        says: |
          (set | change | increase | decrease | raise | lower | double | halve) [the] $setting [(to | by) #]

  explain:
    rules:
      - weight: 1.5
        when: open
        says: ^ $asks
      - weight: 7
        when: open
        says: |
          ^ (explain | describe | summarize | summarise | break down | walk me through | talk me through | take me through | tell me (about | what | how) | help me understand | eli5) ... (this | it | these | $workflow | here | everything | node | nodes)
          ^ (explain | summarize | summarise) $
          (what | whats) ... (this | these | that | it) ... (do | does | doing | for) $
          (what | whats) [is] (going on | happening) (here | in)
          how (does | do) (this | these | it) ... work
          (overview | summary | rundown | tour | explanation | breakdown) (of (this | the | my) | $) | (no idea | not sure | wonder) what (it | this) does
          (dont | do not) (understand | get) (this | what | how)
          what am i looking at | ^ (what is | whats) (this | that) [$workflow | node | thing] $
      - weight: 4
        when: open
        says: |
          ^ $asks ... (here | this $workflow | my $workflow | the $workflow | this one | this node | this graph | currently | right now | am i using | is it using | is this using | does (it | this) (use | load | save | make))
          ^ why (is | are) there | ^ why (does | do) (this | it | i) (use | need | have) | ^ why (is | are) [the] $setting | ^ (is | are) there ... in this | ^ is (this | it)
          ^ how (many | long | big | large | much) | ^ (what | which) $jargon | ^ (what is | whats | what are) (the | my) [current] [negative | positive] ($setting | prompt | size)
          what (would | will) happen | what happens (if | when) | what if | ^ (will | would | does) (that | this | it)
          ^ (what | whats) ... (node | nodes | group) ... (for | do | does | doing) | ^ where (is | does | do) (the | it | this)
      - weight: 4
        when: selection
        says: ^ $asks ... (this | these | selected | it)
      - weight: 6
        when: empty
        says: (explain | describe | what does | how does) (this | my | the) $workflow

  debug:
    rules:
      - weight: 7
        says: how (do | can) i (fix | solve) | (whats | what is | what went) wrong | traceback
      - weight: 7
        says: |
          ^ (check | debug | validate | diagnose | troubleshoot | repair | fix | verify | lint | review) [this | my | the] [$workflow | it | errors | error | problems | everything] $
          ^ (check | debug | validate | fix | repair) (this | my | the) $workflow | ^ make (it | this) (work | run)
          (whats | what is | what went | anything | something | somethings | something is | what am i doing | what did i do) wrong
          (wont | doesnt | does not | will not | cant | cannot | isnt | not | refuses to | fails to | stopped) (run~ | work~ | start~ | queue~ | load~ | execute~ | generate~ | finish~)
          (get~ | got | throw~ | give~ | show~ | see~ | says | with | hit~) [me] (an | this | a | the | some) ... (error | errors | exception | traceback)
          out of (memory | vram) | oom | red (box | outline | border) | ^ error
          (it | comfyui | comfy | run | $workflow | sampler | ksampler | queue) [keeps | just | always] (crash~ | fail~ | hang~ | freeze~ | froze | died | dies | errors | errored | broke | is broken | is stuck | gets stuck)
          nothing happens | any (problems | issues | errors | mistakes) | will (this | it) (run | work) $
      - weight: 6
        says: |
          $results ... (come~ | came | turn~) out ... $flawed
          ^ why ... $flawed | ^ how come | ^ no ($medium | output | preview) (appears | shows | comes | is) | ^ why ... (so | too) (slow | long | dark | bright | small)
          [my | the | all] $results (is | are | look~ | keep~ | get~ | has | have) [way] [all | so | too | very | completely | totally | always | just | pure | super | kind of | a bit | looking | being | getting] $flawed
          (everything | it) (is | look~) [all | so | very | completely | totally] $flawed
          (keep | keeps) (getting | making | giving | producing | generating) | ^ why (do | am) i (get~ | keep | see~ | always)
          (all i get | i only get | i just get | im getting | i am getting | i always get)
          (look~ nothing | doesnt look [anything] | does not look | dont look) like
          (ignore~ | not following | doesnt follow | isnt following) (my | the) | (has | have | having) no effect | (does | doing | do | changes) nothing | (isnt | not | doesnt | doesnt seem to) (do~ | change~) anything
          ^ why (doesnt | wont | isnt | cant | dont | arent | did | does ... not | is ... not)
          (is | be | being | gets | seems) ignored | nothing to do with | (its | it is | it runs | is running) [so | very | super | extremely] slow | it (stops | sticks) (at | on)
          (takes | taking) (forever | ages) | (barely | doesnt | does not | hardly) move~
        unless: <file>
      # A statement of how things are is a complaint. A wish is worded with "should" or as a command.
      - weight: 1.5
        when: open
        says: |
          ^ (the | my | it | its | there | theres | they | everything | $results) ... (is | are | looks | look | seems | seem | has | have | keeps | gets | comes | isnt | doesnt | dont | wont) | ^ (theres | its | getting | im getting) | why $
        unless: $should | want | ^ $edit-verb
      - weight: 7
        says: cannot be multiplied | not in list | size mismatch | required input is missing | failed to | no module named | object has no attribute | expected ... but (got | found)
      - weight: 3
        when: open
        says: artifact~ | artefact~ | seam | seams | flicker~ | banding | extra (limbs | fingers | arms | heads) | two heads | duplicate~ | error | errors | broken
        unless: ^ $edit-verb | ^ no

  install:
    rules:
      - weight: 9
        says: |
          ^ (install | reinstall | uninstall | download | fetch) !(of | instructions)
          (how | where) (do | can | would | should | to) [i | you | we] (install | download)
          (what | which) [custom node | node] (pack | package | extension | repo | repository)
          (install | get | download | find | fetch | resolve) ... missing | missing [some | a few] (node | nodes | custom | model | models | pack | packs | files)
          (what | which) ... (is | are | am i) missing | on my (machine | computer | pc | disk) $ | whats missing
          (which | what) (folder | directory) | where (do | should | does | to) ... (put | go | place | belong)
          (node | nodes | <node>) ... (is | are) (missing | not installed) | node types were not found
          red (nodes | boxes) | nodes ... (are | turn~ | went | show up) red
      - weight: 6
        says: |
          (how | where) ((do | can) i | to) (get | find | add | set up) [the] (<node> | <model> | <weights> | comfyui <any> | ... (pack | nodes | manager))
          ^ (get | add | grab | set up) [me] [the] ... (pack | nodes | extension | suite | aux | manager) $ | (get | need | set up) [me] [the] $pack
          (dont | do not) have ... (<node> | node | nodes | pack)
          where (is | does) <node> (from | come)

  prompt:
    rules:
      - weight: 8
        says: |
          (improve | enhance | refine | rewrite | reword | rephrase | polish | expand | optimize | optimise | enrich | embellish | shorten | simplify | translate | critique | upgrade | fix | tighten | (punch | spice | beef | jazz | clean | spruce) up | flesh out | work on | help [me] with) [$determiner] [positive | negative | video | image | current] (prompt | prompts | wording | description)
          (write | suggest | give | draft | craft | need | want | come up with | generate | create | make | brainstorm | propose) [me] [$a | #] [few] [$best | detailed | new | different | alternative | more] [<model> | negative | positive | video | image] (prompt | prompts) !:
          make (my | the | this) [positive | negative | video | image] prompt !(: | say | <quote>)
          prompt (idea~ | suggestion~ | variant~ | variation~ | help | tips) | (ideas | variations | variants | versions) (for | of | on) [$determiner] prompt
          ^ [a | some] $best [negative] (prompt | prompts) | (what | whats) ... $best [negative] prompt | ^ [a] (prompt | prompts) for
          (what | how) (should | do | would | can) i ... (prompt | phrase | word | describe)
          (my | the | this) prompt ... (better | boring | bland | weak | too short | too vague | any good | more detail)
          (turn | convert | expand) ... (into | to) ... (prompt | tags) $ | more (detail | details) ... (my | the) prompt | more descriptive
        unless: <file> | ^ (whats | what is) (the | my) [current] [negative | positive] prompt $

  sweep:
    rules:
      - weight: 10
        says: |
          sweep~ ... ($setting | $model-kind | # | values) | ^ sweep | (parameter | param | $setting) (sweep | search) | grid search | (xy | x y | x / y | xyz) (grid | plot | chart)
          (try | test | compare | run | check | render | sample) ... ($setting | lora) ... # (, | and | or | vs | / | to) [and] #
          (try | test | compare) ... # (, | and | or | vs | / | to) [and] # ... $setting
          (try | test | compare | run | see | cycle through | go through) [it | this] [with | on | across | at] [a] (different | several | various | multiple | few [different] | couple of | range of | bunch of | all | all my | all the | each | every | some | # [different | random]) [of my | of the | different] ($setting | $model-kind | values | settings | prompts)
          $setting ... from # to # ... (increments | steps of | by) | in # increments | in (increments | steps) of #
          (grid | comparison | contact sheet | matrix) (of | across | with | for) ... ($setting | $model-kind | $sampler-name)
          (try | test | compare) ... $sampler-name (, | and | or | vs | versus | against | with) $sampler-name
          a / b test | ab test
      - weight: 7
        when: open
        says: |
          ^ compare | (run | try | test) a (few | couple | bunch | range) $ | (so i can | and | let me | to) compare | side by side ... $setting | $setting ... side by side
          (find | see | figure out | work out) (the best | the right | the optimal | which | what) ... ($setting | $model-kind | works best | looks best)
          (# | $sampler-name | <model>) (vs | versus) | $setting # , # | ^ (vary | experiment with)
          $setting # [/] # [/] # | (test | try) (them | some) $ | with (each | every | all) [of] [my | the] ($model-kind | $setting) | see how ... ($setting | $model-kind) ... (affect~ | change~)
        unless: difference | differences

  run:
    rules:
      - weight: 12
        whole: true
        says: |
          (run | queue | execute | render | generate | start | launch) [it | this | that | the $workflow | this $workflow | my $workflow | prompt] [up] [now | again | once more | for me]
          go | go for it | hit (run | queue) | rerun [it] | fire it (up | off) | give it a (go | run | spin | try) | try it [out]

  answer:
    rules:
      - weight: 2
        says: ^ $asks
      - weight: 6
        says: |
          difference~ between | (whats | what is) the difference | ^ (what is | whats | what are) [a | an] $jargon $ | ^ what (does | do) ... (mean | stand for) | ^ (define | meaning of)
          ^ (what is | whats) (a | an) !$best
          ^ how (does | do) [a | an] $jargon work | ^ (when | why) (should | would | do) (i | you | people) use
          what (can | do) you do | (who | what) are you | how (do | can) i use (you | nodewright) | what can i (ask | say) | what are you (able | capable) | how (can | do) you (help | work)
          ^ tell me a (joke | story | fact) | ^ write [me] (a | an) (poem | essay | email | story | letter | function | script) | the weather (today | tomorrow | like) | ^ translate | ^ are you
          ^ (book | order | buy | email | remind | calculate | solve | spell | summarize | summarise | code | program) (me | my | a | an | the) !(of | cover)
        unless: here $ | this $workflow
      - weight: 5
        when: empty
        says: ^ (explain | tell me about | teach me) | ^ (what | whats) ... (do | does | for) $
      - weight: 12
        whole: true
        says: |
          help | hi | hello | hey [there] | yo | good (morning | evening | afternoon | night) | bye | goodbye | how are you | ok | okay | never mind | nevermind
          [$praise] [,] (thanks | thank you | thx | ty | cheers) [so much | a lot | very much] [,] [... ($praise | worked | works | helped | helps | it)]
          [$praise ,] [thats | that is | this is | looks | that looks | it looks] $praise [,] [$praise] | (that | it) (worked | works | did it) | [i] love it

  clarify:
    rules:
      # "It" is no riddle when a file comes with it.
      - weight: -6
        when: attachment
        says: ^ $action
      - weight: 11
        whole: true
        says: |
          make (it | this | that) [look] [a bit | a little | much] (better | good | nice | nicer | cool | cooler | pop | different | great | prettier | perfect | right)
          (improve | change | adjust | tweak | modify | edit | update | increase | decrease | raise | lower | set | do) (it | this | that | something) [a bit | a little]
          (set | change | make | put | turn | bump | increase | lower) (it | this | that) [up | down] [to | at | by] #
          (make | do | create | generate | build | give) [me] (something | anything | stuff | a thing | a workflow) [cool | nice | good]
          [(something | stuff | a thing | help | an idea)] (for | with) (a | my | the) (client | project | boss | customer | job | friend) | something [for work | cool | nice]
          # | more | less | better | again | different | the other one | that one | this | that | it | no | nope | yes | what | huh | why | test | testing | not (that | this | like that) | do the thing | you know what i mean
          [im] not sure | i (dont | do not) (like | know) [it | this | that] | (thats | this is) not (it | right) | meh | try something (else | different) | make it (more | less) | (change | fix | do) (the | that) (thing | stuff) | help [me] with (something | this | a project)
      - weight: 8
        whole: true
        says: <unknown> [<unknown>] [<unknown>]
