order: 4
title: {en: Read the exponent, ar: اقرأ الأس}
summary:
  en: The textbook formula is your two steps, written in shorthand.
  ar: ما صيغة الكتاب إلا اختصار للخطوتين اللتين تعرفهما.

examples:
  a: {total: 0.001, n: 3, expect: {inverse: 1000, perplexity: 10}}
  rooted: {value: '@a.probability^(1/3)', expect: {value: 0.1}}
  at_once: {value: '@a.probability^(-1/3)', expect: {value: 10}}
  unbracketed: {value: '@a.probability^-1/3', expect: {value: 333.33}}
  rough: {value: '@a.probability^(-0.3)', expect: {value: 7.94}}
  five: {total: 0.00032, n: 5, expect: {inverse: 3125, perplexity: 5}}
  quiz: {total: 0.0001, n: 4, expect: {inverse: 10000, perplexity: 10}}
  quiz_root: {value: '@quiz.probability^(1/4)', expect: {value: 0.1}}
  quiz_divided: {value: '@quiz.inverse/4', expect: {value: 2500}}

blocks:
  - id: shorthand
    title: {en: Two pieces of shorthand, ar: اختصاران}
    en: |
      You can already find a perplexity: [flip](/lessons/flip), then
      [take the root](/lessons/nth-root). This lesson adds no new step. It only teaches you to read
      the way that books write those two.

      An **exponent** is the small raised number in $10^3 = 10 \times 10 \times 10$. Walk down the
      powers of ten: 1000, 100, 10. Each time the exponent drops by 1, you divide by 10. Keep
      going, and $10^0 = 1$, and then $10^{-1} = 1/10$. So **a minus in the exponent means flip**.
    ar: |
      صرت تعرف كيف تحسب الحيرة (perplexity): [اقلب](/lessons/flip)، ثم
      [خذ الجذر](/lessons/nth-root). ولا يضيف هذا الدرس خطوة جديدة، وإنما يعلّمك قراءة هاتين
      الخطوتين كما تكتبهما الكتب.

      **الأس** (exponent) هو العدد الصغير المرفوع في $10^3 = 10 \times 10 \times 10$. انزل مع قوى
      العشرة: 1000 ثم 100 ثم 10. كلما نقص الأس واحدًا قسمت على 10. واصل النزول تجد $10^0 = 1$، ثم
      $10^{-1} = 1/10$. إذن **السالب في الأس معناه القلب**.
    formula: $@a.probability^{-1} = \dfrac{1}{@a.probability} @=a.inverse$

  - id: fraction
    en: |
      An exponent of 3 uses a number three times as a factor. An exponent of 1/3 goes the other
      way: it splits a number into three equal factors and keeps one. So **a fraction in the
      exponent means root**.
    ar: |
      الأس 3 يكرر العدد عاملًا ثلاث مرات. والأس 1/3 يسير في الاتجاه المعاكس: يفكّك العدد إلى ثلاثة
      عوامل متساوية ويأخذ واحدًا منها. إذن **الكسر في الأس معناه الجذر**.
    formula: $@a.inverse^{1/3} = \sqrt[3]{@a.inverse} @=a$

  - id: together
    title: {en: Both at once, ar: الاثنان معًا}
    en: |
      Put the minus and the fraction in one exponent, and you have the formula in the textbook.
      As before, $P(W)$ is the test text’s probability and $N$ is its number of tokens.

      To remember it: **the dash is the flip, the slash is the root.**
    ar: |
      ضع السالب والكسر معًا في أس واحد تحصل على صيغة الكتاب. وكما سبق، $P(W)$ هو احتمال نص الاختبار،
      وعدد رموزه (tokens) هو $N$.

      ولتحفظها قل: **السالبُ قالِب، والكسرُ جذر.**
    formula: $\PP(W) = P(W)^{-1/N}$ $= \sqrt[N]{\dfrac{1}{P(W)}}$

  - id: orders
    type: figure
    title: {en: "Three orders, one answer", ar: ثلاثة ترتيبات وجواب واحد}
    en: |
      Flip first, take the root first, or do both at once. Try any probability and any $N$. Can
      you make the three disagree?
    ar: |
      اقلب أولًا، أو خذ الجذر أولًا، أو افعلهما معًا. جرّب أي احتمال وأي قيمة لـ$N$. هل تستطيع أن
      تجعل النتائج الثلاث تختلف؟
    controls:
      p: {type: numbers, label: {en: The text’s probability, ar: احتمال النص}, value: 0.001}
      n: {label: {en: Tokens, ar: عدد الرموز}, min: 2, max: 10, value: 3, shows: $N = @n$}
    examples:
      now: {total: '@p', n: '@n'}
      root: {value: '@now.probability^(1/@n)'}
      flipped: {value: 1/@root}
      power: {value: '@now.probability^(-1/@n)'}
    charts:
      - type: columns
        columns:
          - title: {en: Flip first, ar: القلب أولًا}
            lines:
              - {label: $1/P$, shows: '@now.inverse:5'}
              - {label: {en: then the root, ar: ثم الجذر}, shows: '@now:5'}
          - title: {en: Root first, ar: الجذر أولًا}
            lines:
              - {label: '$P^{1/@n}$', shows: '@root:5'}
              - {label: {en: then the flip, ar: ثم القلب}, shows: '@flipped:5'}
          - title: {en: At once, ar: معًا}
            lines:
              - {label: '$P^{-1/@n}$', shows: '@power:5'}
    caption:
      en: All three give @now:5. The middle way passes through @root:5, the probability of a typical token.
      ar: الطرق الثلاثة تعطي @now:5. ويمر الطريق الأوسط بالعدد @root:5، وهو احتمال الرمز الواحد في المتوسط.

  - id: exam
    type: example
    title: {en: As an exam would put it, ar: كما يأتي في الامتحان}
    en: |
      *Evaluate* $@five.probability^{-1/5}$. Read it aloud before you touch a key: “flip
      @five.probability, and take the fifth root”.
    ar: |
      *احسب* $@five.probability^{-1/5}$. اقرأها بصوت مسموع قبل أن تلمس أي زر: «اقلب @five.probability،
      ثم خذ الجذر الخامس».
    example: five
    after:
      en: |
        On a pocket calculator it is one line, `0.00032^(-1/5)`. The power key is marked $x^y$ or
        `^`, and the whole exponent goes inside brackets.
      ar: |
        وعلى الآلة الحاسبة يكفي سطر واحد: `0.00032^(-1/5)`. زر الأس مكتوب عليه $x^y$ أو `^`، ويوضع
        الأس كله بين قوسين.

  - id: trap
    type: trap
    title: {en: Two ways to lose marks on a calculator, ar: زلّتان على الآلة الحاسبة}
    en: |
      Take @a.probability with $N = 3$, where the answer is @at_once.

      - **No brackets.** `0.001^-1/3` flips, and then *divides* by 3. It gives @unbracketed:5.
      - **Rounding early.** Shorten 1/3 to 0.3 and you get @rough:3. A small change in an exponent
        is a large change in the answer, so keep every digit until the last line.
    ar: |
      خذ الاحتمال @a.probability مع $N = 3$، والجواب الصحيح @at_once.

      - **نسيان القوسين.** إن كتبت `0.001^-1/3` قلبت الآلة العدد ثم *قسمته* على 3، فأعطتك @unbracketed:5.
      - **التقريب المبكر.** إن قرّبت 1/3 إلى 0.3 حصلت على @rough:3. فالتغيير الصغير في الأس يغيّر
        الجواب كثيرًا، ولذلك احتفظ بالأرقام كلها حتى السطر الأخير.

  - id: keys
    type: figure
    title: {en: Try the keys, ar: جرّب بنفسك}
    en: This field reads like a pocket calculator, and the brackets are missing. Put them in. Then leave out the minus.
    ar: هذا الحقل يقرأ ما تكتبه كالآلة الحاسبة، وقد سقط منه القوسان. أعدهما، ثم جرّب حذف السالب.
    controls:
      keys: {type: numbers, label: {en: What you type, ar: ما تكتبه}, value: 0.001^-1/3}
    examples:
      display: {value: '@keys'}
    formula: $@=display:8$
    caption:
      en: You are aiming for @a.
      ar: الجواب المطلوب @a.

  - id: minus
    type: question
    en: In $P(W)^{-1/N}$, what does the minus sign do?
    ar: ماذا تفعل إشارة السالب في $P(W)^{-1/N}$؟
    options:
      - text: {en: It takes the reciprocal., ar: تأخذ المقلوب.}
        right: yes
        why:
          en: The minus is the flip. It turns a small probability into a large number of options.
          ar: السالب هو القلب، فهو يحوّل الاحتمال الصغير إلى عدد كبير من الخيارات.
      - text: {en: It makes the answer negative., ar: تجعل الجواب سالبًا.}
        why:
          en: That takes a minus in front of the number. In the exponent it flips, so $10^{-1}$ is 0.1 and not −10.
          ar: ذلك عمل السالب إذا سبق العدد. أما في الأس فهو يقلب، فقيمة $10^{-1}$ هي 0.1، لا −10.
      - text: {en: It takes out the text’s length., ar: تزيل أثر طول النص.}
        why:
          en: That is the job of $1/N$, the root. The minus is the other step.
          ar: هذا عمل $1/N$، أي الجذر. أما السالب فهو الخطوة الأخرى.
      - text: {en: It subtracts the root from 1., ar: تطرح الجذر من 1.}
        why:
          en: Nothing is subtracted. A negative exponent divides 1 by the number.
          ar: لا طرح هنا. الأس السالب يقسم 1 على العدد.

  - id: evaluate
    type: question
    en: Without a calculator, what is $@quiz.probability^{-1/4}$?
    ar: من غير آلة حاسبة، ما قيمة $@quiz.probability^{-1/4}$؟
    options:
      - text: '@quiz'
        right: yes
        why:
          en: The flip is @quiz.inverse, which is four tens multiplied together.
          ar: المقلوب @quiz.inverse، وهو حاصل ضرب أربعة عوامل كل منها 10.
      - text: '@quiz_root:3'
        mistake: no-flip
        why:
          en: You took the root and dropped the minus. One flip is still to come.
          ar: أخذت الجذر وأغفلت السالب. بقي أن تقلب.
      - text: '@quiz_divided'
        mistake: divide-by-n
        why:
          en: You flipped, and then divided by 4. In an exponent, 1/4 means the fourth root.
          ar: قلبت ثم قسمت على 4. والكسر 1/4 في الأس معناه الجذر الرابع.
      - text: '@quiz.inverse'
        mistake: no-root
        why:
          en: That is the minus alone. The 1/4 still asks for the fourth root.
          ar: هذا أثر السالب وحده. وما زال الكسر 1/4 يطلب الجذر الرابع.

  - id: type-it
    type: question
    en: A text of six tokens has the probability 0.002. Which keys give its perplexity?
    ar: احتمال نص من ستة رموز يساوي 0.002. ماذا تكتب في الآلة الحاسبة لتحصل على الحيرة؟
    options:
      - text: '`0.002^(-1/6)`'
        right: yes
        why:
          en: The minus flips, the 1/6 takes the sixth root, and the brackets keep them together.
          ar: السالب يقلب، والكسر 1/6 يأخذ الجذر السادس، والقوسان يجمعانهما في الأس.
      - text: '`(0.002^-1)/6`'
        mistake: divide-by-n
        why:
          en: The 6 is outside the exponent, so it divides the flip instead of taking its root.
          ar: العدد 6 خارج الأس، فهو يقسم المقلوب بدل أن يأخذ جذره.
      - text: '`0.002^(-6)`'
        why:
          en: That raises the flip to the sixth power. The root needs 1/6.
          ar: هذا يرفع المقلوب إلى القوة السادسة. أما الجذر فيحتاج إلى 1/6.
      - text: '`-0.002^(1/6)`'
        why:
          en: The minus is in front of the number, where it only changes the sign. It flips only in the exponent.
          ar: السالب هنا قبل العدد، فلا يغيّر إلا الإشارة. وهو لا يقلب إلا إذا كان في الأس.

  - id: remember
    type: summary
    en: The minus is the flip and $1/N$ is the root, in either order. Bracket the exponent, and round only at the end.
    ar: السالب هو القلب، و$1/N$ هو الجذر، بأي ترتيب شئت. ضع الأس بين قوسين، ولا تقرّب إلا في النهاية.
    formula: $\PP(W) = P(W)^{-1/N}$

cards:
  - id: exponent
    front: {en: 'What does each part of the exponent in $P(W)^{-1/N}$ do?', ar: 'ماذا يفعل كل جزء من الأس في $P(W)^{-1/N}$؟'}
    back:
      en: The minus flips, and $1/N$ takes the $N$th root, in either order. The dash is the flip, the slash is the root.
      ar: السالب يقلب، و$1/N$ يأخذ الجذر النوني، بأي ترتيب. السالبُ قالِب، والكسرُ جذر.
