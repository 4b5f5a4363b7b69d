order: 6
title: {en: "Red, blue and green", ar: أحمر وأزرق وأخضر}
summary:
  en: In a language of three words, see when confidence pays and when it costs.
  ar: في لغة من ثلاث كلمات، اكتشف متى تنفع الثقة ومتى تضر.

examples:
  uniform:
    model: |
      red أحمر: 1
      blue أزرق: 1
      green أخضر: 1
    text: {en: red red blue green, ar: أحمر أحمر أزرق أخضر}
    expect: {probability: 1/81, perplexity: 3}
  keen:
    model: |
      red أحمر: 0.8
      blue أزرق: 0.1
      green أخضر: 0.1
    text: {en: red red red red blue, ar: أحمر أحمر أحمر أحمر أزرق}
    expect: {perplexity: 1.8946}
  ten: {probs: 0.8^8 0.1 0.1, expect: {probability: 0.0016777216, inverse: 596.05, perplexity: 1.8946}}
  wrong: {probs: 0.1 0.1, expect: {perplexity: 10}}
  certain: {probs: 1 1 1, expect: {perplexity: 1}}
  caught: {probs: 1 1 0, expect: {perplexity: ∞}}
  yours: {probs: 0.8 0.1 0.8 0.1 0.1, expect: {perplexity: 4.3528}}

blocks:
  - id: three-words
    title: {en: A language of three words, ar: لغة من ثلاث كلمات}
    en: |
      Imagine a language whose only words are *red*, *blue* and *green*, in any order. After any
      word the text can go three ways, so its **branching factor** is 3.

      A model that knows nothing else gives each word 1/3. This is the **uniform** model. Any four
      tokens get the probability @uniform.probability, and on any text at all its perplexity is
      @uniform.
    ar: |
      تخيّل لغة ليس فيها إلا *أحمر* و*أزرق* و*أخضر*، بأي ترتيب. بعد كل كلمة يتفرع النص ثلاثة فروع،
      فنقول إن **عامل التفرع** (branching factor) فيها 3.

      والنموذج الذي لا يعرف غير ذلك يعطي كل كلمة 1/3، ويسمى النموذج **المنتظم** (uniform). احتمال
      أي أربعة رموز (tokens) عنده @uniform.probability، وحيرته (perplexity) على أي نص @uniform.
    formula: $\PP = \sqrt[4]{@uniform.inverse} @=uniform$

  - id: mostly-red
    type: example
    title: {en: A model that expects red, ar: نموذج يتوقع الأحمر}
    en: |
      A second model has noticed that people mostly say *red*. It gives red 0.8, and the other two
      0.1 each. We test it on four reds and a blue.
    ar: |
      لاحظ نموذج ثانٍ أن الناس يقولون *أحمر* في الغالب، فأعطى الأحمر 0.8، وأعطى كلًّا من اللونين الآخرين
      0.1. نختبره على نص فيه «أحمر» أربع مرات و«أزرق» مرة.
    example: keen
    after:
      en: |
        There are still three words, yet the model is as sure as if there were fewer than two.
        Perplexity is a **weighted** branching factor: a likely word narrows the choice.

        A text twice as long, with eight reds, a blue and a green, has $P(W) @=ten.probability$,
        which flips to about @ten.inverse. Its tenth root is @ten again. The mix of probabilities
        decides, not the length.
      ar: |
        ما زالت الكلمات ثلاثًا، لكن النموذج واثق كأنها أقل من اثنتين. فالحيرة عامل تفرع **موزون**
        (weighted): الكلمة المرجَّحة تضيّق مجال الاختيار.

        وفي نص طوله ضعف الأول، فيه ثماني كلمات «أحمر» وكلمة «أزرق» وكلمة «أخضر»، يكون
        $P(W) @=ten.probability$، ومقلوبه نحو @ten.inverse، وجذره العاشر @ten مرة أخرى. فالعبرة
        بنِسَب الاحتمالات، لا بطول النص.

  - id: your-model
    type: figure
    title: {en: Build your own model, ar: ابنِ نموذجك}
    en: |
      The sliders share out a probability of 1 among the three words. How low can you get the
      perplexity on this text? Then keep your model, and change the text to `blue green`.
    ar: |
      توزّع أشرطة التمرير احتمالًا مجموعه 1 على الكلمات الثلاث. إلى أي حد تستطيع خفض الحيرة على هذا
      النص؟ ثم أبقِ نموذجك وغيّر النص إلى `أزرق أخضر`.
    controls:
      red: {label: {en: Red, ar: أحمر}, min: 0, max: 10, value: 8, shows: '@now.red:3'}
      blue: {label: {en: Blue, ar: أزرق}, min: 0, max: 10, value: 1, shows: '@now.blue:3'}
      green: {label: {en: Green, ar: أخضر}, min: 0, max: 10, value: 1, shows: '@now.green:3'}
      text:
        type: text
        label: {en: Test text, ar: نص الاختبار}
        value: {en: red red red red blue, ar: أحمر أحمر أحمر أحمر أزرق}
    examples:
      now:
        model: |
          red أحمر: @red
          blue أزرق: @blue
          green أخضر: @green
        text: '@text'
    charts:
      - type: tokens
        example: now
        marks:
          - {label: {en: Uniform model, ar: النموذج المنتظم}, value: uniform}
    caption:
      en: Your model scores @now on this text. It beats blind guessing, the dashed line, when it scores below @uniform.
      ar: حيرة نموذجك على هذا النص @now. وهو أفضل من التخمين الأعمى، أي الخط المتقطع، متى قلّت حيرته عن @uniform.

  - id: all-in
    title: {en: Betting everything, ar: الرهان بكل شيء}
    en: |
      Why not give red everything? On a text of only reds, every factor is 1 and the perplexity is
      @certain, the best there is. But one blue brings a factor of 0, the product is 0, and the
      perplexity is infinite, written @caught. A model that is certain scores 1 only when it is right.
    ar: |
      لماذا لا نعطي الأحمر الاحتمال كله؟ على نص كله «أحمر» يكون كل عامل 1، وتكون الحيرة @certain،
      وهي أفضل قيمة ممكنة. لكن كلمة «أزرق» واحدة تأتي بعامل قيمته صفر، فيصير حاصل الضرب صفرًا
      والحيرة لا نهائية، وتُكتب @caught. فالنموذج المتيقن لا ينال 1 إلا إذا أصاب.

  - id: trap
    type: trap
    title: {en: Uniform is not the worst, ar: المنتظم ليس الأسوأ}
    en: |
      You may read that perplexity cannot exceed the vocabulary size. It can. Test the model that
      expects red on `blue green`: both factors are 0.1, and it scores @wrong in a language of three
      words. Uniform is the baseline, and a confidently wrong model does worse.
    ar: |
      قد تقرأ أن الحيرة لا تتجاوز حجم المفردات (vocabulary size)، وهذا خطأ. اختبر النموذج الذي يتوقع
      الأحمر على `أزرق أخضر`: كلا العاملين 0.1، فحيرته @wrong في لغة من ثلاث كلمات. النموذج المنتظم
      مرجع نقيس عليه، والنموذج الواثق المخطئ أسوأ منه.
    formula: $\PP = \sqrt{\dfrac{1}{0.1 \times 0.1}} @=wrong$

  - id: from-uniform
    type: question
    en: We replace the uniform model by 0.8, 0.1 and 0.1, and test on a text that is four-fifths red. What happens to the perplexity?
    ar: تركنا النموذج المنتظم إلى الاحتمالات 0.8 و0.1 و0.1، واختبرناها على نص أربعة أخماسه «أحمر». ماذا يحدث للحيرة؟
    options:
      - text: {en: "It falls from 3 to about @keen:2.", ar: "تهبط من 3 إلى نحو @keen:2."}
        right: yes
        why:
          en: Most tokens now get 0.8 in place of 1/3, which more than pays for the few that get 0.1.
          ar: صار معظم الرموز ينال 0.8 بدل 1/3، وهذا يعوّض الرموز القليلة التي تنال 0.1 ويزيد.
      - text: {en: "It stays at 3, the number of words.", ar: تبقى 3، وهو عدد الكلمات.}
        mistake: answer-vocabulary-size
        why:
          en: The plain branching factor stays at 3. Perplexity also weighs how likely the model found each word.
          ar: الذي يبقى 3 هو عامل التفرع المجرد. أما الحيرة فتراعي أيضًا الاحتمال الذي أعطاه النموذج لكل كلمة.
      - text: {en: It rises from 3 to about 10., ar: ترتفع من 3 إلى نحو 10.}
        why:
          en: 10 is $1/p$ for the rare words only. It would be the perplexity of a text with no red at all.
          ar: العدد 10 هو قيمة $1/p$ للكلمات النادرة وحدها، ولا يكون هو الحيرة إلا على نص ليس فيه «أحمر» إطلاقًا.
      - text: {en: It falls from 3 to about 1.25., ar: تهبط من 3 إلى نحو 1.25.}
        why:
          en: 1.25 is $1/p$ for red only. The other fifth of the text has $1/p = 10$, which pulls the average up.
          ar: العدد 1.25 هو قيمة $1/p$ للأحمر وحده. وفي الخُمس الباقي من النص $1/p = 10$، وهذا يرفع المتوسط.

  - id: uniform-on-red
    type: question
    en: What is the **uniform** model’s perplexity on `red red red red blue`?
    ar: ما حيرة النموذج **المنتظم** على `أحمر أحمر أحمر أحمر أزرق`؟
    options:
      - text: '@uniform'
        right: yes
        why:
          en: It gives every token 1/3, whichever colour comes. A predictable text helps only a model that predicts it.
          ar: إنه يعطي كل رمز 1/3 أيًّا كان لونه. والنص السهل لا ينفع إلا نموذجًا يتوقعه.
      - text: '@keen:3'
        why:
          en: That is the score of the model that expects red. The uniform model has no favourite.
          ar: هذه حيرة النموذج الذي يتوقع الأحمر. أما النموذج المنتظم فلا يفضّل لونًا على لون.
      - text: '2'
        why:
          en: Only two colours appear, but the model did not know that. It kept 1/3 for green each time.
          ar: لم يظهر إلا لونان، لكن النموذج لم يكن يعلم ذلك، فادّخر للأخضر 1/3 في كل مرة.
      - text: '5'
        mistake: answer-n
        why:
          en: That is $N$, the number of tokens. Five factors of 1/3 give 3, as any number of them would.
          ar: هذا هو عدد الرموز $N$. خمسة عوامل كل منها 1/3 تعطي 3، وكذلك أي عدد منها.

  - id: above-three
    type: question
    en: A model of our three-word language scores 7 on a test text. What does that tell you?
    ar: في لغتنا ذات الكلمات الثلاث، كانت حيرة نموذج على نص اختبار تساوي 7. علامَ يدل ذلك؟
    options:
      - text: {en: It did worse than blind guessing., ar: أداؤه أسوأ من التخمين الأعمى.}
        right: yes
        why:
          en: Guessing scores 3. This model put its probability on words that did not come.
          ar: حيرة التخمين 3. لقد وضع هذا النموذج احتمالاته على كلمات لم تأتِ.
      - text: {en: There is a slip in the calculation., ar: لقد وقع خطأ في الحساب.}
        why:
          en: The vocabulary size is no ceiling. A model that gives each real token 1/7 scores exactly 7.
          ar: حجم المفردات ليس سقفًا. فالنموذج الذي يعطي كل رمز ورد فعلًا 1/7 حيرته 7 تمامًا.
      - text: {en: It gave some token probability 0., ar: أعطى أحد الرموز احتمالًا صفريًا.}
        why:
          en: A single zero would make the perplexity infinite, not 7.
          ar: صفر واحد يكفي لجعل الحيرة لا نهائية، لا 7.

  - id: mixed-text
    type: question
    en: The model that gives red 0.8, and the others 0.1 each, reads `red blue red green blue`. Work out its perplexity.
    ar: خذ النموذج الذي يعطي الأحمر 0.8، وكلًّا من اللونين الآخرين 0.1. احسب حيرته على `أحمر أزرق أحمر أخضر أزرق`.
    example: yours
    vocabulary_size: 3
    why:
      en: That is worse than the uniform model’s @uniform. Only two tokens in five were red, so the confidence did not pay.
      ar: وهذا أسوأ من حيرة النموذج المنتظم، وهي @uniform. لم يرد الأحمر إلا مرتين من خمس، فلم تنفع الثقة.

  - id: remember
    type: summary
    en: Perplexity is a weighted branching factor. It belongs to a model and a text together, and confidence helps only when it is right.
    ar: الحيرة عامل تفرع موزون. وهي صفة للنموذج والنص معًا، ولا تنفع الثقة إلا إذا كانت في محلها.

cards:
  - id: branching-factor
    front: {en: How is perplexity related to the branching factor?, ar: ما علاقة الحيرة بعامل التفرع؟}
    back:
      en: The branching factor counts the words that could come next. Perplexity is its weighted form, which also heeds how likely each one is.
      ar: عامل التفرع هو عدد الكلمات التي يمكن أن تأتي تاليًا. والحيرة صورته الموزونة التي تراعي احتمال كل كلمة.
  - id: uniform-on-red
    front:
      en: What does the uniform model over three colours score on `red red red red blue`?
      ar: ما حيرة النموذج المنتظم ذي الألوان الثلاثة على `أحمر أحمر أحمر أحمر أزرق`؟
    back:
      en: It scores @uniform, as on any text, because every token gets 1/3.
      ar: حيرته @uniform، كما على أي نص، لأن كل رمز ينال 1/3.
