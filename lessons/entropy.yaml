order: 9
title: {en: Surprise in bits, ar: المفاجأة بالبتات}
summary:
  en: Cross-entropy is perplexity on another scale. Entropy is a different thing.
  ar: الإنتروبيا المتقاطعة هي الحيرة في صورة أخرى. أما الإنتروبيا فشيء مختلف.

examples:
  halves: {probs: 1/2 1/4 1/8, base: 2, expect: {bits: 2, perplexity: 4}}
  uniform:
    model: |
      red: 1
      blue: 1
      green: 1
    text: red blue green
    expect: {entropy: 1.585, bits: 1.585, perplexity: 3}
  certain:
    model: |
      red: 1
      blue: 0
      green: 0
    text: red red red
    expect: {entropy: 0, bits: 0, perplexity: 1}
  keen:
    model: |
      red: 0.8
      blue: 0.1
      green: 0.1
    text: red red red red red red red red blue green
    expect: {entropy: 0.92193, bits: 0.92193, perplexity: 1.8946}
  from_entropy: {value: 2^@keen.entropy, expect: {value: 1.8946}}
  red: {probs: '@keen.red', expect: {bits: 0.32193, perplexity: 1.25}}
  blue: {probs: '@keen.blue', expect: {bits: 3.3219}}
  each: {probs: '@keen.red @keen.blue @keen.green', expect: {perplexity: 5}}
  five_bits: {loss: 5, kind: log2, expect: {perplexity: 32}}
  five_nats: {loss: 5, expect: {perplexity: 148.4}}
  before: {loss: 7, kind: log2, expect: {perplexity: 128}}
  after: {loss: 6, kind: log2, expect: {perplexity: 64}}

blocks:
  - id: questions
    title: {en: Counting yes-or-no questions, ar: كم سؤالًا جوابه نعم أو لا؟}
    en: |
      I hide a coin under one of eight cups. You can find it with three yes-or-no questions, since
      each answer halves the cups: 8, 4, 2, 1. One such answer is one **bit**.

      So a token with one chance in 8 brings 3 bits of surprise. One chance in 2 brings 1 bit, and
      a certain token brings none. This number is the token’s **surprisal**: the base-2
      [log](/lessons/log-space) of its probability, with the sign changed.
    ar: |
      خبّأتُ قطعة نقد تحت واحد من ثمانية أكواب. تكفيك للعثور عليها ثلاثة أسئلة جوابها نعم أو لا، لأن كل
      جواب يستبعد نصف الأكواب: 8 ثم 4 ثم 2 ثم 1. وكل جواب من هذه **بت** (bit) واحد.

      فالرمز (token) الذي له فرصة من 8 يحمل ثلاثة بتات من المفاجأة، والذي له فرصة من 2 يحمل بتًا
      واحدًا، والمؤكد لا يحمل شيئًا. هذا العدد هو **مقدار المفاجأة** (surprisal)، وهو
      [لوغاريتم](/lessons/log-space) الاحتمال للأساس 2 بعد تغيير إشارته.
    formula: $-\log_2 \dfrac{1}{8} = 3$

  - id: average
    type: example
    title: {en: The average surprise, ar: متوسط المفاجأة}
    en: |
      Three tokens get 1/2, 1/4 and 1/8, so their surprisals are 1, 2 and 3 bits. The average is
      the model’s **cross-entropy** on this text, written $H$. You have met it already: it is the
      mean loss, in base 2.
    ar: |
      احتمالات ثلاثة رموز هي 1/2 و1/4 و1/8، فمقادير مفاجأتها بالبت 1 و2 و3. ومتوسطها هو **الإنتروبيا
      المتقاطعة** (cross-entropy) للنموذج على هذا النص، ونرمز لها بـ$H$. وقد مرّت بك من قبل، فهي
      متوسط الخسارة (mean loss) للأساس 2.
    example: halves
    show: logs
    after:
      en: |
        Two questions are enough to choose among four options. That is all that $\PP = 2^H$ says:
        cross-entropy counts the questions, and perplexity counts the options.
      ar: |
        يكفي سؤالان للاختيار من بين أربعة خيارات. وهذا كل ما تقوله الصيغة $\PP = 2^H$: الإنتروبيا
        المتقاطعة تعدّ الأسئلة، والحيرة (perplexity) تعدّ الخيارات.

  - id: own-entropy
    title: {en: The surprise that a model expects, ar: المفاجأة التي يتوقعها النموذج}
    en: |
      Take [the model](/lessons/colors) that gives red 0.8, and blue and green 0.1 each. A red
      costs it @red.bits:3 bits, and a blue or a green @blue.bits:3. Before it sees any text, it
      *expects* red 80% of the time and another colour 20%, so it expects the average below.

      That is the model’s own **entropy**. No test text went into it.
    ar: |
      خذ [النموذج](/lessons/colors) الذي يعطي الأحمر 0.8، وكلًّا من الأزرق والأخضر 0.1. مفاجأته
      بالأحمر @red.bits:3 بت، وبالأزرق أو الأخضر @blue.bits:3 بت. وهو، قبل أن يرى أي نص، *يتوقع*
      الأحمر في 80% من المرات وغيرَه في 20%، فيتوقع المتوسط المبيّن أدناه.

      هذه هي **إنتروبيا** النموذج نفسه (entropy)، ولم يدخل في حسابها أي نص اختبار.
    formula: $0.8 \times @red.bits$ $+\ 0.2 \times @blue.bits$ $@=keen.entropy$

  - id: agree
    en: |
      If the text has just the proportions that the model expects, the expected surprise is the
      real one. On eight reds, a blue and a green, flip and root give @keen, and
      $2^{@keen.entropy} @=from_entropy$ too. Here are three models, each on a text that suits it:

      | Model | Bits | $\PP$ |
      |---|---|---|
      | Uniform | @uniform.entropy:4 | @uniform |
      | Expects red | @keen.entropy | @keen |
      | Certain of red | @certain.entropy | @certain |
    ar: |
      فإن جاء النص بالنِّسب التي يتوقعها النموذج تمامًا، ساوت المفاجأةُ الفعلية المفاجأةَ المتوقعة. فعلى ثماني
      كلمات «أحمر» وكلمة «أزرق» وكلمة «أخضر» يعطي القلب والجذر @keen، وكذلك
      $2^{@keen.entropy} @=from_entropy$. وهذه ثلاثة نماذج، كلٌّ على نص يوافقه:

      | النموذج | البتات | $\PP$ |
      |---|---|---|
      | المنتظم | @uniform.entropy:4 | @uniform |
      | متوقِّع الأحمر | @keen.entropy | @keen |
      | المتيقن من الأحمر | @certain.entropy | @certain |

  - id: expected-and-real
    type: figure
    title: {en: Expected against real, ar: المتوقَّع والواقع}
    en: |
      Slide the probability of red; blue and green share the rest. Where is the real surprise
      lowest? Then change the text, and see which curve stays the same. (The two always meet
      at 1/3, where the model is uniform and every word surprises it equally.)
    ar: |
      حرّك احتمال الأحمر، والباقي يتقاسمه الأزرق والأخضر. أين تبلغ المفاجأة الفعلية أدناها؟ ثم غيّر
      النص، وانظر أي المنحنيين يبقى على حاله. (يلتقي المنحنيان دائمًا عند 1/3، إذ يصير النموذج
      منتظمًا فتتساوى مفاجأته بالكلمات كلها.)
    controls:
      p: {label: {en: Probability of red, ar: احتمال الأحمر}, min: 0.04, max: 0.98, step: 0.02, value: 0.6}
      text:
        type: choice
        label: {en: Test text, ar: نص الاختبار}
        options:
          - value: red red red red red red red red blue green
            label: {en: '`red` eight times, then `blue green`', ar: '`أحمر` ثماني مرات، ثم `أزرق أخضر`'}
          - {value: red, label: {en: '`red`', ar: '`أحمر`'}}
          - {value: red blue green, label: {en: '`red blue green`', ar: '`أحمر أزرق أخضر`'}}
    examples:
      now:
        model: |
          red: @p
          blue: (1-@p)/2
          green: (1-@p)/2
        text: '@text'
    formula: $\PP \approx 2^{@now.bits:4}$ $@=now:4$
    charts:
      - type: plot
        along: p
        x_title: {en: Probability of red, ar: احتمال الأحمر}
        y_title: {en: Bits per token, ar: البتات لكل رمز}
        series:
          - {label: {en: Cross-entropy on the text, ar: الإنتروبيا المتقاطعة على النص}, value: now.bits}
          - {label: {en: The model’s own entropy, ar: إنتروبيا النموذج نفسه}, value: now.entropy}
    caption:
      en: In bits a token, the model expects @now.entropy:3 and meets @now.bits:3. Its perplexity comes from what it meets.
      ar: يتوقع النموذج @now.entropy:3 بت لكل رمز، ويلقى @now.bits:3. وحيرته تُحسب مما يلقاه.

  - id: trap
    type: trap
    title: {en: The wrong H, ar: أي H نقصد؟}
    en: |
      You may read that perplexity is 2 to the power of the model’s entropy. You can rely on that
      only when the text has the model’s proportions.

      The model that expects red has one entropy, which would always give @from_entropy. Yet it
      scores @red on `red`, and @each on `red blue green`. Low entropy means that a model is
      confident. Low cross-entropy means that it is right.
    ar: |
      قد تقرأ أن الحيرة هي 2 مرفوعًا إلى إنتروبيا النموذج. وهذا لا يُعوَّل عليه إلا إذا جاء النص
      بنِسب النموذج.

      فللنموذج الذي يتوقع الأحمر إنتروبيا واحدة، ولو اعتمدناها لكان الجواب @from_entropy دائمًا.
      لكن حيرته @red على `أحمر`، و@each على `أحمر أزرق أخضر`. انخفاض الإنتروبيا يعني أن النموذج
      واثق، وانخفاض الإنتروبيا المتقاطعة يعني أنه مصيب.

  - id: five-bits
    type: question
    en: A model’s cross-entropy on a test text is 5 bits a token. What is its perplexity?
    ar: الإنتروبيا المتقاطعة لنموذج على نص اختبار تساوي 5 بتات لكل رمز. ما حيرته؟
    options:
      - text: '@five_bits'
        right: yes
        why:
          en: Five yes-or-no questions choose among $2^5 @=five_bits$ options.
          ar: خمسة أسئلة جوابها نعم أو لا تكفي للاختيار من بين خيارات عددها $2^5 @=five_bits$.
      - text: '25'
        why:
          en: That is $5^2$. The 2 is the base, and the bits go in the exponent.
          ar: هذه قيمة $5^2$. والصواب أن العدد 2 هو الأساس، وعدد البتات هو الأس.
      - text: '10'
        why:
          en: That is 2 × 5. Each bit doubles the options, so double five times.
          ar: هذا ناتج 2 × 5. كل بت يضاعف الخيارات، فضاعِف خمس مرات.
      - text: '@five_nats:3'
        mistake: log2-then-e
        why:
          en: That is $e^5$, which undoes a natural log. Bits are in base 2.
          ar: هذه قيمة $e^5$، وبها نرجع من اللوغاريتم الطبيعي. أما البتات فأساسها 2.

  - id: one-bit
    type: question
    en: A better model lowers the cross-entropy from 7 bits to 6. What happens to the perplexity?
    ar: حسّنّا نموذجًا، فانخفضت الإنتروبيا المتقاطعة من 7 بتات إلى 6. ماذا يحدث للحيرة؟
    options:
      - text: {en: It falls by a half., ar: تنقص بمقدار النصف.}
        right: yes
        why:
          en: From @before to @after. One question fewer means half as many options.
          ar: من @before إلى @after. فإذا نقصت الأسئلة واحدًا نقصت الخيارات إلى النصف.
      - text: {en: It falls by a seventh., ar: تنقص بمقدار السُّبع.}
        why:
          en: The bits fall by a seventh, but they are an exponent. Compare $2^7$ with $2^6$.
          ar: البتات هي التي نقصت السُّبع، لكنها أس. قارن $2^7$ بـ$2^6$.
      - text: {en: It falls by exactly 1., ar: تنقص بمقدار 1 تمامًا.}
        why:
          en: Taking 1 off a log divides the number by the base. It does not take 1 off the number.
          ar: طرح 1 من اللوغاريتم يقسم العدد على الأساس، ولا يطرح منه 1.

  - id: entropy-zero
    type: question
    en: A model’s own entropy is 0, since it is certain that every token is red. What is its perplexity on a test text?
    ar: إنتروبيا أحد النماذج تساوي صفرًا، لأنه متيقن من أن كل رمز «أحمر». ما حيرته على نص اختبار؟
    options:
      - text: {en: It depends on the text., ar: ذلك يتوقف على النص.}
        right: yes
        why:
          en: It is @certain if the text is all red, and infinite otherwise. Entropy never looks at the text.
          ar: هي @certain إن كان النص كله «أحمر»، ولا نهائية في غير ذلك. فالإنتروبيا لا تنظر في النص.
      - text: {en: "It is 1, whatever the text.", ar: هي 1 أيًّا كان النص.}
        mistake: model-entropy
        why:
          en: That puts the model’s own entropy into $2^H$. One blue would surprise this model infinitely.
          ar: وضعت في $2^H$ إنتروبيا النموذج نفسه. وكلمة «أزرق» واحدة تفاجئ هذا النموذج بلا حدود.
      - text: {en: "It is 0, like its entropy.", ar: هي صفر، كالإنتروبيا.}
        why:
          en: Bits can be 0, but a perplexity is never below $2^0 = 1$.
          ar: قد يكون عدد البتات صفرًا، أما الحيرة فلا تقل عن $2^0 = 1$.

  - id: remember
    type: summary
    en: Cross-entropy is the mean surprisal on the test text, and perplexity is 2 to that power. The model’s own entropy is only the surprise that it expects.
    ar: الإنتروبيا المتقاطعة متوسط المفاجأة على نص الاختبار، والحيرة هي 2 مرفوعًا إليها. أما إنتروبيا النموذج فليست إلا المفاجأة التي يتوقعها.
    formula: $H = -\dfrac{1}{N} \sum_{i=1}^{N} \log_2 p_i,$ $\quad \PP = 2^H$

cards:
  - id: two-to-the-h
    front: {en: 'In $\PP = 2^H$, what is $H$?', ar: 'ما المقصود بـ$H$ في $\PP = 2^H$؟'}
    back:
      en: The cross-entropy on the test text, which is the mean surprisal in bits a token.
      ar: الإنتروبيا المتقاطعة على نص الاختبار، أي متوسط مقدار المفاجأة بالبت لكل رمز.
  - id: own-entropy
    front: {en: When is a model’s own entropy sure to equal its cross-entropy?, ar: متى نضمن أن تتساوى إنتروبيا النموذج والإنتروبيا المتقاطعة؟}
    back:
      en: When the test text has the same proportions as the model’s probabilities.
      ar: إذا وردت الرموز في نص الاختبار بنِسب تطابق احتمالات النموذج.
