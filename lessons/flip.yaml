order: 2
title: {en: Flip the probability, ar: اقلب الاحتمال}
summary:
  en: The first step turns a tiny probability into a number you can picture.
  ar: الخطوة الأولى تحوّل احتمالًا ضئيلًا إلى عدد يمكنك أن تتخيله.

examples:
  a: {total: 0.001, n: 3, expect: {inverse: 1000}}
  b: {total: 0.01, n: 3, expect: {inverse: 100}}
  short: {probs: 0.1 0.1 0.1, expect: {inverse: 1000}}
  long: {probs: 0.1^6, expect: {inverse: 1000000}}
  quiz: {total: 0.004, n: 3, expect: {inverse: 250}}

blocks:
  - id: one-in-a-thousand
    title: {en: One in a thousand, ar: واحد من ألف}
    en: |
      A language model reads a three-word sentence and gives it a probability of @a.probability.
      Is that good? Small decimals are hard to feel, so say it as you would to a friend:
      *one chance in @a.inverse*.

      You have just done the first step of perplexity. You **flipped** the probability: you
      divided 1 by it. The model was as surprised by this sentence as you would be to draw one
      particular ticket from a drum of @a.inverse.
    ar: |
      قرأ نموذج لغة (language model) جملة من ثلاث كلمات، فأعطاها احتمالًا قدره @a.probability.
      أهذا جيد؟ يصعب أن نتصور كسرًا بهذا الصغر، فعبّر عنه كما تحدّث صديقًا: *فرصة واحدة من @a.inverse*.

      بهذا تكون قد أنجزت الخطوة الأولى من حساب الحيرة (perplexity). لقد **قلبت** الاحتمال، أي
      قسمت 1 عليه. ومفاجأة النموذج بهذه الجملة كمفاجأتك لو سحبت بطاقة بعينها من صندوق عدد
      بطاقاته @a.inverse.
    formula: $\dfrac{1}{@a.probability} @=a.inverse$

  - id: notation
    en: |
      We call the test text $W$, and the probability that the model gives it $P(W)$. The flipped
      number, $1/P(W)$, is its **reciprocal**.
    ar: |
      نسمّي نص الاختبار $W$، ونسمّي الاحتمال الذي يعطيه النموذج له $P(W)$. والعدد الناتج عن القلب،
      أي $1/P(W)$، هو **المقلوب** (reciprocal).

  - id: curve
    type: figure
    title: {en: "As the probability rises, the flip falls", ar: كلما ارتفع الاحتمال هبط المقلوب}
    en: |
      Slide the probability all the way up, then all the way down. Where does a small move make
      the biggest difference?
    ar: |
      حرّك الاحتمال إلى أعلى قيمة، ثم إلى أدناها. أين تُحدث الحركة الصغيرة أكبر فرق؟
    controls:
      p:
        label: {en: The text’s probability, ar: احتمال النص}
        min: 0.01
        max: 1
        step: 0.01
        value: 0.1
    examples:
      flipped: {value: 1/@p}
    formula: $\dfrac{1}{P(W)} = \dfrac{1}{@p} @=flipped:4$
    charts:
      - type: plot
        along: p
        x_title: $P(W)$
        series:
          - {label: $1/P(W)$, value: flipped}
    caption:
      en: A probability of @p is one chance in @flipped:4. The curve never drops below 1, and it climbs without limit as the probability nears 0.
      ar: الاحتمال @p يعني فرصة واحدة من @flipped:4. لا ينزل المنحنى تحت 1 أبدًا، ويصعد بلا حدود كلما اقترب الاحتمال من الصفر.

  - id: two-models
    type: example
    title: {en: "Two models, one sentence", ar: نموذجان وجملة واحدة}
    en: |
      Model A gave our sentence @a.probability, which flips to @a.inverse. Model B reads the same
      sentence and gives it @b.probability. Here is B’s whole calculation. Parts 1 and 2 only gather
      the facts. The flip is part 3, and part 4 is the subject of the next lesson.
    ar: |
      أعطى النموذج A جملتنا الاحتمال @a.probability، ومقلوبه @a.inverse. وقرأ النموذج B الجملة
      نفسها فأعطاها @b.probability. إليك حساب النموذج B كاملًا. الجزآن الأول والثاني للمعطيات فحسب،
      والقلب هو الجزء الثالث، أما الرابع فموضوع الدرس التالي.
    example: b
    after:
      en: |
        B’s flip is @b.inverse, against A’s @a.inverse. The sentence really occurred, and B
        expected it more, so B is the better model here. On one test text, cut into the same tokens,
        the **greatest probability** and the **least perplexity** always belong to the same model.
      ar: |
        المقلوب @b.inverse عند النموذج B، مقابل @a.inverse عند النموذج A. الجملة وردت فعلًا، والنموذج
        B كان أكثر توقعًا لها، فهو الأفضل هنا. وعلى نص اختبار واحد مقطَّع إلى الرموز نفسها، يكون صاحب
        **أعلى احتمال** هو دائمًا صاحب **أدنى حيرة**.

  - id: trap
    type: trap
    title: {en: Bigger is not better, ar: الأكبر ليس الأفضل}
    en: |
      Most scores reward a high number: marks, accuracy, probability itself. The flip reverses the
      order. The name will remind you, since nobody wants to be more perplexed: **lower
      is better**.
    ar: |
      اعتدنا أن يكون العدد الأكبر هو الأفضل: في الدرجات، وفي الدقة، وفي الاحتمال نفسه. لكن القلب
      يعكس الترتيب. واسم المقياس يذكّرك بذلك: من ذا يريد مزيدًا من الحيرة؟ **الأقل هو الأفضل**.

  - id: length
    title: {en: Why we cannot stop here, ar: لماذا لا نتوقف هنا}
    en: |
      Suppose a model gives every token a probability of 0.1.
      Three tokens flip to @short.inverse. Six tokens flip to @long.inverse. The model has not
      become worse; the text has only become longer.

      So the flipped number still grows with length. [The second step](/lessons/nth-root) takes
      the length out.
    ar: |
      افترض أن نموذجًا يعطي كل رمز (token) الاحتمال 0.1. فالمقلوب
      لثلاثة رموز هو @short.inverse، ولستة رموز هو @long.inverse. لم يصبح النموذج أسوأ، وإنما طال
      النص فحسب.

      فالمقلوب ما زال يكبر مع طول النص، و[الخطوة الثانية](/lessons/nth-root) هي التي تزيل أثر الطول.

  - id: try
    type: calculator
    en: |
      Add another 0.1 to the list, and then another. The flip grows tenfold with each one. Does
      the last line move?
    ar: |
      أضف إلى القائمة 0.1، ثم أضفه مرة أخرى. يُضرب المقلوب في عشرة مع كل إضافة. فهل يتغير السطر
      الأخير؟
    example: short
    show: direct

  - id: flip-it
    type: question
    en: A model gives a sentence the probability @quiz.probability. What is the flipped number?
    ar: أعطى نموذج جملةً الاحتمال @quiz.probability. ما مقلوب هذا الاحتمال؟
    options:
      - text: '@quiz.inverse'
        right: yes
        why:
          en: Four chances in a thousand is one chance in @quiz.inverse.
          ar: أربع فرص من ألف تساوي فرصة واحدة من @quiz.inverse.
      - text: '0.996'
        why:
          en: That is 1 minus the probability, the chance of any other sentence. To flip, divide 1 by it.
          ar: هذا ناتج طرح الاحتمال من 1، وهو احتمال أن تأتي جملة أخرى. أما القلب فهو قسمة 1 على الاحتمال.
      - text: '400'
        why:
          en: That reverses the digits. Test it by multiplying, since a number times its flip is 1, and 400 × 0.004 = 1.6.
          ar: هذا عكس لترتيب الأرقام. اختبره بالضرب، فحاصل ضرب العدد في مقلوبه 1، أما هنا فالناتج 400 × 0.004 = 1.6.
      - text: '−0.004'
        why:
          en: That changes the sign. A flipped probability is never negative, and never below 1.
          ar: هذا تغيير للإشارة. مقلوب الاحتمال لا يكون سالبًا، ولا يقل عن 1 أبدًا.

  - id: which-is-better
    type: question
    en: On the same sentence, model C’s flipped number is 50 and model D’s is 5000. What follows?
    ar: على الجملة نفسها، مقلوب الاحتمال 50 عند النموذج C، و5000 عند النموذج D. ماذا نستنتج؟
    options:
      - text: {en: C predicted the sentence better., ar: تنبؤ النموذج C بالجملة أفضل.}
        right: yes
        why:
          en: C gave it one chance in 50, and D only one in 5000. The lower flip is the higher probability.
          ar: أعطاها النموذج C فرصة من 50، ولم يعطها النموذج D إلا فرصة من 5000. المقلوب الأصغر يعني احتمالًا أكبر.
      - text: {en: D predicted the sentence better., ar: تنبؤ النموذج D بالجملة أفضل.}
        mistake: highest-is-best
        why:
          en: A large flip comes from a small probability. D thought this real sentence a hundred times less likely than C did.
          ar: المقلوب الكبير يأتي من احتمال صغير. فاحتمال هذه الجملة الحقيقية عند النموذج D أقل بمئة مرة منه عند النموذج C.
      - text: {en: "Nothing, until we know its length.", ar: لا شيء حتى نعرف طول الجملة.}
        why:
          en: Length matters between different texts. Here both models read the same one, so its length cannot change who wins.
          ar: يهمّنا الطول حين تختلف النصوص. أما هنا فالنموذجان قرآ النص نفسه، فلا يغيّر طوله الفائز.

  - id: longer-text
    type: question
    en: One model flips to 1000 on a headline and to a billion on a paragraph. Did it predict the paragraph worse?
    ar: بلغ مقلوب الاحتمال عند أحد النماذج 1000 على عنوان خبر، ومليارًا على فقرة. هل كان تنبؤه بالفقرة أسوأ؟
    options:
      - text: {en: We cannot tell from the flips., ar: لا يكفي المقلوبان للحكم.}
        right: yes
        why:
          en: Every extra token multiplies the flip again, so a longer text flips to a larger number even when each token is predicted just as well.
          ar: مع كل رمز زائد يُضرب المقلوب في عدد جديد، فيكبر مقلوب النص الأطول حتى لو كان التنبؤ بكل رمز بالجودة نفسها.
      - text: {en: "Yes, a million times worse.", ar: نعم، أسوأ بمليون مرة.}
        mistake: no-root
        why:
          en: At 0.1 a token, three tokens flip to 1000 and nine to a billion. The whole gap could be length.
          ar: إذا كان احتمال كل رمز 0.1 فمقلوب ثلاثة رموز 1000، ومقلوب تسعة مليار. قد يكون الفرق كله من الطول.
      - text: {en: "No, the larger flip is better.", ar: لا، فالمقلوب الأكبر أفضل.}
        mistake: highest-is-best
        why:
          en: On equal terms the lower number is better. But these texts differ in length, so the terms are not equal.
          ar: عند تساوي الشروط يكون العدد الأصغر هو الأفضل. لكن النصين مختلفان في الطول، فالشروط غير متساوية.

  - id: remember
    type: summary
    en: Step one is to flip the probability. A likelier text gives a smaller number, so lower is better.
    ar: الخطوة الأولى أن تقلب الاحتمال. كلما زاد احتمال النص صغر الناتج، فالأقل هو الأفضل.
    formula: $P(W) \to \dfrac{1}{P(W)}$

cards:
  - id: direction
    front: {en: "Which is better, a higher or a lower perplexity?", ar: أيهما أفضل، الحيرة الأعلى أم الأدنى؟}
    back:
      en: Lower. On one test text with the same tokens, the least perplexity is the greatest probability.
      ar: الأدنى. فعلى نص اختبار واحد وبالرموز نفسها، أدنى حيرة تعني أعلى احتمال.
