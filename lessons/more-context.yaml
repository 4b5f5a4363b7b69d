order: 13
title: {en: Does more context help?, ar: هل يفيد السياق الأطول؟}
summary:
  en: A longer history sharpens the guess, for as long as there is enough text to count it in.
  ar: السياق الأطول يجعل التخمين أدق، ما دام في النص ما يكفي لإحصائه.

examples:
  # Cited: Jurafsky and Martin, Speech and Language Processing, 3rd edition draft, chapter 3.
  wsj_one: {value: 962}
  wsj_two: {value: 170}
  wsj_three: {value: 109}
  wsj_v: {value: 19979}
  wsj_words: {value: 38000000}
  first_gain: {value: '@wsj_one / @wsj_two', expect: {value: 5.7}}
  second_gain: {value: '@wsj_two / @wsj_three', expect: {value: 1.6}}
  over_uniform: {value: '@wsj_v / @wsj_one', expect: {value: 20.8}}
  pairs: {value: '@wsj_v^2', expect: {value: 399160441}}
  triples: {value: '@wsj_v^3', expect: {value: 7974826450739}}
  rarity: {value: '@triples / @wsj_words', expect: {value: 209863.9}}
  one:
    ngram: 1
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    expect: {perplexity: 7.40}
  two:
    ngram: 2
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    expect: {perplexity: 1.52}
  three:
    ngram: 3
    corpus: {en: four-sentences.en.txt, ar: four-sentences.ar.txt}
    test: {en: This is my cat, ar: هذا هو قط الراعي}
    expect: {perplexity: ∞}

blocks:
  - id: history
    title: {en: One more word of history, ar: كلمة أخرى في السياق}
    en: |
      Guess the next word: `… of`. Hopeless. Now: `… cup of`. One more word of **context**, and
      hundreds of options have become a handful.

      The $n$ of an n-gram model is its **order**. A unigram model, order 1, sees no context. A bigram
      model sees one token, and a **trigram** model, order 3, sees two. It is trained
      [just as before](/lessons/bigram-by-hand), with a row for each two-token history. So why not
      order 10?
    ar: |
      خمّن الكلمة التالية: `… من`. لا سبيل إلى ذلك. والآن: `… فنجانًا من`. كلمة واحدة زادت في **السياق**
      (context)، فصارت مئات الخيارات بضعة خيارات.

      العدد $n$ في نموذج متتاليات الكلمات (n-gram) هو **رتبته** (order). فالنموذج الأحادي
      الكلمة (unigram) رتبته 1
      ولا يرى سياقًا، والثنائي الكلمات (bigram) يرى رمزًا (token) واحدًا، و**الثلاثي الكلمات** (trigram) رتبته 3
      ويرى رمزين. ويُدرَّب [كما سبق تمامًا](/lessons/bigram-by-hand)، بصف لكل سياق من رمزين. فلماذا لا نجعل
      الرتبة 10؟

  - id: wsj
    title: {en: With plenty of text, ar: حين يكثر النص}
    en: |
      Jurafsky and Martin (*Speech and Language Processing*, 3rd edition draft, chapter 3) report
      three models trained on 38 million words of the Wall Street Journal, with a vocabulary of
      @wsj_v words, and tested on the same unseen text. The unigram scores @wsj_one, the
      bigram @wsj_two and the trigram @wsj_three.

      The first word of context divides the perplexity by @first_gain:2. The second divides it by
      only @second_gain:2. **More context helps, by less each time.**

      Even the unigram is far from blind guessing. A uniform model would score @wsj_v, so just
      knowing which words are common is @over_uniform:3 times better.
    ar: |
      يورد جورافسكي ومارتن (*Speech and Language Processing*، مسودة الطبعة الثالثة، الفصل 3) نتائج ثلاثة
      نماذج دُرّبت على 38 مليون كلمة من صحيفة وول ستريت جورنال، بمفردات حجمها @wsj_v، واختُبرت على
      نص واحد لم تره. فكانت الحيرة (perplexity) @wsj_one للأحادي، و@wsj_two للثنائي، و@wsj_three للثلاثي.

      الكلمة الأولى من السياق تقسم الحيرة على @first_gain:2، والثانية لا تقسمها إلا على
      @second_gain:2. **زيادة السياق تفيد، وفائدتها تقل كل مرة.**

      وحتى النموذج الأحادي أفضل كثيرًا من التخمين الأعمى. فحيرة النموذج المنتظم (uniform) @wsj_v، أي
      إن مجرد معرفة الكلمات
      الشائعة يقسم الحيرة على @over_uniform:3.
    charts:
      - type: bars
        each_language: yes
        title: {en: Perplexity on the Wall Street Journal, ar: الحيرة على نصوص وول ستريت جورنال}
        bars:
          - {label: {en: Unigram, ar: أحادي}, value: wsj_one}
          - {label: {en: Bigram, ar: ثنائي}, value: wsj_two}
          - {label: {en: Trigram, ar: ثلاثي}, value: wsj_three}

  - id: four-sentences
    type: example
    title: {en: With four sentences, ar: مع أربع جمل}
    en: |
      Now train on [our four sentences](/lessons/bigram-by-hand#corpus), with no smoothing, and test
      on `This is my cat`. The unigram model scores @one:3 and the bigram model @two:3. So far, so
      good. Here is the trigram model, whose first guess has only `<s>` to look back on.
    ar: |
      درّب الآن على [جملنا الأربع](/lessons/bigram-by-hand#corpus) من غير تنعيم (smoothing)، واختبر على
      `هذا هو قط الراعي`. حيرة النموذج الأحادي @one:3، وحيرة الثنائي @two:3، وهذا ما توقعناه. وإليك
      حساب الثلاثي، وليس قبل تخمينه الأول إلا `<s>`.
    example: three
    charts:
      - {type: factors, example: three, each_language: yes}
    after:
      en: |
        From @one:3 to @two:3 to @three. The history `is my` occurred just once, before `name`, so
        the model is sure that nothing else can follow. It has not learned English; it has memorized
        four sentences.
      ar: |
        من @one:3 إلى @two:3 إلى @three. ورد السياق `هو قط` مرة واحدة، وبعده `جدتي`، فأيقن النموذج أنه
        لا يتلوه غيرها. إنه لم يتعلم العربية، وإنما حفظ أربع جمل.
    lab: three

  - id: sparsity
    title: {en: The table outgrows the text, ar: الجدول يكبر والنص لا يكبر}
    en: |
      Each cell of the table is a probability to be learned, a **parameter**, and each step up in
      order multiplies their number by $V$. With the Journal’s vocabulary:

      | Order | Cells |
      |---|---|
      | 1 | @wsj_v |
      | 2 | @pairs |
      | 3 | about @triples:1 |

      Even if no trigram came twice, 38 million words could fill only one cell in about @rarity:2. This is
      **sparsity**: the longer the n-gram, the likelier that training never saw it.
    ar: |
      كل خانة في الجدول احتمالٌ يجب أن يتعلمه النموذج، ويسمى **مَعلَمة** (parameter)، وكلما زادت الرتبة واحدًا
      ضُرب عدد الخانات في $V$. فبمفردات الصحيفة:

      | الرتبة | عدد الخانات |
      |---|---|
      | 1 | @wsj_v |
      | 2 | @pairs |
      | 3 | نحو @triples:1 |

      ولو لم تتكرر ثلاثية واحدة لما ملأت 38 مليون كلمة إلا خانة من كل @rarity:2 تقريبًا. هذه هي **ندرة
      البيانات** (sparsity): كلما طالت المتتالية زاد احتمال ألا تكون قد وردت في التدريب.

  - id: orders
    type: figure
    title: {en: Learning or memorizing?, ar: تعلّم أم حفظ؟}
    en: |
      To tell the two apart, keep some text out of training: **held-out data**. Here we hold out
      every tenth sentence of a small corpus about food and the kitchen. Raise the order. Where does
      the held-out curve stop falling? Then try add-one [smoothing](/lessons/zeros-and-smoothing).
    ar: |
      للتمييز بين التعلّم والحفظ نستبعد بعض النص من التدريب، وهو **البيانات
      المحجوزة** (held-out data). حجزنا هنا جملة
      من كل عشر في مدونة نصية (corpus) صغيرة عن الطعام والمطبخ. ارفع الرتبة. أين يكفّ منحنى النص المحجوز عن
      الهبوط؟ ثم جرّب [تنعيم](/lessons/zeros-and-smoothing) لابلاس (add-one).
    controls:
      order: {label: {en: Order, ar: الرتبة}, min: 1, max: 6, value: 2, shows: $n = @order$}
      smoothing:
        type: choice
        label: {en: Smoothing, ar: التنعيم}
        options:
          - {value: interpolation, label: {en: Interpolation, ar: الاستيفاء الخطي}}
          - {value: add-k, label: {en: Add-one, ar: لابلاس}}
    examples:
      held:
        ngram: '@order'
        corpus: {en: kitchen.en.txt, ar: kitchen.ar.txt}
        hold_out: 10%
        smoothing: '@smoothing'
        expect: {perplexity: {en: 57.0, ar: 71.3}}
      trained:
        ngram: '@order'
        corpus: {en: kitchen.en.txt, ar: kitchen.ar.txt}
        hold_out: 10%
        smoothing: '@smoothing'
        score: train
        expect: {perplexity: {en: 15.8, ar: 13.3}}
      unsmoothed:
        ngram: '@order'
        corpus: {en: kitchen.en.txt, ar: kitchen.ar.txt}
        hold_out: 10%
    charts:
      - type: plot
        along: order
        each_language: yes
        x_title: {en: Order, ar: الرتبة}
        y_title: {en: Perplexity, ar: الحيرة}
        series:
          - {label: {en: Held-out text, ar: النص المحجوز}, value: held}
          - {label: {en: Training text, ar: نص التدريب}, value: trained}
    caption:
      en: At order @order the model scores @trained:3 on its training text and @held:3 on held-out text, where @unsmoothed.zeros of the @held.n n-grams are new to it.
      ar: عند الرتبة @order تبلغ الحيرة @trained:3 على نص التدريب و@held:3 على النص المحجوز. وعدد متتالياته التي لم يرها النموذج @unsmoothed.zeros من @held.n.
    lab: held

  - id: trap
    type: trap
    title: {en: A higher order is not always better, ar: الرتبة الأعلى ليست أفضل دائمًا}
    en: |
      You may read that more context always lowers perplexity. It does so only **with enough data**.
      In the figure, interpolation levels off and then slips back, and add-one is already worse at
      order 2 than at order 1, since it gives most of each thin row’s mass away. A better smoother,
      such as Kneser-Ney in [the lab](/lab?corpus=kitchen.en.txt&hold_out=0.1&smoothing=kneser-ney&open=sweep),
      barely slips back, but it stops gaining too.

      Nor can the training text tell you when to stop. With interpolation the model looks better
      and better there while it gets worse on new text, because it is memorizing. This is called
      **overfitting**. Choose the order on held-out text.
    ar: |
      قد تقرأ أن زيادة السياق تخفض الحيرة دائمًا. وهذا لا يصح إلا **مع بيانات كافية**. ففي الرسم يستقر
      منحنى الاستيفاء الخطي (linear interpolation) ثم يرتفع قليلًا، وتنعيم لابلاس أسوأ عند الرتبة 2
      منه عند الرتبة 1، لأنه يفرّط في
      معظم كتلة كل صف قليل التكرارات. أما التنعيم الأجود، مثل كنيسر-ناي (Kneser-Ney)
      في [المختبر](/lab?corpus=kitchen.ar.txt&hold_out=0.1&smoothing=kneser-ney&open=sweep)، فلا يكاد
      منحناه يرتفع، لكنه يكفّ عن الهبوط هو أيضًا.

      ولن يدلك نص التدريب على موضع التوقف، فمع الاستيفاء الخطي يبدو النموذج عليه أفضل فأفضل، بينما
      يسوء أداؤه على النص الجديد، لأنه يحفظ ما رآه. ويسمى هذا **فرط المطابقة** (overfitting). اختر الرتبة على النص المحجوز.

  - id: best
    type: question
    en: On one test set, with one vocabulary, three models have perplexities of @wsj_one, @wsj_two and @wsj_three. Which predicts the text best?
    ar: على مجموعة اختبار (test set) واحدة وبمفردات واحدة، بلغت حيرة ثلاثة نماذج @wsj_one و@wsj_two و@wsj_three. أيها أحسن تنبؤًا بالنص؟
    options:
      - text: '@wsj_three'
        right: yes
        why:
          en: It is torn among the fewest options, so it gave the test text the greatest probability.
          ar: هو المتردد بين أقل عدد من الخيارات، فهو الذي أعطى نص الاختبار أكبر احتمال.
      - text: '@wsj_one'
        mistake: highest-is-best
        why:
          en: You read it as a mark. Perplexity counts the options that a model is torn among, so lower is better.
          ar: قرأتها كما تُقرأ درجة امتحان. والحيرة عدد الخيارات التي يتردد النموذج بينها، فالأدنى أفضل.
      - text: '@wsj_two'
        why:
          en: That model made the biggest gain, but the next one still improves on it.
          ar: هذا صاحب أكبر تحسّن، لكن الذي بعده أفضل منه مع ذلك.

  - id: choose
    type: question
    en: A trigram model scores 40 on its training text and 120 on held-out text. A 5-gram model scores 3 and 190. Which should you use?
    ar: حيرة نموذج ثلاثي الكلمات 40 على نص تدريبه و120 على نص محجوز. وحيرة نموذج خماسي 3 و190. أيهما تستعمل؟
    options:
      - text: {en: 'The trigram, since 120 is below 190.', ar: الثلاثي، لأن 120 أقل من 190.}
        right: yes
        why:
          en: The model will be used on new text, and only the held-out score measures that.
          ar: سيُستعمل النموذج على نص جديد، ولا يقيس ذلك إلا النص المحجوز.
      - text: {en: 'The 5-gram, since 3 is below 40.', ar: الخماسي، لأن 3 أقل من 40.}
        why:
          en: The 3 shows how well it remembers its training text, not how well it predicts.
          ar: العدد 3 يدل على جودة حفظه لنص التدريب، لا على جودة تنبؤه.
      - text: {en: 'The 5-gram, since it sees more context.', ar: الخماسي، لأنه يرى سياقًا أطول.}
        why:
          en: Context helps only where there are counts for it. The 190 says that here there are too few.
          ar: لا يفيد السياق إلا إذا توافرت له تكرارات. والعدد 190 يدل على أنها هنا لا تكفي.

  - id: cells
    type: question
    en: With $V = 1000$, you move from a bigram model to a trigram model. How many times larger is the table?
    ar: إذا كان $V = 1000$ وانتقلت من نموذج ثنائي الكلمات إلى ثلاثي، ففي كم يُضرب حجم الجدول؟
    options:
      - text: '1000'
        right: yes
        why:
          en: Each old history splits into $V$ longer ones, so $V^2$ cells become $V^3$.
          ar: يتفرع كل سياق قديم إلى سياقات أطول عددها $V$، فيصير عدد الخانات $V^3$ بعد أن كان $V^2$.
      - text: '1.5'
        why:
          en: That is 3 over 2. The order is an exponent, not a multiplier.
          ar: هذا ناتج قسمة 3 على 2. والرتبة أس، وليست عاملًا نضرب فيه.
      - text: '2'
        why:
          en: The history is twice as long, but its new token can be any of 1000.
          ar: تضاعف طول السياق، لكن رمزه الجديد قد يكون أي رمز من 1000.
      - text: '1,000,000,000'
        why:
          en: That is the size of the new table. The old one already had a million cells.
          ar: هذا حجم الجدول الجديد كله. وقد كان في القديم مليون خانة.

  - id: remember
    type: summary
    en: With enough data, a higher order lowers perplexity, by less each time. The cost is more parameters and sparser counts, so let held-out text choose the order.
    ar: مع بيانات كافية تخفض الرتبة الأعلى الحيرة، بمقدار يقل كل مرة. وثمن ذلك مَعلَمات أكثر وتكرارات أندر، فدع النص المحجوز يختار الرتبة.

cards:
  - id: order
    front: {en: What does a higher n-gram order do to perplexity?, ar: ما أثر رفع رتبة النموذج في الحيرة؟}
    back:
      en: With enough data it lowers it, by less each time. With too little, sparsity can raise it on new text.
      ar: يخفضها إذا كفت البيانات، بمقدار يقل كل مرة. أما إذا قلّت فقد ترتفع الحيرة على النص الجديد بسبب ندرة البيانات.
  - id: wsj
    front: {en: 'What do unigram, bigram and trigram models score on the Wall Street Journal?', ar: ما حيرة كلٍّ من النموذج الأحادي والثنائي والثلاثي على نصوص وول ستريت جورنال؟}
    back:
      en: '@wsj_one, @wsj_two and @wsj_three, as Jurafsky and Martin report: gains of @first_gain:2 and then @second_gain:2 times.'
      ar: '@wsj_one و@wsj_two و@wsj_three كما يورد جورافسكي ومارتن، أي قسمة على @first_gain:2 ثم على @second_gain:2.'
  - id: held-out
    front: {en: Why choose the order on held-out text?, ar: لماذا نختار الرتبة على نص محجوز؟}
    back:
      en: On its training text, a model is rewarded for memorizing.
      ar: لأن نص التدريب يكافئ النموذج على الحفظ.
