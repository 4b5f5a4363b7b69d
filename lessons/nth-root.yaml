order: 3
title: {en: Take the Nth root, ar: خذ الجذر النوني}
summary:
  en: The second step undoes the multiplying, and leaves a figure for one token.
  ar: الخطوة الثانية تلغي أثر الضرب، فيبقى نصيب الرمز الواحد.

examples:
  tenths: {probs: 1/10 1/10 1/10, expect: {inverse: 1000, perplexity: 10}}
  die: {probs: 1/6 1/6, expect: {inverse: 36, perplexity: 6}}
  sixteenth: {total: 0.0625, n: 4, expect: {inverse: 16, perplexity: 2}}
  four: {total: 0.0016, n: 4, expect: {inverse: 625, perplexity: 5}}
  square: {total: 0.0016, n: 2, expect: {perplexity: 25}}
  divided: {value: '@four.inverse / 4'}
  unflipped: {value: '@four.probability ^ (1/4)'}
  uneven: {probs: 0.8 0.05 0.4 0.1, expect: {probability: 0.0016, perplexity: 5}}
  yours: {total: 0.002, n: 5, expect: {perplexity: 3.4657}}

blocks:
  - id: undo
    title: {en: Undo the multiplying, ar: ألغِ أثر الضرب}
    en: |
      A model gives each of three tokens one chance in ten. Multiplied and
      [flipped](/lessons/flip), that is 10 × 10 × 10 = @tenths.inverse. But at no point did the
      model face @tenths.inverse options. It faced ten, three times over.

      Numbers that are multiplied together are called **factors**. To get the ten back, ask: *which
      number, used three times as a factor, makes
      @tenths.inverse?* The answer is the third root, or cube root. It is the model’s
      **perplexity**, written $\PP$.
    ar: |
      أعطى نموذج كلًّا من ثلاثة رموز (tokens) فرصة واحدة من عشر. بعد الضرب
      و[القلب](/lessons/flip) نحصل على 10 × 10 × 10 = @tenths.inverse. لكن النموذج لم يقف قط أمام
      @tenths.inverse خيار، وإنما وقف أمام عشرة خيارات ثلاث مرات.

      تسمى الأعداد التي يُضرب بعضها في بعض **عوامل** (factors). ولاستعادة العشرة اسأل: *ما العدد
      الذي إذا تكرر عاملًا ثلاث مرات أعطى @tenths.inverse؟* الجواب
      هو الجذر الثالث، أي التكعيبي. وهذه هي **حيرة** النموذج (perplexity)، ونرمز لها بـ$\PP$.
    formula: $\PP = \sqrt[3]{@tenths.inverse} @=tenths$

  - id: recipe
    en: |
      Three tokens call for the third root, and four for the fourth. For $N$ tokens, take the
      $N$th root. That completes the recipe.
    ar: |
      لثلاثة رموز نأخذ الجذر الثالث، ولأربعة نأخذ الرابع. وإذا كان عدد الرموز $N$ أخذنا الجذر من
      الدرجة $N$، ويسمى الجذر النوني (Nth root). وبهذا تكتمل الطريقة.
    formula: $\PP(W) = \sqrt[N]{\dfrac{1}{P(W)}}$

  - id: die
    type: example
    title: {en: "A die, rolled twice", ar: نرد يُرمى مرتين}
    en: |
      Treat each roll of a fair die as a token. We know what the answer ought to be, because each
      roll is a choice among six. Does the recipe find it?
    ar: |
      عُدّ كل رمية لنرد متوازن رمزًا. نحن نعرف الجواب سلفًا، فكل رمية اختيار من بين ستة أوجه. فهل
      تصل إليه طريقتنا؟
    example: die
    after:
      en: |
        Two rolls have @die.inverse outcomes, and the root brings that back to @die for one roll.
        We took the second root because there were **two rolls**. The six faces are the answer,
        not the $N$.
      ar: |
        عدد النواتج الممكنة لرميتين @die.inverse، ويعيده الجذر إلى @die للرمية الواحدة. أخذنا الجذر
        الثاني لأن لدينا **رميتين**. أما الأوجه الستة فهي الجواب، وليست $N$.

  - id: which-root
    type: figure
    title: {en: Only one root is right, ar: جذر واحد فقط هو الصحيح}
    en: |
      A text of **four** tokens, each with one chance in five, flips to @four.inverse. Try each
      root. Which one gives the five back?
    ar: |
      نص من **أربعة** رموز، لكل منها فرصة واحدة من خمس، ومقلوب احتماله @four.inverse. جرّب الجذور
      واحدًا واحدًا. أيها يعيد الخمسة؟
    controls:
      degree:
        label: {en: Degree of the root, ar: درجة الجذر}
        min: 1
        max: 8
        value: 2
    examples:
      tried: {total: '@four.probability', n: '@degree'}
    formula: $\sqrt[@degree]{@four.inverse} @=tried$
    charts:
      - type: plot
        along: degree
        y_log: yes
        x_title: {en: Degree of the root, ar: درجة الجذر}
        series:
          - {label: {en: This root, ar: هذا الجذر}, value: tried}
          - {label: {en: The perplexity, ar: الحيرة}, value: four}
    caption:
      en: The root of degree @degree gives @tried:4. Too low a degree makes the model look worse than it is, and too high a degree flatters it.
      ar: الجذر من الدرجة @degree يعطي @tried:4. إن نقصت الدرجة بدا النموذج أسوأ من حقيقته، وإن زادت بدا أفضل منها.

  - id: trap
    type: trap
    title: {en: The wrong N, ar: الخطأ في تحديد N}
    en: |
      $N$ is the number of tokens that the model **scored**, that is, gave a probability to. Three
      other numbers get mistaken for it:

      - **2**, because a calculator’s root key is the square root.
      - **The n of n-gram.** [Later](/lessons/chain-rule#bigram) you will meet *n-gram* models,
        which look at n words at a time. A *trigram* model looks at three, but on ten tokens it
        still needs the tenth root.
      - **The vocabulary size**, $V$. That counts the words the model knows, not those in the text.

      Nor is a root a division: $@four.inverse \div 4 @=divided:5$, not @four.
    ar: |
      $N$ هو عدد الرموز التي **قدّر** النموذج احتمالها. وكثيرًا ما تلتبس به ثلاثة أعداد أخرى:

      - **العدد 2**، لأن زر الجذر في الآلة الحاسبة يعطي الجذر التربيعي.
      - **رتبة النموذج**، أي n في n-gram. ستتعرف [لاحقًا](/lessons/chain-rule#bigram) على نماذج تنظر في
        كل مرة إلى كلمات عددها n. فالنموذج *الثلاثي الكلمات* (trigram) ينظر إلى ثلاث، لكنه على عشرة
        رموز يحتاج إلى الجذر العاشر.
      - **حجم المفردات** (vocabulary size) $V$، فهو عدد الكلمات التي يعرفها النموذج، لا عدد كلمات النص.

      ثم إن الجذر ليس قسمة: $@four.inverse \div 4 @=divided:5$، لا @four.

  - id: try
    type: calculator
    en: |
      Work this one in your head first. A probability of @sixteenth.probability is one in
      @sixteenth.inverse, over four tokens. Then keep the probability and change $N$.
    ar: |
      احسب هذه في ذهنك أولًا: الاحتمال @sixteenth.probability يعني فرصة من @sixteenth.inverse،
      والرموز أربعة. ثم أبقِ الاحتمال كما هو وغيّر $N$.
    example: sixteenth
    show: direct

  - id: four-tokens
    type: question
    en: A model gives a text of four tokens the probability @four.probability. What is its perplexity?
    ar: أعطى نموذج نصًا من أربعة رموز الاحتمال @four.probability. ما حيرته؟
    options:
      - text: '@four'
        right: yes
        why:
          en: The flip is @four.inverse, and 5 × 5 × 5 × 5 = @four.inverse.
          ar: المقلوب @four.inverse، وجذره الرابع @four لأن 5 × 5 × 5 × 5 = @four.inverse.
      - text: '@square'
        mistake: square-root
        why:
          en: That is the square root of @four.inverse. Four tokens need the fourth root, so take the square root once more.
          ar: هذا هو الجذر التربيعي للعدد @four.inverse. الرموز الأربعة تحتاج إلى الجذر الرابع، فخذ الجذر التربيعي مرة أخرى.
      - text: '@four.inverse'
        mistake: no-root
        why:
          en: That is the flip, for the whole text. Take its fourth root to get a figure for one token.
          ar: هذا هو المقلوب، وهو يخص النص كله. خذ جذره الرابع لتحصل على نصيب الرمز الواحد.
      - text: '@unflipped:3'
        mistake: no-flip
        why:
          en: That is the fourth root without the flip. A perplexity is never below 1.
          ar: هذا هو الجذر الرابع من غير قلب. الحيرة لا تقل عن 1 أبدًا.

  - id: find-n
    type: question
    en: A bigram model looks at two words at a time. One with a vocabulary of 500 words scores 7 tokens. Which root do you take?
    ar: ينظر النموذج الثنائي (bigram) إلى كلمتين في كل مرة. لدينا نموذج ثنائي حجم مفرداته 500 كلمة، قدّر احتمالات 7 رموز. أي جذر تأخذ؟
    options:
      - text: $\sqrt[7]{1/P}$
        right: yes
        why:
          en: Seven probabilities were multiplied, so the seventh root undoes it. The kind of model plays no part.
          ar: ضربنا سبعة احتمالات، فالجذر السابع يلغي أثر ضربها. ولا دخل لنوع النموذج في ذلك.
      - text: $\sqrt[2]{1/P}$
        mistake: order-as-root
        why:
          en: The 2 in “bigram” says how many words each prediction involves, not how many predictions were made.
          ar: كلمة «ثنائي» تبيّن عدد الكلمات في التنبؤ الواحد، لا عدد التنبؤات.
      - text: $\sqrt[500]{1/P}$
        mistake: vocabulary-as-root
        why:
          en: 500 is how many words the model could choose from. The root counts how many times it had to choose.
          ar: العدد 500 هو عدد الكلمات التي يختار النموذج من بينها. أما درجة الجذر فهي عدد المرات التي اختار فيها.

  - id: only-an-average
    type: question
    en: The perplexity on a text of four tokens is @four. What do we know about the four probabilities?
    ar: الحيرة على نص من أربعة رموز تساوي @four. ماذا نعرف عن الاحتمالات الأربعة؟
    options:
      - text: {en: Their product is @four.probability., ar: حاصل ضربها @four.probability.}
        right: yes
        why:
          en: That is all we know. Four factors of 0.2 would do, and so would 0.8 × 0.05 × 0.4 × 0.1, which also gives @uneven.
          ar: هذا كل ما نعرفه. تصلح لذلك أربعة عوامل كل منها 0.2، ويصلح أيضًا 0.8 × 0.05 × 0.4 × 0.1، فحيرته كذلك @uneven.
      - text: {en: Each one of them is 0.2., ar: كل واحد منها يساوي 0.2.}
        why:
          en: 0.2 is only a kind of average of them, the geometric mean. The probabilities 0.8, 0.05, 0.4 and 0.1 give the same perplexity.
          ar: ليس 0.2 إلا نوعًا من المتوسط لها، هو المتوسط الهندسي (geometric mean). فالاحتمالات 0.8 و0.05 و0.4 و0.1 تعطي الحيرة نفسها.
      - text: {en: Together they add up to 1., ar: مجموعها كلها يساوي 1.}
        mistake: sum-not-product
        why:
          en: The options for one token add up to 1. These four belong to four different tokens, and are multiplied.
          ar: احتمالات خيارات الرمز الواحد هي التي مجموعها 1. أما هذه فلأربعة رموز مختلفة، ونحن نضربها ولا نجمعها.

  - id: your-root
    type: question
    en: A trigram model with a vocabulary of 40 words gives a text of five tokens the probability @yours.probability. Work out its perplexity. (On a calculator, the third root of 1000 is `1000^(1/3)`. The next lesson says why.)
    ar: أعطى نموذج ثلاثي الكلمات، حجم مفرداته 40 كلمة، نصًا من خمسة رموز الاحتمال @yours.probability. احسب حيرته. (يُكتب الجذر الثالث للعدد 1000 في الآلة الحاسبة `1000^(1/3)`، وستعرف السبب في الدرس التالي.)
    example: yours
    order: 3
    vocabulary_size: 40
    why:
      en: The flip is @yours.inverse, and five tokens call for the fifth root. The order and the vocabulary size play no part.
      ar: المقلوب @yours.inverse، والرموز الخمسة تحتاج إلى الجذر الخامس. ولا دخل لرتبة النموذج ولا لحجم مفرداته.

  - id: remember
    type: summary
    en: Flip, then take the $N$th root, where $N$ counts the scored tokens.
    ar: اقلب، ثم خذ الجذر من الدرجة $N$، حيث $N$ عدد الرموز التي قُدّر احتمالها.
    formula: $P(W) \to \dfrac{1}{P(W)} \to \sqrt[N]{\dfrac{1}{P(W)}}$

cards:
  - id: definition
    front: {en: How is perplexity defined?, ar: ما تعريف الحيرة؟}
    back:
      en: Flip the test text’s probability, then take the $N$th root. $\PP(W) = \sqrt[N]{1/P(W)}$
      ar: اقلب احتمال نص الاختبار، ثم خذ الجذر النوني. $\PP(W) = \sqrt[N]{1/P(W)}$
  - id: what-n-counts
    front: {en: What does $N$ count?, ar: ما الذي يعدّه $N$؟}
    back:
      en: The tokens that the model scored. It is not the n of n-gram, and not the vocabulary size.
      ar: الرموز التي قدّر النموذج احتمالها. وليس هو رتبة النموذج، ولا حجم المفردات.
