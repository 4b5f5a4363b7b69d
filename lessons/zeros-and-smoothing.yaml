order: 12
title: {en: Zeros and smoothing, ar: الأصفار والتنعيم}
summary:
  en: One pair that training missed makes perplexity infinite. The cure is to save a little for the unseen.
  ar: زوج واحد غاب عن التدريب يجعل الحيرة لا نهائية. والعلاج أن ندّخر قليلًا لما لم نره.

examples:
  counted:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    expect: {perplexity: 1.515717}
  unseen:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my dog, ar: هذا هو قط الجيران}
    expect: {zeros: 1, perplexity: ∞}
  long: {probs: 0.9^49999 0, expect: {n: 50000, perplexity: ∞}}
  add_one:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    smoothing: add-k
    expect: {v: 11, perplexity: 4.815}
  rescued:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my dog, ar: هذا هو قط الجيران}
    smoothing: add-k
    after: {en: my, ar: قط}
    expect: {moved: 9/13, perplexity: 5.90}
  nine:
    {ngram: 2, corpus: four-sentences.en.txt, test: This is my cat, smoothing: add-k, vocabulary_size: 9, expect: {perplexity: 4.115}}
  ten:
    {ngram: 2, corpus: four-sentences.en.txt, test: This is my cat, smoothing: add-k, vocabulary_size: 10, expect: {perplexity: 4.465}}
  twelve:
    {ngram: 2, corpus: four-sentences.en.txt, test: This is my cat, smoothing: add-k, vocabulary_size: 12, expect: {perplexity: 5.165}}
  top_only: {value: (2 + @add_one.v)/2, expect: {value: 6.5}}
  half: {value: 1/2}
  dog: {ngram: 1, corpus: four-sentences.en.txt, test: dog, score_end: no, expect: {probability: 1/20}}
  mixed: {value: 0/2 + @dog.probability/2, expect: {value: 1/40}}
  # Of the 20 training tokens, 17 are neither "cat" nor "name".
  backed_off: {value: 1/2 + 1/2 + 0.4 × 17/20, expect: {value: 1.34}}

blocks:
  - id: zero
    title: {en: Never seen is not impossible, ar: ما لم نره ليس مستحيلًا}
    en: |
      Our [bigram model](/lessons/bigram-by-hand) learned from `This is a dog`, `This is a cat`,
      `I love my cat` and `This is my name`. It scored @counted:3 on `This is my cat`. Now try
      `This is my dog`.

      It knows every word. But `dog` never followed `my`, so that factor is 0/2. One zero makes the
      whole product 0, and the perplexity is @unseen.

      Length does not dilute it. Take @long.n tokens, give all but one an excellent 0.9, and give
      that one 0. The perplexity is still @long.
    ar: |
      تعلّم [نموذجنا الثنائي الكلمات](/lessons/bigram-by-hand) (bigram) من أربع
      جمل: `هذا هو كلب الجيران`، `هذا هو كلب الراعي`، `أنا أحب قط الراعي`، `هذا هو قط جدتي`.
      وكانت حيرته (perplexity) على `هذا هو قط الراعي` نحو @counted:3.
      جرّب الآن `هذا هو قط الجيران`.

      إنه يعرف كلماتها كلها. لكن `الجيران` لم ترد بعد `قط`، فعاملها 0/2. وصفر واحد يجعل حاصل الضرب
      كله صفرًا، فتكون الحيرة @unseen.

      ولا يخفف طول النص من ذلك. خذ @long.n رمز (token)، وأعطها كلها احتمالًا ممتازًا هو 0.9، إلا
      واحدًا أعطه صفرًا. ستبقى الحيرة @long.

  - id: break-it
    type: figure
    title: {en: How easy is it to break?, ar: ما أسهل الوقوع في الصفر!}
    en: |
      All four of these are good English, and the model thinks that only one is possible. Decide
      which before you try them. Then open the lab, and test sentences of your own.
    ar: |
      هذه الجمل الأربع كلها عربية سليمة، والنموذج لا يرى ممكنًا منها إلا واحدة. حدّدها قبل أن تجرّب. ثم افتح
      المختبر واختبر جملًا من عندك.
    controls:
      test:
        type: choice
        label: {en: Test sentence, ar: جملة الاختبار}
        options:
          - value: dog
            text: {en: This is my dog, ar: هذا هو قط الجيران}
            label: {en: '`This is my dog`', ar: '`هذا هو قط الجيران`'}
          - value: love
            text: {en: I love a cat, ar: أنا أحب كلب الراعي}
            label: {en: '`I love a cat`', ar: '`أنا أحب كلب الراعي`'}
          - value: name
            text: {en: I love my name, ar: أنا أحب قط جدتي}
            label: {en: '`I love my name`', ar: '`أنا أحب قط جدتي`'}
          - value: hat
            text: {en: This is my hat, ar: هذا هو قط الصياد}
            label: {en: '`This is my hat`', ar: '`هذا هو قط الصياد`'}
    examples:
      now:
        ngram: 2
        corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
        test: '@test'
    charts:
      - {type: factors, example: now, each_language: yes}
    caption:
      en: 'Zeros: @now.zeros of @now.n. The perplexity is @now:4. A word that training never saw is read as `<UNK>`, whose counts are all 0, and 0/0 is taken as 0.'
      ar: 'عدد الأصفار @now.zeros من @now.n، والحيرة @now:4. والكلمة التي لم ترد في التدريب تُقرأ `<UNK>`، وتكراراته كلها أصفار، ونعدّ 0/0 صفرًا.'
    lab: now

  - id: not-underflow
    en: |
      This looks like [underflow](/lessons/log-space), but it is a different illness. Underflow is a
      fault of **arithmetic**: the true product is tiny, the computer loses it, and logs cure that.
      This zero is a fault of the **model**: the true product is 0, and its log is minus infinity.
      We have to change the probabilities themselves.
    ar: |
      يشبه هذا [تجاوز السعة السفلي](/lessons/log-space) (underflow)، لكنه داء آخر. فذاك عيب في
      **الحساب**: حاصل الضرب الحقيقي ضئيل فيضيّعه الحاسوب، وتعالجه اللوغاريتمات. وهذا عيب في
      **النموذج**: حاصل الضرب الحقيقي صفر، ولوغاريتمه سالب ما لا نهاية. فلا بد من تغيير الاحتمالات نفسها.

  - id: add-one
    title: {en: Pretend that you saw everything once more, ar: افترض أنك رأيت كل شيء مرة إضافية}
    en: |
      Each history has a total probability of 1 to share out, its **probability mass**.
      **Smoothing** takes some from the tokens that were seen there, and gives it to those that were not.

      The simplest way is to add 1 to every cell of the count table. A row has one cell for each
      token that the model can predict. Their number is the **vocabulary size**, $V$, so the row’s
      total grows by $V$. This is **add-one**, or **Laplace**, smoothing.

      Here $V @=add_one.v$: nine words, `</s>`, and `<UNK>`, which stands for any other word.
    ar: |
      لكل سياق (context) احتمال كلي قدره 1 يوزعه على الرموز، ويسمى **كتلة الاحتمال** (probability mass).
      و**التنعيم** (smoothing) أن نقتطع شيئًا من نصيب الرموز التي وردت بعد السياق، ونمنحه الرموزَ التي لم ترد.

      وأبسط طرقه أن نضيف 1 إلى كل خانة في جدول التكرارات (counts). في الصف خانة لكل رمز يستطيع النموذج التنبؤ
      به، وعددها هو **حجم المفردات** (vocabulary size) $V$، فيزيد مجموع الصف بمقدار $V$. هذا هو
      **تنعيم لابلاس** (Laplace)، أو إضافة الواحد (add-one).

      وهنا $V @=add_one.v$: تسع كلمات، والرمز `</s>`، والرمز `<UNK>` الذي ينوب عن أي كلمة أخرى.
    formula: $P(w \mid h) = \dfrac{c(h\,w) + 1}{c(h) + V}$

  - id: worked
    type: example
    title: {en: The price of insurance, ar: ثمن التأمين}
    en: Score `This is my cat` again, with 1 added to the top of each fraction and @add_one.v to the bottom.
    ar: نحسب الحيرة على `هذا هو قط الراعي` من جديد، بإضافة 1 إلى كل بسط و@add_one.v إلى كل مقام.
    example: add_one
    charts:
      - {type: factors, example: add_one, each_language: yes}
    after:
      en: |
        This sentence got worse, from @counted:4 to @add_one:4. In return, `This is my dog` falls
        from @unseen to @rescued:4. Smoothing is insurance: you pay on familiar text, so that
        unfamiliar text cannot ruin you.

        If your book has another answer, look at its $V$. Courses differ, so **write down yours**.
        (Strictly, a row sums to 1 only when $V$ is its number of cells.)

        | $V$ counts | Size | Perplexity |
        |---|---|---|
        | The words alone | @nine.v | @nine:4 |
        | and `</s>` | @ten.v | @ten:4 |
        | and `<UNK>` | @add_one.v | @add_one:4 |
        | and `<s>` | @twelve.v | @twelve:4 |
      ar: |
        ساءت نتيجة هذه الجملة، من @counted:4 إلى @add_one:4. وفي المقابل نزلت الحيرة على
        `هذا هو قط الجيران` من @unseen إلى @rescued:4. فالتنعيم تأمين: تدفع قسطه على النص المألوف حتى لا
        يُفلسك النص الغريب.

        وإن وجدت في كتابك جوابًا آخر فانظر إلى قيمة $V$ فيه. المقررات تختلف، **فاكتب القيمة التي اعتمدتها**.
        (وعند التدقيق لا يكون مجموع الصف 1 إلا إذا كان $V$ عدد خاناته.)

        | ما يدخل في $V$ | الحجم | الحيرة |
        |---|---|---|
        | الكلمات وحدها | @nine.v | @nine:4 |
        | ومعها `</s>` | @ten.v | @ten:4 |
        | ومعها `<UNK>` | @add_one.v | @add_one:4 |
        | ومعها `<s>` | @twelve.v | @twelve:4 |
    lab: add_one

  - id: add-k
    type: figure
    title: {en: Watch the mass move, ar: راقب الكتلة وهي تنتقل}
    en: |
      Add-one is too generous: after `my`, it gives @rescued.moved of the mass to tokens never seen there.
      **Add-k** smoothing adds a smaller amount, $k$, to each cell, and so $kV$ to the total. Slide
      $k$ down to 0 and up to 1. Which $k$ suits `This is my dog` best?
    ar: |
      إضافة الواحد مسرفة، فهي تعطي @rescued.moved من الكتلة بعد `قط` لرموز لم ترد بعدها. أما **تنعيم
      إضافة k** (add-k) فيضيف إلى كل خانة مقدارًا أصغر هو $k$، فيزيد المجموع بمقدار $kV$. أنزل $k$ إلى 0
      ثم ارفعه إلى 1. أي قيمة أنسب لجملة `هذا هو قط الجيران`؟
    controls:
      k: {label: {en: Added to each count, ar: المضاف إلى كل تكرار}, min: 0, max: 1, step: 0.02, value: 0.3, shows: $k = @k$}
    examples:
      now:
        ngram: 2
        corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
        test: {en: This is my dog, ar: هذا هو قط الجيران}
        smoothing: add-k
        k: '@k'
        after: {en: my, ar: قط}
    charts:
      - type: next
        example: now
        each_language: yes
        title: {en: Probability after `my`, ar: الاحتمال بعد `قط`}
        marks:
          - {label: {en: A seen token before smoothing, ar: الرمز الوارد قبل التنعيم}, value: half}
      - type: plot
        along: k
        x_title: $k$
        series:
          - {label: {en: Perplexity, ar: الحيرة}, value: now}
    caption:
      en: The unseen tokens’ share of the mass is @now.moved:2, and the perplexity is @now:4. In real work, choose $k$ on spare text, never on the test text.
      ar: نصيب الرموز التي لم ترد @now.moved:2 من الكتلة، والحيرة @now:4. وفي العمل الحقيقي اختر $k$ على نص تحجزه لذلك، لا على نص الاختبار.
    lab: now

  - id: trap
    type: trap
    title: {en: Adding to the top and not the bottom, ar: الإضافة إلى البسط دون المقام}
    en: |
      Add 1 to each count but forget the $V$, and the row for `my` adds up to @top_only:2. The
      perplexity comes out wonderfully low, and means nothing: you have printed money instead of
      sharing it. **Scores that do not sum to 1 have no perplexity.**
    ar: |
      إن أضفت 1 إلى كل تكرار ونسيت $V$ صار مجموع صف `قط` @top_only:2. فتخرج الحيرة منخفضة انخفاضًا
      مدهشًا ولا معنى لها، لأنك طبعت نقودًا بدل أن توزعها. **القيم التي لا يساوي مجموعها 1 لا حيرة لها.**

  - id: shorter
    title: {en: Ask a shorter history, ar: اسأل سياقًا أقصر}
    en: |
      Add-k treats all unseen tokens alike, though common words are better bets than rare ones.
      Better methods ask the unigram model, in which `dog` has @dog.probability, being one of twenty
      training tokens (sixteen words and four `</s>`).

      - **Linear interpolation** always mixes the two models, with weights that sum to 1. Half of 0
        and half of @dog.probability give `dog` @mixed after `my`.
      - **Back-off** turns to the shorter history only when the pair is unseen. It must first take
        some mass from the seen pairs.

      A quick version, *stupid back-off*, takes none, and just uses 0.4 times the unigram
      probability. After `my` its scores add up to @backed_off:3. They can rank words, but they have
      no perplexity.
    ar: |
      تسوّي إضافة $k$ بين كل الرموز التي لم ترد، مع أن الكلمة الشائعة أَولى من النادرة. والطرق الأفضل تسأل
      النموذج الأحادي الكلمة (unigram)، واحتمال `الجيران` فيه @dog.probability، لأنها رمز من عشرين
      في التدريب (ست عشرة كلمة، ورمز النهاية أربع مرات).

      - **الاستيفاء الخطي** (linear interpolation) يمزج النموذجين دائمًا بأوزان مجموعها 1. فإذا
        أخذنا نصف الصفر ونصف @dog.probability صار احتمال `الجيران` بعد `قط` يساوي @mixed.
      - **التراجع** (back-off) لا يلجأ إلى السياق الأقصر إلا إذا لم يرد الزوج. وعليه أولًا أن يقتطع شيئًا من
        كتلة الأزواج الواردة.

      وللتراجع صورة سريعة، هي *التراجع الساذج* (stupid back-off)، لا تقتطع شيئًا وتكتفي بضرب الاحتمال
      الأحادي في 0.4. فيبلغ مجموع قيمها بعد `قط` @backed_off:3. وهي تصلح لترتيب الكلمات، لكن لا حيرة لها.

  - id: which-cure
    type: question
    en: Your program already adds logs, yet it reports an infinite perplexity for a bigram model on a long text. What will cure it?
    ar: برنامجك يجمع اللوغاريتمات أصلًا، ومع ذلك يعطي حيرة لا نهائية لنموذج ثنائي الكلمات على نص طويل. ما العلاج؟
    options:
      - text: {en: Smoothing the counts., ar: تنعيم التكرارات.}
        right: yes
        why:
          en: Logs have ruled out underflow, so some token really has probability 0. Only a change to the model mends that.
          ar: مع اللوغاريتمات لا يقع تجاوز السعة السفلي، فلا بد أن احتمال أحد الرموز صفر حقًا. ولا يُصلح ذلك إلا تغيير النموذج.
      - text: {en: Floats with more digits., ar: أعداد عائمة أكثر دقة.}
        why:
          en: That treats it as a fault of arithmetic. A count of 0 is exactly 0 at any precision.
          ar: عاملته على أنه عيب في الحساب. والتكرار 0 صفر تام مهما زادت الدقة.
      - text: {en: A longer test text., ar: نص اختبار أطول.}
        why:
          en: More factors cannot lift a product that has a 0 in it. They only bring more chances of another.
          ar: لا ترفع العوامل الإضافية حاصل ضرب فيه صفر، بل تزيد فرص ظهور صفر آخر.
      - text: {en: Skipping the tokens that got 0., ar: تخطّي الرموز التي نالت صفرًا.}
        mistake: skip-zeros
        why:
          en: That hides the model’s worst guesses, and scores an easier text than the one you were given.
          ar: هذا يخفي أسوأ تخمينات النموذج، ويحسب الحيرة على نص أسهل من النص المطلوب.

  - id: one-cell
    type: question
    en: A history occurs 30 times in training, and never before the word `tea`. With $V = 70$, what does add-one smoothing give `tea` after it?
    ar: ورد سياق في التدريب 30 مرة، ولم تأتِ بعده كلمة `الشاي`. إذا كان $V = 70$ فما احتمالها بعده بتنعيم لابلاس؟
    options:
      - text: '1/100'
        right: yes
        why:
          en: The top is 0 + 1, and the bottom is 30 + 70.
          ar: البسط $0 + 1$، والمقام $30 + 70$.
      - text: '1/31'
        mistake: k-not-kv
        why:
          en: You added 1 to the total. Each of the row’s 70 cells grew by 1, so the total grew by 70.
          ar: أضفت 1 إلى المجموع. وقد زادت كل خانة من خانات الصف السبعين واحدًا، فزاد المجموع 70.
      - text: '1/30'
        why:
          en: You added to the top and not the bottom, so the row would sum to more than 1.
          ar: أضفت إلى البسط دون المقام، فيزيد مجموع الصف على 1.
      - text: '1/70'
        why:
          en: You dropped the 30 real counts. $1/V$ is right only after a history that never occurred.
          ar: أسقطت التكرارات الثلاثين الحقيقية. ولا يصح $1/V$ إلا بعد سياق لم يرد أصلًا.

  - id: huge-k
    type: question
    en: You make $k$ enormous, a million or more, on our four sentences. What does the perplexity approach?
    ar: جعلت $k$ ضخمًا، مليونًا أو أكثر، مع جملنا الأربع. من أي قيمة تقترب الحيرة؟
    options:
      - text: {en: The vocabulary size., ar: حجم المفردات.}
        right: yes
        why:
          en: The real counts are drowned, and every token gets about $1/V$. That is the uniform model.
          ar: تغرق التكرارات الحقيقية، فينال كل رمز نحو $1/V$. وهذا هو النموذج المنتظم.
      - text: {en: '1, the best score.', ar: '1، وهي أفضل نتيجة.'}
        why:
          en: That needs every real token to get nearly all the mass. Smoothing spreads the mass out.
          ar: هذا يقتضي أن ينال كل رمز في النص الكتلة كلها تقريبًا، والتنعيم يفرّقها.
      - text: {en: The value of $k$ itself., ar: قيمة $k$ نفسها.}
        why:
          en: That was the $k$ of the sanity check, a number of options. This $k$ is in both the top and the bottom, and cancels.
          ar: كان $k$ في فحص التحقق عدد الخيارات. أما هنا فهو يرد في البسط والمقام معًا فيُختصر.
      - text: {en: Infinity., ar: ما لا نهاية.}
        why:
          en: The total grows, but so does every count. No probability goes to 0.
          ar: يكبر المقام، لكن كل بسط يكبر معه، فلا يؤول أي احتمال إلى الصفر.

  - id: remember
    type: summary
    en: One zero makes perplexity infinite. Logs cure underflow; smoothing cures zeros. Add $k$ to each count and $kV$ to its total, so that every row still sums to 1.
    ar: صفر واحد يجعل الحيرة لا نهائية. اللوغاريتمات تعالج تجاوز السعة السفلي، والتنعيم يعالج الأصفار. أضف $k$ إلى كل تكرار و$kV$ إلى مجموعه، ليبقى مجموع كل صف 1.

cards:
  - id: zero
    front: {en: 'One test token in 50,000 has probability 0. What is the perplexity, and what cures it?', ar: 'في نص الاختبار 50,000 رمز، احتمال واحد منها يساوي صفرًا. ما الحيرة، وما العلاج؟'}
    back:
      en: It is infinite. Smoothing cures it, and logs do not.
      ar: الحيرة لا نهائية. يعالجها التنعيم، ولا تعالجها اللوغاريتمات.
  - id: add-k
    front: {en: Write add-k smoothing., ar: اكتب صيغة تنعيم إضافة k.}
    back:
      en: $P(w \mid h) = \dfrac{c(h\,w) + k}{c(h) + kV}$. Add-one has $k = 1$. State your $V$.
      ar: $P(w \mid h) = \dfrac{c(h\,w) + k}{c(h) + kV}$. وفي تنعيم لابلاس $k = 1$. صرّح بقيمة $V$.
  - id: back-off
    front: {en: Why has stupid back-off no perplexity?, ar: لماذا لا تُحسب حيرة للتراجع الساذج؟}
    back:
      en: Its scores do not sum to 1, so they are not probabilities.
      ar: لأن مجموع قيمه لا يساوي 1، فهي ليست احتمالات.
