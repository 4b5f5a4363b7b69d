order: 15
title: {en: Neural models, ar: النماذج العصبية}
summary:
  en: Today’s large models are scored by the recipe that you already know.
  ar: تُقيَّم النماذج الكبيرة اليوم بالطريقة نفسها التي تعلمتها.

examples:
  run: {loss: 4.2572, expect: {perplexity: 70.61}}
  wrong_base: {loss: '@run.loss', kind: log2, expect: {perplexity: 19.12}}
  weighted: {loss: (10 × 4 + 90 × 2)/100, expect: {loss: 2.2, perplexity: 9.025}}
  unweighted: {loss: (4 + 2)/2, expect: {loss: 3, perplexity: 20.09}}
  coarse:
    total: -24
    kind: log2
    n: 2
    text: {en: unbelievable results, ar: وسيكتبونها}
    expect: {perplexity: 4096, bytes: 20, bits_per_byte: 1.2}
  fine:
    total: -24
    kind: log2
    n: 4
    text: {en: unbelievable results, ar: وسيكتبونها}
    expect: {perplexity: 64, bytes: 20, bits_per_byte: 1.2}
  api: {probs: -1 -2 -3, kind: ln, expect: {loss: 2, perplexity: 7.39, inverse: 403.4}}
  api_bits: {loss: 2, kind: log2, expect: {perplexity: 4}}
  batches: {value: (100 × 2 + 300 × 4)/400, expect: {value: 3.5}}

blocks:
  - id: same-game
    title: {en: The same game, ar: اللعبة نفسها}
    en: |
      The model behind a chatbot is a **neural network**: a program with millions or billions of
      adjustable numbers. But it plays the game of [the first lesson](/lessons/choices), giving a
      probability to each possible next token.

      Training adjusts those numbers to lower the **loss**, which is the
      [mean loss](/lessons/log-space) that you know. It is nearly always found with natural logs,
      so it is in **nats**, not bits. Only the last step of the recipe
      is left for you.
    ar: |
      النموذج الذي وراء روبوت المحادثة **شبكة عصبية** (neural network)، أي برنامج فيه ملايين الأعداد
      القابلة للضبط أو ملياراتها. لكنه يلعب لعبة [الدرس الأول](/lessons/choices): يعطي احتمالًا لكل
      رمز (token) قد يأتي تاليًا.

      والتدريب ضبط لتلك الأعداد حتى تنخفض **الخسارة** (loss)، وهي
      [متوسط الخسارة](/lessons/log-space) الذي تعرفه. وتُحسب في الغالب الأعم باللوغاريتم الطبيعي (ln)،
      فتكون وحدتها **النات** (nat)، لا البت (bit). فلم يبقَ عليك من حساب الحيرة
      (perplexity) إلا خطوته الأخيرة.

  - id: loss
    type: example
    title: {en: From loss to perplexity, ar: من الخسارة إلى الحيرة}
    en: A training program tests its model on unseen text, and prints `eval_loss = 4.2572`.
    ar: اختبر أحد برامج التدريب نموذجه على نص لم يره، ثم طبع `eval_loss = 4.2572`.
    example: run
    show: logs

  - id: trap
    type: trap
    title: {en: 2 to the loss, ar: الأساس 2 في غير موضعه}
    en: |
      The textbook says $2^H$, so it is tempting to raise 2 to the loss. That turns a perplexity of
      @run:4 into a flattering @wrong_base:4. The 2 is for bits. A loss in nats needs $e$.
    ar: |
      صيغة الكتاب $2^H$، فقد يغريك أن تجعل الخسارة أسًّا للعدد 2. وبذلك تتحول حيرة قدرها @run:4 إلى
      @wrong_base:4، فيبدو النموذج أفضل مما هو. الأساس 2 للبتات، أما الخسارة بالنات فأساسها $e$.
    formula: $e^{@run.loss} @=run:4,$ $\quad 2^{@run.loss} @=wrong_base:4$

  - id: heat
    type: figure
    title: {en: See where a model was surprised, ar: انظر أين فوجئ النموذج}
    en: |
      Programs talk to a hosted model through an **API**, which can often return each token’s
      **log-probability**, a natural log. The numbers below are made up. The stronger a token’s colour, the
      greater its [surprisal](/lessons/entropy), which is shown in bits (a nat is about 1.44 of them).

      Change the −9.2 to −0.9, and see what one token does to the score. Then paste a real reply,
      or a plain list of log-probabilities.
    ar: |
      تخاطب البرامج النموذج عبر **واجهة برمجية** (API)، وكثيرًا ما تعيد هذه الواجهة **لوغاريتم
      احتمال** كل رمز (log-probability)، وهو لوغاريتم طبيعي. والأعداد أدناه افتراضية للتوضيح. وكلما
      اشتد لون الرمز زاد [مقدار مفاجأته](/lessons/entropy) (surprisal)، وهو معروض بالبت (والنات نحو 1.44 بت).

      غيّر −9.2 إلى −0.9، وانظر ما يفعله رمز واحد بالنتيجة. ثم الصق ردًا حقيقيًا، أو قائمة
      بلوغاريتمات الاحتمالات.
    controls:
      reply:
        type: paste
        label: {en: Log-probabilities, ar: لوغاريتمات الاحتمالات}
        value:
          en: |
            {"logprob": -3.1, "token": "Every"}
            {"logprob": -1.9, "token": "morning"}
            {"logprob": -0.8, "token": "I"}
            {"logprob": -2.4, "token": "drink"}
            {"logprob": -0.5, "token": "a"}
            {"logprob": -0.3, "token": "cup"}
            {"logprob": -0.1, "token": "of"}
            {"logprob": -9.2, "token": "ink"}
          ar: |
            {"logprob": -3.1, "token": "أنا"}
            {"logprob": -1.9, "token": "أشرب"}
            {"logprob": -2.4, "token": "في"}
            {"logprob": -0.8, "token": "كل"}
            {"logprob": -0.5, "token": "صباح"}
            {"logprob": -0.3, "token": "فنجانًا"}
            {"logprob": -0.1, "token": "من"}
            {"logprob": -9.2, "token": "الحبر"}
    examples:
      now: {probs: '@reply', kind: ln, base: e}
    formula: $\PP = e^{\mathrm{loss}}$ $\approx e^{@now.loss:5}$ $@=now:4$
    charts:
      - {type: heat, example: now}
    caption:
      en: With $N = @now.n$, the mean loss is @now.loss:5 in nats, or @now.bits:4 in bits. A model’s own reply tends to surprise it little, so test it on text that people wrote.
      ar: هنا $N = @now.n$، ومتوسط الخسارة @now.loss:5 بالنات، أي @now.bits:4 بالبت. والنموذج قلّما يفاجئه ردّه هو، فاختبره على نص كتبه الناس.

  - id: batches
    title: {en: Weight batches by their tokens, ar: زِن الدفعات بعدد رموزها}
    en: |
      A long text is cut into chunks. The first tokens of each have lost their history, so shorter
      chunks tend to raise the perplexity: state the length that you used.

      The chunks are scored a few at a time, in **batches**, and each batch reports its own mean
      loss. Say one has 10 tokens at a loss of 4, and another has 90 at a loss of 2.

      The plain average, @unweighted.loss, gives a perplexity of @unweighted:3. But
      [each token gets one vote](/lessons/counting-tokens#trap). Weight each loss by its number of
      scored tokens, and raise $e$ only at the end: the perplexity is @weighted:3.
    ar: |
      يُقسَّم النص الطويل إلى مقاطع، فتفقد الرموز الأولى في كل مقطع سياقها. ولذلك ترتفع الحيرة عادةً كلما
      قصرت المقاطع، فصرّح بالطول الذي اعتمدته.

      وتُقيَّم المقاطع على **دفعات** (batches)، ولكل دفعة متوسط خسارتها. لنفترض أن في
      دفعة 10 رموز خسارتها 4، وفي أخرى 90 رمزًا خسارتها 2.

      المتوسط البسيط، وهو @unweighted.loss، يعطي حيرة قدرها @unweighted:3. لكن
      [لكل رمز صوتًا واحدًا](/lessons/counting-tokens#trap). فزِن كل خسارة بعدد الرموز التي حُسبت عليها،
      ولا ترفع $e$ إلا في النهاية، تجد الحيرة @weighted:3.
    formula: $\dfrac{10 \times 4 + 90 \times 2}{100} @=weighted.loss$

  - id: subwords
    title: {en: Subwords change N, ar: الوحدات الفرعية تغيّر N}
    en: |
      Neural models cut rare words into pieces, called **subwords**, and each model cuts in its own
      way. One reads `unbelievable` `results`; another reads `un` `believ` `able` `results`. Suppose
      both give this text the same probability, $2^{-24}$, which is 24 bits of surprise.

      | Tokens | Bits per token | $\PP$ |
      |---|---|---|
      | @coarse.n | @coarse.bits | @coarse |
      | @fine.n | @fine.bits | @fine |

      The second looks far better, and predicted no better at all. For a fair figure, divide by
      something that the cutting cannot change: the text’s size in **bytes**, as stored in UTF-8.
      An English letter or a space takes one byte, which makes @coarse.bytes here, so both models
      score @fine.bits_per_byte:3 **bits per byte**. It compares models on one text, and not
      languages: an Arabic letter takes two bytes.
    ar: |
      تقطّع النماذج العصبية الكلمات النادرة إلى **وحدات فرعية** (subwords)، ولكل نموذج طريقته في
      التقطيع (tokenization). فهذا يقرأ «وسيكتبونها» `وسيكتبون` `ها`، وذاك
      يقرؤها `و` `س` `يكتبون` `ها`. افترض أنهما
      أعطياها الاحتمال نفسه، $2^{-24}$، أي 24 بتًا من المفاجأة.

      | الرموز | البتات لكل رمز | $\PP$ |
      |---|---|---|
      | @coarse.n | @coarse.bits | @coarse |
      | @fine.n | @fine.bits | @fine |

      يبدو الثاني أفضل بكثير، وتنبؤه ليس أفضل في شيء. وللإنصاف اقسم على ما لا يغيّره التقطيع، وهو
      حجم النص **بالبايت** (byte) في ترميز UTF-8. يشغل الحرف العربي بايتين، فالحجم
      هنا @coarse.bytes، وعدد **البتات لكل بايت**
      (bits per byte) عند النموذجين كليهما @fine.bits_per_byte:3. وهذا المقياس للمقارنة بين النماذج على
      نص واحد، لا بين اللغات، فالحرف الإنجليزي يشغل بايتًا واحدًا.
    formula: $\dfrac{24}{@coarse.bytes} @=coarse.bits_per_byte:3$

  - id: from-an-api
    type: question
    en: An API returns the natural log-probabilities −1, −2 and −3 for three tokens. What is the perplexity?
    ar: أعادت واجهة برمجية اللوغاريتمات الطبيعية −1 و−2 و−3 لاحتمالات ثلاثة رموز. ما الحيرة؟
    options:
      - text: '@api:3'
        right: yes
        why:
          en: The mean loss is @api.loss nats, and $e^2 @=api:3$.
          ar: متوسط الخسارة بالنات @api.loss، و$e^2 @=api:3$.
      - text: '@api_bits'
        mistake: ln-then-2
        why:
          en: That is $2^2$, which treats nats as bits. Natural logs need $e$.
          ar: هذه قيمة $2^2$، وفيها عاملت النات معاملة البت. اللوغاريتم الطبيعي أساسه $e$.
      - text: '@api.loss'
        mistake: stop-at-nats
        why:
          en: That is the loss. One step is left, which is to raise $e$ to it.
          ar: هذه هي الخسارة. بقيت خطوة واحدة، وهي أن ترفع $e$ إليها.
      - text: '@api.inverse:3'
        mistake: no-root
        why:
          en: That is $e^6$, the flip for the whole text. Divide the sum by $N = 3$ first.
          ar: هذه قيمة $e^6$، وهي مقلوب احتمال النص كله. اقسم المجموع أولًا على $N = 3$.

  - id: two-batches
    type: question
    en: A batch of 100 tokens has a mean loss of 2 nats, and a batch of 300 has a mean loss of 4. What is the perplexity over both?
    ar: متوسط الخسارة بالنات 2 في دفعة من 100 رمز، و4 في دفعة من 300 رمز. ما الحيرة على الدفعتين؟
    options:
      - text: $e^{@batches:2}$
        right: yes
        why:
          en: The losses total 200 + 1200 = 1400, over 400 tokens.
          ar: مجموع الخسائر 200 + 1200 = 1400، نقسمه على 400 رمز.
      - text: $e^{3}$
        mistake: mean-of-losses
        why:
          en: That gives each batch one vote. The second has three times the tokens.
          ar: أعطيت كل دفعة صوتًا واحدًا، ورموز الثانية ثلاثة أمثال رموز الأولى.
      - text: $(e^2 + e^4)/2$
        mistake: mean-of-perplexities
        why:
          en: That averages two perplexities. Average the losses, by tokens, and raise $e$ once.
          ar: هذا متوسط حيرتين. خذ متوسط الخسارة موزونًا بالرموز، ثم ارفع $e$ مرة واحدة.
      - text: $e^{6}$
        why:
          en: That adds the two means. A mean over both must lie between 2 and 4.
          ar: جمعت المتوسطين. ومتوسط الدفعتين معًا لا بد أن يقع بين 2 و4.

  - id: tokenizers
    type: question
    en: Two models cut the same test text into different subwords. Which figure compares them fairly?
    ar: يقطّع نموذجان نصَّ الاختبار نفسه إلى وحدات فرعية مختلفة. أي مقياس يقارن بينهما بإنصاف؟
    options:
      - text: {en: Bits per byte., ar: البتات لكل بايت.}
        right: yes
        why:
          en: The text has the same bytes however it is cut, so both totals are divided by the same number.
          ar: بايتات النص لا تتغير كيفما قُطّع، فنقسم المجموعين على عدد واحد.
      - text: {en: Bits per token., ar: البتات لكل رمز.}
        why:
          en: The unit is not the trouble. Each total is still divided by that model’s own $N$.
          ar: ليست المشكلة في الوحدة. فما زال كل مجموع مقسومًا على $N$ الخاص بنموذجه.
      - text: {en: Perplexity., ar: الحيرة.}
        why:
          en: It is a figure for one token, and their tokens differ. Smaller pieces are easier to guess.
          ar: الحيرة نصيب الرمز الواحد، ورموزهما مختلفة. والقطع الصغيرة أسهل تخمينًا.

  - id: remember
    type: summary
    en: Raise $e$ to a loss in nats, after weighting batches by their tokens. When models cut the text differently, compare bits per byte.
    ar: اجعل الخسارة المقيسة بالنات أسًّا للعدد $e$، بعد أن تزن الدفعات بعدد رموزها. وإذا اختلف تقطيع النص فقارن بالبتات لكل بايت.
    formula: $\PP = e^{\mathrm{loss}}$

cards:
  - id: loss
    front: {en: How do you turn a neural model’s loss into a perplexity?, ar: كيف تحوّل خسارة نموذج عصبي إلى حيرة؟}
    back:
      en: Raise $e$ to it, not 2, since the loss is a mean in nats.
      ar: اجعلها أسًّا للعدد $e$، لا للعدد 2، لأن الخسارة متوسط مقيس بالنات.
  - id: bits-per-byte
    front: {en: How do you compare models whose subwords differ?, ar: كيف تقارن بين نماذج تختلف وحداتها الفرعية؟}
    back:
      en: By bits per byte on the same text. Subwords change $N$, but not the number of bytes.
      ar: بالبتات لكل بايت على النص نفسه. فالوحدات الفرعية تغيّر $N$، ولا تغيّر عدد البايتات.
