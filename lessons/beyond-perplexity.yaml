order: 16
title: {en: What perplexity cannot tell you, ar: ما لا تخبرك به الحيرة}
summary:
  en: A good guesser is not always right, useful or safe.
  ar: من يُحسن التخمين ليس بالضرورة صادقًا ولا نافعًا ولا مأمونًا.

examples:
  a: {probs: 0.5 0.5 0.8, expect: {probability: 0.2, perplexity: 1.71}}
  b:
    probs: 0.9 0.9 0.4
    tokens: {en: I like peas, ar: أنا أحب النحل}
    expect: {probability: 0.324, perplexity: 1.456}
  errors: {value: 100 × 1/3, expect: {value: 33.3}}

blocks:
  - id: two-tests
    title: {en: Two ways to test, ar: طريقتان للاختبار}
    en: |
      You can test an engine on a bench, or put it in a car and drive. Perplexity is the bench. It
      is an **intrinsic** evaluation: it measures the model alone, and needs only some text. It is
      quick enough to run after every change.

      An **extrinsic** evaluation is the drive. You build the model into a real system, and measure
      how well that does its job. It is slower and costs more, and it is closer to what people want.
    ar: |
      يمكنك أن تختبر محركًا على منضدة الورشة، أو أن تركّبه في سيارة وتقودها. والحيرة (perplexity) هي
      اختبار الورشة. إنها **تقييم داخلي** (intrinsic evaluation) يقيس النموذج وحده، ولا يحتاج إلا
      إلى نص. وهو سريع حتى إنك تعيده بعد كل تعديل.

      أما **التقييم الخارجي** (extrinsic evaluation) فهو القيادة: تضع النموذج في نظام حقيقي، وتقيس
      جودة أداء النظام لمهمته. وهو أبطأ وأكثر كلفة، لكنه أقرب إلى ما يريده الناس.

  - id: measures
    en: |
      Each job has its own measures:

      - **Word error rate (WER)**, for turning speech into text: the words changed, dropped or added,
        divided by the words really spoken. Lower is better.
      - **BLEU**, for translation: how many short runs of words match a person’s translation. Higher
        is better.
      - **COMET**, also for translation: a neural model trained to predict people’s ratings. Higher
        is better.
    ar: |
      ولكل مهمة مقاييسها:

      - **معدل خطأ الكلمات** (WER) لتحويل الكلام إلى نص: عدد الكلمات المبدَّلة والمحذوفة والزائدة،
        مقسومًا على عدد الكلمات المنطوقة فعلًا. والأقل أفضل.
      - **مقياس BLEU** للترجمة: مدى تطابق متتاليات الكلمات القصيرة مع ترجمة بشرية. والأعلى أفضل.
      - **مقياس COMET** للترجمة أيضًا: نموذج عصبي دُرّب على توقع تقديرات البشر. والأعلى أفضل.

  - id: misheard
    type: example
    title: {en: "Lower perplexity, more mistakes", ar: حيرة أقل وأخطاء أكثر}
    en: |
      Someone says `I like peas` to a phone. The last word sounds just as much like `bees`, so the
      language model must decide.

      Model A gives the three real words 0.5, 0.5 and 0.8, for a perplexity of @a:3. Model B gives
      them 0.9, 0.9 and 0.4, and gives `bees` 0.5. Here is B:
    ar: |
      قال أحدهم لهاتفه `أنا أحب النحل`. والكلمة الأخيرة تحتمل في السمع أن تكون `النخل`، فعلى نموذج
      اللغة (language model) أن يحسم.

      أعطى النموذج A الكلمات الثلاث الصحيحة 0.5 و0.5 و0.8، فحيرته @a:3. وأعطاها النموذج B
      الاحتمالات 0.9 و0.9 و0.4، وأعطى `النخل` 0.5. وهذا حساب حيرته:
    example: b
    after:
      en: |
        B wins on perplexity, by @b:3 to @a:3. But B writes `bees`, so its word error rate is one in
        three, or @errors:2%. A makes no mistake. B gained on words that were never in doubt, and
        lost on the one that mattered.

        A lower perplexity **often** helps the task, which is why we track it. It **guarantees**
        nothing, so confirm a gain on the task itself.
      ar: |
        يفوز النموذج B في الحيرة: @b:3 مقابل @a:3. لكنه يكتب `النخل`، فيخطئ في كلمة من ثلاث، أي
        بمعدل @errors:2%، والنموذج A لا يخطئ. لقد ربح في كلمات لم تكن موضع شك، وخسر في الكلمة
        الحاسمة.

        انخفاض الحيرة ينفع المهمة **في أحيان كثيرة**، ولهذا نتابعها. لكنه **لا يضمن** شيئًا، فتحقّق
        من التحسن على المهمة نفسها.

  - id: trap
    type: trap
    title: {en: Likely does not mean true, ar: ليس كل مرجَّح صحيحًا}
    en: |
      Perplexity rewards a model for expecting what people write, and people write myths, errors
      and insults. If the test text says that the Great Wall of China can be seen from the Moon,
      the model that expects this myth scores better. Nothing in the formula checks whether a text
      is **true**, **useful** or **safe**. Each needs a test of its own.
    ar: |
      تكافئ الحيرة النموذج على توقع ما يكتبه الناس، والناس يكتبون الخرافة والخطأ والإساءة. فلو جاء في
      نص الاختبار أن سور الصين العظيم يُرى من القمر، لنال النموذج الذي يتوقع هذه الخرافة نتيجة أفضل.
      ليس في الصيغة ما يفحص **صدق** النص أو **نفعه** أو **سلامته**، ولكل من هذه اختباره الخاص.

  - id: claims
    type: figure
    title: {en: Sort the claims, ar: صنّف الادعاءات}
    en: |
      On one unseen set of news articles, with the same tokens and vocabulary, a new model has a
      perplexity of 20 and the old one 40. That is all you know. Which claims does it support?
    ar: |
      على مجموعة واحدة من الأخبار لم يرها النموذجان، وبالرموز والمفردات (vocabulary) نفسها، بلغت حيرة
      النموذج الجديد 20 وحيرة القديم 40. هذا كل ما تعرفه. فأي الادعاءات تدعمه هذه النتيجة؟
    controls:
      likelier:
        type: claim
        label: {en: The new model gave these articles a higher probability., ar: أعطى النموذج الجديد هذه الأخبار احتمالًا أعلى.}
        supported: yes
        why:
          en: On one text with one $N$, the lower perplexity is the higher probability.
          ar: إذا كان النص واحدًا و$N$ واحدًا فالحيرة الأدنى هي الاحتمال الأعلى.
      speech:
        type: claim
        label: {en: It will halve the errors of a speech recognizer., ar: سيخفض أخطاء التعرف على الكلام إلى النصف.}
        supported: no
        why:
          en: It may well help. Only measuring the word error rate can say whether, and by how much.
          ar: قد ينفع، لكن لا يُعرف ذلك ولا مقداره إلا بقياس معدل خطأ الكلمات.
      every:
        type: claim
        label: {en: It predicted every single token better., ar: كان تنبؤه أفضل في كل رمز بلا استثناء.}
        supported: no
        why:
          en: Perplexity is an average. Model B won above, and did worse on the last word.
          ar: الحيرة متوسط. وقد فاز النموذج B أعلاه وهو أسوأ في الكلمة الأخيرة.
      bit:
        type: claim
        label: {en: "On average, each token surprised it by one bit less.", ar: نقصت مفاجأته بكل رمز بتًا واحدًا في المتوسط.}
        supported: yes
        why:
          en: Since $\PP = 2^H$, halving the perplexity takes exactly 1 off $H$.
          ar: بما أن $\PP = 2^H$، فخفض الحيرة إلى النصف ينقص $H$ واحدًا تمامًا.
      truth:
        type: claim
        label: {en: It states fewer falsehoods., ar: معلوماته الخاطئة أقل.}
        supported: no
        why:
          en: It was scored on expecting the articles, whether they were true or not.
          ar: إنما قيّمناه على توقع الأخبار، صادقة كانت أو كاذبة.
      poetry:
        type: claim
        label: {en: It will predict poetry better too., ar: سيكون تنبؤه بالشعر أفضل أيضًا.}
        supported: no
        why:
          en: A perplexity belongs to a model and a text together. News is not poetry.
          ar: الحيرة صفة للنموذج والنص معًا، والأخبار غير الشعر.
      options:
        type: claim
        label: {en: "In effect, it chose among half as many options.", ar: كأنه كان يختار من بين نصف عدد الخيارات.}
        supported: yes
        why:
          en: That is just what the two numbers mean, 20 equally likely options against 40.
          ar: هذا هو معنى العددين بعينه، 20 خيارًا متساوي الاحتمال مقابل 40.
    examples:
      right: {value: '@likelier + @speech + @every + @bit + @truth + @poetry + @options'}
    caption:
      en: 'Sorted rightly so far: @right of 7.'
      ar: 'ما صنّفته تصنيفًا صحيحًا حتى الآن: @right من 7.'

  - id: which-is-extrinsic
    type: question
    en: Which of these is an **extrinsic** evaluation of a language model?
    ar: أيٌّ مما يلي تقييم **خارجي** لنموذج لغة؟
    options:
      - text: {en: The BLEU of a translator that uses it., ar: قيمة BLEU لنظام ترجمة يستخدمه.}
        right: yes
        why:
          en: It measures a whole system, doing the job that people want done.
          ar: إنها تقيس نظامًا كاملًا وهو يؤدي المهمة التي يريدها الناس.
      - text: {en: Its perplexity on an outside team’s text., ar: حيرته على نص من فريق خارجي.}
        why:
          en: Wherever the text comes from, this measures the model alone. Extrinsic means inside a task.
          ar: أيًّا كان مصدر النص، فهذا قياس للنموذج وحده. والخارجي ما كان ضمن مهمة.
      - text: {en: Its bits per byte on translated books., ar: عدد البتات لكل بايت على كتب مترجمة.}
        why:
          en: The model only predicts those books, and translates nothing. This is perplexity’s close cousin.
          ar: النموذج هنا يتنبأ بنص الكتب ولا يترجم شيئًا. وهذا المقياس من أسرة الحيرة.

  - id: next-step
    type: question
    en: Your change lowers a dictation app’s language model from perplexity 90 to 70, fairly measured. What do you do next?
    ar: خفض تعديلك حيرة نموذج اللغة في تطبيق إملاء صوتي من 90 إلى 70، بقياس منصف. ما خطوتك التالية؟
    options:
      - text: {en: Measure the word error rate., ar: أقيس معدل خطأ الكلمات.}
        right: yes
        why:
          en: The quick test says that the change is promising. The slow one says whether users gain.
          ar: يدل الاختبار السريع على أن التعديل واعد، ويبيّن البطيء هل استفاد المستخدمون.
      - text: {en: Announce 22% fewer mistakes., ar: أعلن أن الأخطاء نقصت 22%.}
        why:
          en: The perplexity fell by 22%. The mistakes may fall by some other amount, stay the same or even rise.
          ar: الحيرة هي التي نقصت 22%. أما الأخطاء فقد تنقص بنسبة أخرى، أو تبقى كما هي، أو تزيد.
      - text: {en: Ignore it as meaningless., ar: أتجاهل النتيجة لأنها بلا معنى.}
        why:
          en: No guarantee is not the same as no evidence. A lower perplexity often does help.
          ar: غياب الضمان لا يعني غياب الدليل. فانخفاض الحيرة كثيرًا ما ينفع.

  - id: low-on-a-sentence
    type: question
    en: A model has a very low perplexity on one sentence of medical advice. What have you learned about the sentence?
    ar: حيرة نموذج منخفضة جدًا على جملة فيها نصيحة طبية. ماذا عرفت عن هذه الجملة؟
    options:
      - text: {en: The model expected its words., ar: أن النموذج توقع كلماتها.}
        right: yes
        why:
          en: That is all. Sound advice and a well-worn myth can be equally easy to predict.
          ar: هذا كل شيء. فالنصيحة السليمة والخرافة الشائعة قد تتساويان في سهولة التوقع.
      - text: {en: The advice in it is accurate., ar: أن النصيحة التي فيها صحيحة.}
        why:
          en: A falsehood that is often repeated is easy to predict, and so scores low too.
          ar: الخطأ الذي يكثر ترديده سهل التوقع، فالحيرة عليه منخفضة أيضًا.
      - text: {en: It is safe to show to a patient., ar: أن عرضها على مريض مأمون.}
        why:
          en: Fluent text can do harm. The formula sees only probabilities, and never consequences.
          ar: قد يكون الكلام سلسًا وضارًا معًا. والصيغة لا ترى إلا الاحتمالات، ولا ترى العواقب.

  - id: remember
    type: summary
    en: Perplexity is a quick, intrinsic measure of prediction. Lower often helps a task and guarantees nothing, and it says nothing of truth, usefulness or safety.
    ar: الحيرة مقياس داخلي سريع لجودة التنبؤ. كثيرًا ما ينفع انخفاضها المهمة، لكنه لا يضمن شيئًا. وهي لا تدل على صدق ولا نفع ولا سلامة.

  - id: onward
    title: {en: Where to go now, ar: وماذا بعد؟}
    en: |
      That is the whole course. To make it stick, [solve fresh problems](/practice), go through the
      [flash cards](/cards), and print the [cheat card](/cheat-card) for the night before the exam.
    ar: |
      بهذا تمّت الدروس. ولتثبيت ما تعلمته [حُلّ مسائل جديدة](/practice)، ومُرّ على
      [بطاقات المراجعة](/cards)، واطبع [ورقة الخلاصة](/cheat-card) لليلة الامتحان.

cards:
  - id: tasks
    front: {en: Does a lower perplexity mean that a task will improve?, ar: هل يعني انخفاض الحيرة أن أداء المهمة سيتحسن؟}
    back:
      en: Often, but with no guarantee. Confirm it with the task’s own measure, such as WER, BLEU or COMET.
      ar: كثيرًا ما يتحسن، لكن بلا ضمان. تحقّق بمقياس المهمة نفسها، مثل WER أو BLEU أو COMET.
  - id: intrinsic
    front: {en: How do intrinsic and extrinsic evaluation differ?, ar: ما الفرق بين التقييم الداخلي والخارجي؟}
    back:
      en: Intrinsic measures the model alone, as perplexity does, and is quick. Extrinsic measures a whole system on a task, and is slower and closer to use.
      ar: الداخلي يقيس النموذج وحده، كالحيرة، وهو سريع. والخارجي يقيس نظامًا كاملًا في مهمة، وهو أبطأ وأقرب إلى الاستخدام.
