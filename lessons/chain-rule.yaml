order: 7
title: {en: One token at a time, ar: رمزًا بعد رمز}
summary:
  en: Where a text’s probability comes from, and what kind of average perplexity is.
  ar: من أين يأتي احتمال النص؟ وإلى أي نوع من المتوسطات تنتمي الحيرة؟

examples:
  a: {probs: 0.5 0.5 0.5, expect: {probability: 0.125, perplexity: 2}}
  b:
    probs: 0.5 0.25 0.25
    tokens: {en: we drink tea, ar: نحن نشرب الشاي}
    expect: {inverse: 32, perplexity: 3.174802}
  b_added: {average: 0.5 0.25 0.25, expect: {value: 10/3}}
  steady: {probs: 1/4 1/4, expect: {probability: 1/16, perplexity: 4}}
  uneven: {probs: 1 1/16, expect: {probability: 1/16, perplexity: 4}}
  uneven_added: {average: 1 1/16, expect: {value: 8.5}}
  quiz: {probs: 1/2 1/8, expect: {inverse: 16, perplexity: 4}}
  quiz_added: {average: 1/2 1/8, expect: {value: 5}}
  quiz_flipped: {value: 1/((1/2+1/8)/2), expect: {value: 3.2}}

blocks:
  - id: links
    title: {en: A chain of guesses, ar: سلسلة من التخمينات}
    en: |
      Our model does not judge a sentence in one go. For `we drink tea` it answers three questions:

      1. How likely is `we` as a first word? Say 0.5.
      2. After `we`, how likely is `drink`? Say 0.25.
      3. After `we drink`, how likely is `tea`? Say 0.25.

      By its reckoning, half of all sentences start with `we`; a quarter of *those* go on with
      `drink`; a quarter of *those* go on with `tea`. A share of a share is a product, so we
      multiply. This is the **chain rule**.
    ar: |
      لا يحكم نموذجنا على الجملة دفعة واحدة. ففي `نحن نشرب الشاي` يجيب عن ثلاثة أسئلة:

      1. ما احتمال أن تبدأ الجملة بكلمة `نحن`؟ ليكن 0.5.
      2. بعد `نحن`، ما احتمال `نشرب`؟ ليكن 0.25.
      3. بعد `نحن نشرب`، ما احتمال `الشاي`؟ ليكن 0.25.

      وبحسب تقديره يبدأ نصف الجمل بكلمة `نحن`، وربع *هذا النصف* تليه `نشرب`، وربع *ذلك الربع* تليه `الشاي`.
      وجزء الجزء يُحسب بالضرب. هذه هي **قاعدة السلسلة** (chain rule).
    formula: $P(W) = 0.5 \times 0.25 \times 0.25$ $@=b.probability$

  - id: notation
    en: |
      Books call the tokens $w_1$, $w_2$ and so on, and write an upright bar, read “given”, where we
      said “after”. So
      $P(w_3 \mid w_1 w_2)$ is the third question above, a **conditional probability**. What stands
      after the bar is the token’s **history**, or context.
    ar: |
      تسمّي الكتب الرموز (tokens) $w_1$ و$w_2$ وهكذا، وتضع مكان كلمة «بعد» خطًا عموديًا
      يُقرأ «بشرط». فالسؤال الثالث
      أعلاه هو $P(w_3 \mid w_1 w_2)$، ويسمى **احتمالًا شرطيًا** (conditional probability). وما على يمين الخط هو
      **سياق** الرمز (context)، ويسمى بالإنجليزية أيضًا history.
    formula: $P(W) = P(w_1)$ ${}\times P(w_2 \mid w_1)$ ${}\times P(w_3 \mid w_1 w_2)$

  - id: two-models
    type: example
    title: {en: Two models compete, ar: نموذجان يتنافسان}
    en: |
      Model A gives our three tokens 0.5, 0.5 and 0.5, so its perplexity is @a. Model B is the one
      above. It starts as well as A, and then loses confidence.
    ar: |
      أعطى النموذج A رموزنا الثلاثة 0.5 و0.5 و0.5، فحيرته (perplexity) @a. أما النموذج B فهو
      المذكور أعلاه: يبدأ كما بدأ منافسه، ثم تضعف ثقته.
    example: b
    after:
      en: |
        A wins, since @a is lower than @b:7.

        Now look again at the @b.inverse. It is 2 × 4 × 4: each token’s own flip, $1/p$, multiplied
        together. Multiplying $N$ numbers and taking the $N$th root is a way to average them, called
        the **geometric mean**. So perplexity is the geometric mean of the tokens’ $1/p$.
      ar: |
        يفوز النموذج A، فحيرته @a مقابل @b:7.

        والآن تأمّل العدد @b.inverse. إنه 2 × 4 × 4، أي حاصل ضرب قيم $1/p$، وهي مقلوبات احتمالات
        الرموز. وإذا ضربت أعدادًا عددها $N$ ثم أخذت الجذر النوني للناتج حصلت على نوع من المتوسط،
        اسمه **المتوسط الهندسي** (geometric mean).
        فالحيرة هي المتوسط الهندسي لقيم $1/p$.

  - id: means
    type: figure
    title: {en: Two kinds of average, ar: نوعان من المتوسط}
    en: |
      The everyday average, the **arithmetic mean**, adds and then divides. Make the three
      probabilities equal, and the two means meet. Then drag one probability down to 0.01. Which mean chases the
      long bar?
    ar: |
      المتوسط المألوف، أي **المتوسط الحسابي** (arithmetic mean)، جمعٌ ثم قسمة. ساوِ بين الاحتمالات
      الثلاثة يلتقِ المتوسطان. ثم اخفض أحد الاحتمالات إلى 0.01. أي المتوسطين يلحق بالشريط الطويل؟
    controls:
      first: {label: {en: Probability of `we`, ar: احتمال `نحن`}, min: 0.01, max: 1, step: 0.01, value: 0.5}
      second: {label: {en: Then of `drink`, ar: ثم احتمال `نشرب`}, min: 0.01, max: 1, step: 0.01, value: 0.25}
      third: {label: {en: Then of `tea`, ar: ثم احتمال `الشاي`}, min: 0.01, max: 1, step: 0.01, value: 0.25}
    examples:
      now: {probs: '@first @second @third', tokens: {en: we drink tea, ar: نحن نشرب الشاي}}
      added: {average: '@first @second @third'}
    charts:
      - type: tokens
        example: now
        marks:
          - {label: {en: Arithmetic mean, ar: المتوسط الحسابي}, value: added}
    caption:
      en: Three tokens at one chance in @now:4 each would have the same probability as this text. The arithmetic mean, @added:4, is never the smaller of the two.
      ar: لو كان لكل رمز من الثلاثة فرصة من @now:4 لبقي احتمال النص كما هو. أما المتوسط الحسابي، وهو @added:4، فلا يقل عن الحيرة أبدًا.

  - id: trap
    type: trap
    title: {en: Adding the flips, ar: جمع المقلوبات}
    en: |
      For model B, (2 + 4 + 4) ÷ 3 is about @b_added:3: close enough to look right, and wrong.

      Here is why. One model gives two tokens 1/4 and 1/4. Another gives them 1 and 1/16. Both give
      the text one chance in @steady.inverse, so they must tie, and both have perplexity @uneven.
      The arithmetic mean would score them @steady and @uneven_added. Probabilities combine by
      multiplying, so their average must multiply too.
    ar: |
      لو جمعت مقلوبات النموذج B، أي 2 + 4 + 4، وقسمت على 3 لحصلت على نحو @b_added:3. وهو جواب قريب
      يوهم بالصحة، لكنه خطأ.

      وإليك السبب. أعطى نموذجٌ رمزين الاحتمالين 1/4 و1/4، وأعطاهما آخر 1 و1/16. للنص عند كليهما فرصة من
      @steady.inverse، فلا بد أن يتعادلا، وحيرة كل منهما فعلًا @uneven. أما المتوسط الحسابي فيعطي
      الأول @steady والثاني @uneven_added. الاحتمالات تُضرب ولا تُجمع، فبالضرب يُحسب متوسطها أيضًا.

  - id: general
    title: {en: The formula for any model, ar: الصيغة لأي نموذج}
    en: |
      The sign $\prod$ says “multiply these together, for each token $i$ from 1 to $N$”. Read from
      the inside out: flip each token’s probability, multiply, take the root.
    ar: |
      العلامة $\prod$ معناها «اضرب هذه بعضها في بعض، لكل رمز $i$ من 1 إلى $N$». اقرأ من الداخل إلى
      الخارج: اقلب احتمال كل رمز، ثم اضرب، ثم خذ الجذر.
    formula: $\PP(W) =$ $\sqrt[N]{\prod_{i=1}^{N} \dfrac{1}{P(w_i \mid w_1 \dots w_{i-1})}}$

  - id: unigram
    en: |
      Simple models keep only part of the history. A **unigram** model keeps none: `tea` has the
      same probability wherever it stands.
    ar: |
      والنماذج البسيطة لا تحتفظ إلا ببعض السياق. فالنموذج **الأحادي الكلمة** (unigram) لا يحتفظ بشيء
      منه: احتمال `الشاي` عنده واحد أينما وقعت.
    formula: $\PP(W) = \sqrt[N]{\prod_{i=1}^{N} \dfrac{1}{P(w_i)}}$

  - id: bigram
    en: |
      A **bigram** model keeps one token: it asks how likely `tea` is after `drink`. A trigram
      model keeps two, and the family is called **n-gram** models. Their bet, that the last few
      tokens are all that matters, is the **Markov assumption**. Only the history changes. The
      flip, the product and the root stay as they are. (The first word has nothing before it, so
      $w_0$ is a [start token](/lessons/counting-tokens).)
    ar: |
      والنموذج **الثنائي الكلمات** (bigram) يحتفظ برمز واحد، فيسأل عن احتمال `الشاي` بعد `نشرب`.
      والثلاثي الكلمات (trigram) يحتفظ برمزين، وتسمى هذه الأسرة نماذج **متتاليات الكلمات** (n-gram).
      وهي تراهن على أن الرموز القليلة الأخيرة تغني عما قبلها، وهذا هو **افتراض ماركوف** (Markov assumption).
      لا يتغير إلا السياق، ويبقى القلب والضرب والجذر كما هي. (ولا شيء قبل الكلمة الأولى، ولذلك يكون
      $w_0$ هو [رمز البداية](/lessons/counting-tokens).)
    formula: $\PP(W) = \sqrt[N]{\prod_{i=1}^{N} \dfrac{1}{P(w_i \mid w_{i-1})}}$

  - id: two-tokens
    type: question
    en: A model gives the two tokens of a text 1/2 and 1/8. What is its perplexity?
    ar: لدينا نص من رمزين، أعطاهما نموذجٌ الاحتمالين 1/2 و1/8. ما حيرته؟
    options:
      - text: '@quiz'
        right: yes
        why:
          en: The flips are 2 and 8. Their product is @quiz.inverse, and its square root is @quiz.
          ar: المقلوبان 2 و8، وحاصل ضربهما @quiz.inverse، وجذره التربيعي @quiz.
      - text: '@quiz_added'
        mistake: mean-of-inverses
        why:
          en: That is the arithmetic mean of 2 and 8. Multiply them and take the root instead.
          ar: هذا هو المتوسط الحسابي للعددين 2 و8. والصواب أن تضربهما ثم تأخذ الجذر.
      - text: '@quiz_flipped:3'
        mistake: inverse-of-mean
        why:
          en: You added the probabilities, halved, and flipped. The chain rule multiplies them.
          ar: جمعت الاحتمالين وقسمت على اثنين ثم قلبت. وقاعدة السلسلة تضربهما.
      - text: '@quiz.inverse'
        mistake: no-root
        why:
          en: That is the product of the flips. A geometric mean of two numbers also needs the square root.
          ar: هذا حاصل ضرب المقلوبين. والمتوسط الهندسي لعددين يحتاج بعده إلى الجذر التربيعي.

  - id: what-changes
    type: question
    en: You score the same ten tokens with a unigram model and then with a bigram model. What changes in the formula?
    ar: قيّمت الرموز العشرة نفسها بنموذج أحادي الكلمة، ثم بنموذج ثنائي الكلمات. ما الذي يتغير في الصيغة؟
    options:
      - text: {en: The history in each factor., ar: السياق في كل عامل.}
        right: yes
        why:
          en: $P(w_i)$ becomes $P(w_i \mid w_{i-1})$. There are still ten factors and a tenth root.
          ar: يحل $P(w_i \mid w_{i-1})$ محل $P(w_i)$، وتبقى العوامل عشرة والجذر هو العاشر.
      - text: {en: The root becomes a square root., ar: يصير الجذر تربيعيًا.}
        mistake: order-as-root
        why:
          en: The root counts the scored tokens, which are still ten. “Bi” says only that each guess involves two tokens.
          ar: درجة الجذر هي عدد الرموز، وما زالت عشرة. وكلمة «ثنائي» لا تعني إلا أن في كل تخمين رمزين.
      - text: {en: There are half as many factors., ar: ينقص عدد العوامل إلى النصف.}
        why:
          en: The pairs overlap. Each token is predicted once, and then serves as the history of the next.
          ar: الأزواج متداخلة. فكل رمز يُتنبأ به مرة، ثم يصير سياقًا للذي يليه.

  - id: bigram-factor
    type: question
    en: Which factor does a **bigram** model use for the third token?
    ar: أي عامل يستخدمه النموذج **الثنائي الكلمات** للرمز الثالث؟
    options:
      - text: $P(w_3 \mid w_2)$
        right: yes
        why:
          en: It predicts the third token from the one just before it.
          ar: إنه يتنبأ بالرمز الثالث من الرمز الذي قبله مباشرة.
      - text: $P(w_2 \mid w_3)$
        why:
          en: That is backwards. The predicted token stands before the bar, and its history after.
          ar: هذا معكوس. الرمز المتنبَّأ به على يسار الخط، وسياقه على يمينه.
      - text: $P(w_3 \mid w_1 w_2)$
        why:
          en: Two tokens of history make a trigram. The “two” of bigram includes the token being predicted.
          ar: سياق من رمزين يعني نموذجًا ثلاثيًا. فالرمز المتنبَّأ به أحد رمزَي النموذج الثنائي.
      - text: $P(w_3)$
        why:
          en: That has no history at all, so it is the unigram model’s factor.
          ar: هذا بلا سياق، فهو عامل النموذج الأحادي الكلمة.

  - id: remember
    type: summary
    en: A text’s probability is the product of its next-token probabilities, and perplexity is the geometric mean of their flips. The unigram and bigram forms differ only in the history.
    ar: احتمال النص حاصل ضرب احتمالات رموزه، كلٌّ بشرط ما سبقه، والحيرة هي المتوسط الهندسي لمقلوباتها. ولا فرق بين صيغتَي النموذجين الأحادي والثنائي إلا في السياق.

cards:
  - id: unigram-form
    front: {en: Write the perplexity of a unigram model., ar: اكتب صيغة الحيرة للنموذج الأحادي الكلمة.}
    back: $\PP(W) = \sqrt[N]{\prod_{i=1}^{N} \dfrac{1}{P(w_i)}}$
  - id: bigram-form
    front: {en: Write the perplexity of a bigram model., ar: اكتب صيغة الحيرة للنموذج الثنائي الكلمات.}
    back: $\PP(W) = \sqrt[N]{\prod_{i=1}^{N} \dfrac{1}{P(w_i \mid w_{i-1})}}$
  - id: geometric-mean
    front: {en: "Perplexity is which average of the tokens’ $1/p$, and why?", ar: الحيرة متوسط لقيم $1/p$. فما نوعه، ولماذا؟}
    back:
      en: The geometric mean, because the chain rule multiplies probabilities.
      ar: المتوسط الهندسي، لأن قاعدة السلسلة تضرب الاحتمالات.
